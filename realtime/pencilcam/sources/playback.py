"""A video file or a stream URL, played in real time."""

import time
from collections.abc import Iterator
from threading import Event

from pencilcam.core.frame import Frame
from pencilcam.media.video_reader import VideoReader
from pencilcam.sources.base import in_real_time


class Playback:
    def __init__(self, location: str) -> None:
        self._reader = VideoReader(location)
        self.endless = not self._reader.duration

    def frames(self, stop: Event) -> Iterator[Frame]:
        if not self._reader.paced_by_sender:
            yield from in_real_time(self._reader.frames(), stop)
            return
        # Its timestamps may be made up: FFmpeg calls all MJPEG 25 fps. Obeying them would build up delay.
        for image, _ in self._reader.frames():
            if stop.is_set():
                return
            yield Frame(image, time.monotonic())

    def close(self) -> None:
        self._reader.close()

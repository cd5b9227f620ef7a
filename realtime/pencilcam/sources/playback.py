"""A video file or a stream URL, played in real time."""

import time
from collections.abc import Iterator
from threading import Event

from pencilcam.core.frame import Frame
from pencilcam.core.pacing import in_real_time
from pencilcam.media.fitting import scaled_to_fit
from pencilcam.media.video_reader import VideoReader
from pencilcam_engines.canvas import Pixels


class Playback:
    def __init__(self, location: str, size: tuple[int, int] | None = None) -> None:
        """Frames are scaled to fit `size` (width, height), keeping their shape."""
        self._reader, self._size = VideoReader(location), size
        self.endless = not self._reader.duration

    def frames(self, stop: Event) -> Iterator[Frame]:
        frames = ((self._scaled(image), seconds) for image, seconds in self._reader.frames())
        if not self._reader.paced_by_sender:
            yield from in_real_time(frames, stop)
            return
        # Its timestamps may be made up: FFmpeg calls all MJPEG 25 fps. Obeying them would build up delay.
        for image, _ in frames:
            if stop.is_set():
                return
            yield Frame(image, time.monotonic())

    def close(self) -> None:
        self._reader.close()

    def _scaled(self, image: Pixels) -> Pixels:
        return scaled_to_fit(image, *self._size[::-1]) if self._size else image

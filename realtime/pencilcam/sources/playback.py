"""A video file or a stream URL, played in real time."""

from collections.abc import Iterator
from threading import Event

from pencilcam.frame import Frame
from pencilcam.media.video_reader import VideoReader
from pencilcam.sources.base import in_real_time


class Playback:
    def __init__(self, location: str) -> None:
        self._reader = VideoReader(location)

    def frames(self, stop: Event) -> Iterator[Frame]:
        return in_real_time(self._reader.frames(), stop)

    def close(self) -> None:
        self._reader.close()

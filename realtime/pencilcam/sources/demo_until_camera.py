"""The demo, until a camera is plugged in."""

from collections.abc import Iterator
from threading import Event

from pencilcam.core.frame import Frame
from pencilcam.core.video_mode import VideoMode
from pencilcam.sources.choose import source_device
from pencilcam.sources.demo import Demo
from pencilcam.sources.watched_camera import watched_camera


class DemoUntilCamera:
    def __init__(self, mode: VideoMode) -> None:
        self.caption = "No camera found: this is the demo"
        self._demo, self._camera = Demo(mode), watched_camera(None, mode)
        self._frames_between_checks = max(1, mode.fps // 2)

    def frames(self, stop: Event) -> Iterator[Frame]:
        for number, frame in enumerate(self._demo.frames(stop)):
            if number % self._frames_between_checks == 0 and source_device(None):
                break
            yield frame
        for frame in self._camera.frames(stop):
            self.caption = ""
            yield frame

    def close(self) -> None:
        self._camera.close()

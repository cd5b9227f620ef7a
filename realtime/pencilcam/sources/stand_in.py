"""The demo, until a camera is plugged in."""

from collections.abc import Iterator
from threading import Event

from pencilcam.core.frame import Frame
from pencilcam.sources.choose import open_source, source_device
from pencilcam.sources.demo import RATE, Demo


class DemoUntilCamera:
    def __init__(self) -> None:
        self.caption = "No camera found: this is the demo"
        self._camera = open_source(None)

    def frames(self, stop: Event) -> Iterator[Frame]:
        for number, frame in enumerate(Demo().frames(stop), 1):
            yield frame
            if number % (RATE // 2) == 0 and source_device(None):
                break
        for frame in self._camera.frames(stop):
            self.caption = ""
            yield frame

    def close(self) -> None:
        self._camera.close()

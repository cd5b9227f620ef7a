"""Drawing live frames, skipping work when the machine cannot keep up."""

import time
from dataclasses import replace

from pencilcam.core.frame import Frame
from pencilcam.live.quality import AdaptiveQuality
from pencilcam.sketcher import Sketcher


class LiveDrawer:
    def __init__(self, sketcher: Sketcher, fps: int | None = None) -> None:
        self.sketcher, self._quality = sketcher, AdaptiveQuality(fps)

    @property
    def backend(self) -> str:
        return self.sketcher.backend

    def draw_frame(self, frame: Frame) -> Frame:
        started = time.monotonic()
        sketch = self.sketcher.sketch(frame.image, frame.timestamp, skip=self._quality.skip)
        self._quality.note(started, time.monotonic())
        return replace(frame, image=sketch.image, layers=sketch.layers)

    def reset(self) -> None:
        self.sketcher.reset()

"""The live sketch that visitors see of themselves before the photo."""

import time

from pencilcam.kiosk.framing import Box, Shot
from pencilcam.live.quality import AdaptiveQuality
from pencilcam.sketcher import Sketcher
from pencilcam_engines.canvas import Pixels

# Aspects for one visitor and for a group.
TALL, WIDE = 4 / 5, 3 / 2
# The mirror is this much taller than the camera's frame, up to a limit. More would add no detail.
ZOOM, TALLEST_PX = 1.25, 900


class Mirror:
    def __init__(self, sketcher: Sketcher) -> None:
        self._sketcher, self.quality = sketcher, AdaptiveQuality()
        self._box: Box | None = None
        self._drawn_at = 0.0

    @property
    def backend(self) -> str:
        return self._sketcher.backend

    def draw(self, shot: Shot, style: str, now: float) -> Pixels:
        """`now` is when the frame arrived, by the tracker's clock."""
        wide = shot.is_wide(was_wide=bool(self._box and self._box.aspect == WIDE))
        goal = shot.box(WIDE if wide else TALL)
        self._box = box = self._box.towards(goal, now - self._drawn_at) if self._box else goal
        self._drawn_at = now
        if self._sketcher.style != style:
            self._sketcher.style = style
        height = round(min(TALLEST_PX, min(shot.image.shape[:2]) * ZOOM) * (0.8 if wide else 1))
        view = shot.view(box, (round(height * box.aspect), height))
        sketch = self._sketcher.sketch(view, now, skip=self.quality.skip)
        self.quality.note(now, time.monotonic())
        return sketch.image

    def reset(self) -> None:
        """So that nothing of the last visitor blends into the next."""
        if self._box:
            self._box = None
            self._sketcher.reset()

"""Following a field of directions, which have no forwards or backwards."""

import cv2
import numpy as np

from pencilcam.core.geometry import Points
from pencilcam.plotter.filters import Mask, Plane
from pencilcam_engines.canvas import Pixels

STEP_PX = 2.0
MARGIN_PX = 8  # blank paper round the drawing, so that a step never leaves the planes
_MOST_STEPS = 2000
_SUBPIXEL_BITS = 4


def mark(mask: Pixels, points: Points, width: float) -> None:
    fixed = np.rint(points * (1 << _SUBPIXEL_BITS)).astype(np.int32)
    cv2.polylines(mask, [fixed], False, 1, max(1, round(width)), shift=_SUBPIXEL_BITS)


class Follower:
    """Follows `direction` while `allowed`, and stops at whatever has been marked in `taken`."""

    def __init__(self, direction: tuple[Plane, Plane], allowed: Mask, pull: Plane | None = None) -> None:
        """`pull` is how far to slide sideways at each pixel, to keep to the middle of a line."""
        self.taken: Pixels = np.zeros(allowed.shape, np.uint8)
        inside = np.pad(allowed[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX], MARGIN_PX)
        # A memoryview gives single values several times faster than an array does.
        self._x, self._y, self._allowed, self._taken, self._pull = (
            plane.reshape(-1).data
            for plane in (
                *direction,
                inside,
                self.taken,
                np.zeros_like(direction[0]) if pull is None else pull,
            )
        )
        self._height, self._width = allowed.shape

    def is_free(self, x: float, y: float) -> bool:
        if not (0 <= x < self._width - 1 and 0 <= y < self._height - 1):
            return False
        at = int(y + 0.5) * self._width + int(x + 0.5)
        return bool(self._allowed[at]) and not self._taken[at]

    def follow(self, x: float, y: float, bridge: int = 0) -> Points:
        """Both ways from a free point. It may cross `bridge` steps of paper that is not allowed, or taken."""
        at = int(y + 0.5) * self._width + int(x + 0.5)
        across, down = self._x[at], self._y[at]
        seen: dict[int, int] = {}
        back = self._walk(x, y, -across, -down, bridge, seen)
        return np.array([*back[::-1], (x, y), *self._walk(x, y, across, down, bridge, seen)], np.float32)

    def _walk(
        self, x: float, y: float, across: float, down: float, bridge: int, seen: dict[int, int]
    ) -> list[tuple[float, float]]:
        points, lost, width = [], 0, self._width
        for step in range(_MOST_STEPS):
            x, y = x + across * STEP_PX, y + down * STEP_PX
            column, row = int(x + 0.5), int(y + 0.5)
            at = row * width + column
            # Round a pupil or a button, the pen would circle for ever.
            if step - seen.setdefault((row >> 1) * width + (column >> 1), step) > 3:
                break
            field_x, field_y = self._x[at], self._y[at]
            agreement = field_x * across + field_y * down
            if self._allowed[at] and not self._taken[at] and abs(agreement) > 0.75:
                lost = 0
                # The pull is measured from the pixel's centre.
                if pull := self._pull[at]:
                    slide = 0.6 * (pull + (x - column) * field_y - (y - row) * field_x)
                    x, y = x - field_y * slide, y + field_x * slide
                across, down = (field_x, field_y) if agreement > 0 else (-field_x, -field_y)
            elif (lost := lost + 1) > bridge:
                lost -= 1
                break
            points.append((x, y))
        return points[: len(points) - lost]

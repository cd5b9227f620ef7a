"""The squares of a picture that a detector looks at, one at a time."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Box, Matrix, Pose, warp
from pencilcam_engines.canvas import Pixels

TILE_OVERLAP = 0.2  # of a tile's side
MARGIN = 1.2  # round the whole picture, so that someone cut off by its edge is found


@dataclass(frozen=True)
class SearchWindow:
    """A square's centre and side, in pixels. `roll`, in radians, is that of a person upright in it."""

    x: float
    y: float
    side: float
    roll: float = 0.0

    @property
    def box(self) -> Box:
        """Whatever its roll."""
        return (
            round(self.x - self.side / 2),
            round(self.y - self.side / 2),
            round(self.side),
            round(self.side),
        )

    def to_input(self, side: int) -> Matrix:
        """The transform from the picture to a model's input of `side` pixels."""
        middle = (side - 1) / 2
        return Pose(self.x, self.y, self.side, self.roll).to_canvas((middle, middle), side)

    def crop(self, image: Pixels, side: int, border: int = cv2.BORDER_REPLICATE) -> Pixels:
        return warp(image, self.to_input(side), (side, side), border)


def whole_picture(shape: tuple[int, ...]) -> SearchWindow:
    return SearchWindow((shape[1] - 1) / 2, (shape[0] - 1) / 2, max(shape[:2]) * MARGIN)


def tiles(shape: tuple[int, ...], side: float) -> list[SearchWindow]:
    """Overlapping windows that cover a picture."""

    def centres(length: int) -> list[float]:
        if length <= side:
            return [length / 2]
        count = math.ceil((length - side) / (side * (1 - TILE_OVERLAP))) + 1
        return np.linspace(side / 2, length - side / 2, count).tolist()

    return [SearchWindow(x - 0.5, y - 0.5, side) for y in centres(shape[0]) for x in centres(shape[1])]

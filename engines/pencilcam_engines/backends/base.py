"""What every back end does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.styles import Style


@dataclass(frozen=True)
class HeadDrawing:
    """Inks on the head canvas (0 is bare paper), and P-Net's 3 x H/4 x W/4 probabilities, 0..255."""

    fused: Pixels
    _structure: Pixels
    _texture: Pixels
    parsing: Pixels

    # Only the view of the stages wants these.
    @property
    def structure(self) -> Pixels:
        return _shuffled(self._structure)

    @property
    def texture(self) -> Pixels:
        return _shuffled(self._texture)


def _shuffled(planes: Pixels) -> Pixels:
    """One plane, or the pixel shuffle of four. OpenCV does it several times faster than a graph would."""
    if len(planes) == 1:
        return planes[0]
    return np.hstack([cv2.merge(list(planes[row : row + 2])) for row in (0, 2)]).reshape(
        2 * planes.shape[1], -1
    )


def head_inputs(style: Style, photo: Pixels, level: float) -> tuple[NDArray, ...]:
    return photo[None], np.full((1, 1, 1, 1), level / 255, np.float32), style.one_hot()


def scene_inputs(style: Style, grey: Pixels, level: float) -> tuple[NDArray, ...]:
    return head_inputs(style, np.ascontiguousarray(grey)[None], level)


class Backend(ABC):
    """Runs the two graphs. Two threads may draw at once."""

    name: str
    ops = ImageOps()
    # What it raises when its hardware or libraries fail.
    faults: tuple[type[Exception], ...] = ()

    @property
    def drawing_with(self) -> str:
        return self.name

    def draw_head(self, style: Style, photo: Pixels, level: float) -> HeadDrawing:
        """`photo` is BGR on one of the style's `head_shapes`, and `level` its `skin_level`."""
        fused, structure, texture, parsing = self.run(style, "head", head_inputs(style, photo, level))
        return HeadDrawing(_shuffled(fused[0]), structure[0], texture[0], parsing[0])

    def draw_scene(self, style: Style, grey: Pixels, level: float) -> Pixels:
        """`grey` has one of the SCENE_SHAPES, and `level` is the whole scene's `scene_level`."""
        return _shuffled(self.run(style, "scene", scene_inputs(style, grey, level))[0][0])

    @abstractmethod
    def load(self, style: Style) -> None:
        """Get ready to draw in this style, or raise PencilcamError."""

    @abstractmethod
    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        """The outputs of the `head` or `scene` graph, the caller's to keep."""

    def close(self) -> None:  # noqa: B027
        """Stop any work in the background."""

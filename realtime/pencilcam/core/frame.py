"""What travels from a source to the outputs. It holds only plain arrays and numbers."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Points, Pose
from pencilcam.core.masks import multiply
from pencilcam_engines.backends.base import Planes
from pencilcam_engines.canvas import Pixels


@dataclass(frozen=True)
class Drawing:
    """What one network drew, before it became strokes."""

    planes: Planes
    matrix: Matrix  # from `planes` to the picture's pixels
    share: Pixels | None = None  # a mask of any size over `planes`: where it replaces what is under it


@dataclass(frozen=True)
class Layers:
    """A finished picture, and its parts for outputs that put them together differently."""

    picture: Pixels  # H x W, BGR or BGRA
    paper: Pixels  # H x W, BGR: the picture before its background went in
    ink: Pixels  # H x W; 0 is bare paper
    people: Pixels  # a small mask over the picture
    drawn: Pixels  # a mask of the same size: where ink shows
    faces: tuple[Pose, ...] = ()  # in the picture's pixels, nearest first
    drawings: tuple[Drawing, ...] = ()  # the scene, then the heads from far to near
    # Gives the nearest head's stages, its real face included. Only the debug view pays for them.
    stages: Callable[[], Mapping[str, Pixels]] | None = None
    meshes: Mapping[Pose, Points] = field(default_factory=dict)  # 468 x 2, of the faces that have one

    @classmethod
    def blank(cls, picture: Pixels) -> "Layers":
        """For a picture with nobody in it, so that an overlay goes clear."""
        nobody = np.zeros((8, 8), np.uint8)
        return cls(picture, picture, np.zeros(picture.shape[:2], np.uint8), nobody, nobody)

    def strokes(self) -> Pixels:
        """The people's ink alone."""
        return multiply(self.ink, cv2.resize(self.people, self.ink.shape[::-1]))


@dataclass(frozen=True)
class Frame:
    image: Pixels
    timestamp: float  # seconds, on the source's own clock
    captured_at: float = field(default_factory=time.monotonic)
    layers: Layers | None = None  # once it is drawn
    # Why there is no picture. From a source, such a frame is a notice; to an output, a placeholder.
    fault: str | None = None
    pause: str = "off"  # "freeze" for a drawing that is being held, "away" for the away sheet


def without_alpha(picture: Pixels) -> Pixels:
    """BGR for outputs that have no alpha. A cut-out's colour planes already show it on its paper."""
    return cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR) if picture.shape[2] == 4 else picture

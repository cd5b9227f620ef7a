"""A clean photo on the head canvas, with what the renderer needs to know of it."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from pencilcam.core.geometry import Points, coverage, transform, warp
from pencilcam.vision.faces import Face
from pencilcam_engines.canvas import EYE_DISTANCE, HEAD_HEIGHT, Pixels
from pencilcam_train.rendered.filters import Floats, polygon

CANVAS, LARGE_CANVAS = (800, 640), (1200, 960)
# A photo with fewer pixels between the eyes would only be enlarged.
LARGE_FROM_EYE_DISTANCE = 165
BACKGROUND, SKIN, HAIR, CLOTHES = range(4)

# Paths through MediaPipe's face mesh.
NOSE_BASE = [209, 129, 98, 2, 327, 358, 429, 4]
JAW = [234, 93, 132, 58, 172, 136, 150, 149, 176, 148, 152, 377, 400, 378, 379, 365, 397, 288, 361, 323, 454]
CHEEKS = ([117, 118, 101, 205, 187, 123], [346, 347, 330, 425, 411, 352], [108, 151, 337, 9])
CHIN = 152


@dataclass(frozen=True)
class Portrait:
    photo: Pixels  # BGR
    inside: Pixels  # 255 where the canvas is within the original photo
    mesh: Points  # 468 x 3, in the canvas's pixels

    @classmethod
    def aligned(cls, photo: Pixels, face: Face, shape: tuple[int, int] | None = None) -> "Portrait":
        shape = shape or (LARGE_CANVAS if face.pose.size >= LARGE_FROM_EYE_DISTANCE else CANVAS)
        matrix = face.pose.to_head_canvas(shape)
        depth = face.mesh[:, 2:] * np.hypot(*matrix[0, :2])
        mesh = np.hstack([transform(face.mesh[:, :2], matrix), depth]).astype(np.float32)
        return cls(warp(photo, matrix, shape), coverage(photo.shape, matrix, shape), mesh)

    @property
    def eye_distance(self) -> float:
        return EYE_DISTANCE * len(self.photo) / HEAD_HEIGHT

    def region(self, path: list[int], grow: float = 0, soft: float = 0.005) -> Floats:
        """A mask of the area within `path`. `grow` and `soft` are in eye distances."""
        return polygon(
            self.photo.shape, self.mesh[path, :2], grow * self.eye_distance, soft * self.eye_distance
        )

    @cached_property
    def face(self) -> Floats:
        return polygon(self.photo.shape, cv2.convexHull(self.mesh[:, :2].copy())[:, 0])

    @cached_property
    def cheeks(self) -> Floats:
        """With the forehead: where skin is most surely bare."""
        return np.maximum.reduce([self.region(path) for path in CHEEKS])

"""The part of the camera's view that is drawn: the visitors, and nobody else."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Pose, coverage, moved, warp
from pencilcam.core.masks import ramp
from pencilcam.pipeline.view import View
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import Pixels

# In eye distances from between the eyes: the top and the side of a usual head of hair.
CROWN, SIDE = 2.2, 1.5
# The paper above a head; that beside it, as wanted and at the least; and the least below the eyes.
HEADROOM, BESIDE, LEAST_BESIDE, BELOW = 0.45, 0.9, 0.45, 3.0
# The mirror's box ignores changes below this share of its height, and follows larger ones in about this long.
SLACK, GLIDE_S = 0.06, 0.35
MASK_HEIGHT, FEATHER = 200, 0.07


@dataclass(frozen=True)
class Box:
    x: float  # of its middle
    y: float
    height: float
    aspect: float

    def towards(self, goal: "Box", seconds: float) -> "Box":
        if goal.aspect != self.aspect:
            return goal
        here, there = np.array([self.x, self.y, self.height]), np.array([goal.x, goal.y, goal.height])
        slack = SLACK * goal.height
        x, y, height = here + (here.clip(there - slack, there + slack) - here) * -math.expm1(
            -seconds / GLIDE_S
        )
        return Box(x, y, height, self.aspect)

    def matrix(self, height: int) -> Matrix:
        corner = self.x - self.height * self.aspect / 2, self.y - self.height / 2
        return np.array([[1, 0, -corner[0]], [0, 1, -corner[1]]]) * height / self.height


@dataclass(frozen=True)
class Shot:
    """A camera frame and who is where in it. It is never written or sent anywhere."""

    image: Pixels
    visitors: tuple[Track, ...]
    others: tuple[Pose, ...] = ()
    # How far the visitors' heads reach, in eye distances.
    crown: float = CROWN
    side: float = SIDE

    @property
    def poses(self) -> list[Pose]:
        return [track.pose for track in self.visitors]

    def is_wide(self, was_wide: bool = False) -> bool:
        """Whether the visitors fit better on a sheet that lies on its side."""
        left, top, right, bottom = self._bounds(BESIDE)
        return len(self.visitors) > 1 and (right - left) / (bottom - top) > (1.0 if was_wide else 1.15)

    def box(self, aspect: float) -> Box:
        """Round the visitors, with their heads at the top, and as much of their bodies as the shape takes."""
        left, top, right, bottom = self._bounds(BESIDE)
        tight_left, _, tight_right, _ = self._bounds(LEAST_BESIDE)
        available = len(self.image) - top
        height = max(
            bottom - top, min((right - left) / aspect, available), (tight_right - tight_left) / aspect
        )
        # Where the frame ends too soon, the blank paper is shared between top and bottom.
        return Box((left + right) / 2, top + min(height, available) / 2, height, aspect)

    def view(self, box: Box, size: tuple[int, int]) -> View:
        """For a Sketcher, which then runs no tracker of its own. `size` is width and height."""
        matrix = box.matrix(size[1])
        poses = {track: moved(track.pose, matrix) for track in self.visitors}
        return View(warp(self.image, matrix, size[::-1]), poses, self._shown(box), self.image, matrix)

    def _bounds(self, beside: float) -> tuple[float, float, float, float]:
        poses, above, (height, width) = self.poses, self.crown + HEADROOM, self.image.shape[:2]
        return (
            max(0, min(pose.x - (self.side + beside) * pose.size for pose in poses)),
            max(0, min(pose.y - above * pose.size for pose in poses)),
            min(width, max(pose.x + (self.side + beside) * pose.size for pose in poses)),
            min(height, max(pose.y + BELOW * pose.size for pose in poses)),
        )

    def _shown(self, box: Box) -> Pixels:
        """Fades out towards the edges, as an artist leaves a portrait, and round everybody else."""
        shape, matrix = (MASK_HEIGHT, round(MASK_HEIGHT * box.aspect)), box.matrix(MASK_HEIGHT)
        visitors, mask = [moved(pose, matrix) for pose in self.poses], np.zeros(shape, np.uint8)
        for pose in visitors:
            _figure(mask, pose, head=max(3.3, self.crown + 0.3, self.side + 0.6), shoulders=5.5, value=255)
        for pose in self.others:
            _figure(mask, moved(pose, matrix), head=3.6, shoulders=5.5, value=0)
        for pose in visitors:
            _figure(mask, pose, head=1.9, shoulders=3.4, value=255)
        for pose in self.others:  # a face that peers over a shoulder
            other = moved(pose, matrix)
            if all(other.distance(visitor) > 1.5 for visitor in visitors):
                _head(mask, other, 1.3, 0)
        reach = round(FEATHER * MASK_HEIGHT) | 1
        inside = cv2.blur(
            coverage(self.image.shape, matrix, shape), (reach, reach), borderType=cv2.BORDER_CONSTANT
        )
        return cv2.min(cv2.blur(mask, (7, 7)), ramp(inside, 135, 255))


def _head(mask: Pixels, pose: Pose, radius: float, value: int) -> None:
    axes = round(radius * pose.size), round(radius * 1.35 * pose.size)
    cv2.ellipse(mask, (round(pose.x), round(pose.y)), axes, 0, 0, 360, value, cv2.FILLED)


def _figure(mask: Pixels, pose: Pose, head: float, shoulders: float, value: int) -> None:
    _head(mask, pose, head, value)
    half = np.array([(head * 0.8, 1), (shoulders, 3.2), (shoulders * 1.3, 40)])
    outline = np.vstack([half, half[::-1] * (-1, 1)]) * pose.size + (pose.x, pose.y)
    cv2.fillPoly(mask, [outline.round().astype(np.int32)], value)

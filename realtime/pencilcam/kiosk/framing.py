"""The part of the camera's view that is drawn: the visitors, and nobody else."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Pose, coverage, moved, warp
from pencilcam.core.masks import multiply, ramp
from pencilcam_engines.canvas import Pixels

TALL, WIDE = 4 / 5, 3 / 2
# Room round each pair of eyes, in eye distances.
BESIDE, ABOVE, BELOW = 2.7, 3.0, 4.0
# The mirror's box ignores changes below this share of its height, and follows larger ones in about this long.
SLACK, GLIDE_S = 0.06, 0.35
MASK_HEIGHT, FEATHER = 200, 0.07


@dataclass(frozen=True)
class Box:
    x: float  # of its middle
    y: float
    height: float
    aspect: float

    @classmethod
    def around(cls, poses: Sequence[Pose], shape: tuple[int, ...], was: float = TALL) -> "Box":
        left = max(0, min(pose.x - BESIDE * pose.size for pose in poses))
        right = min(shape[1], max(pose.x + BESIDE * pose.size for pose in poses))
        top = max(0, min(pose.y - ABOVE * pose.size for pose in poses))
        bottom = max(pose.y + BELOW * pose.size for pose in poses)
        wide = len(poses) > 1 and (right - left) / (bottom - top) > (1.1 if was == TALL else 0.95)
        aspect = WIDE if wide else TALL
        height = max(min(bottom - top, shape[0]), (right - left) / aspect)
        # Where the box is taller than the frame, blank paper looks better above heads than below bodies.
        y = min(top + height / 2, shape[0] - height / 2)
        return cls((left + right) / 2, y, height, aspect)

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
    visitors: tuple[Pose, ...]
    others: tuple[Pose, ...]

    def draw(self, sketch_of: Callable[[Pixels], Pixels], box: Box, height: int) -> Pixels:
        size = round(height * box.aspect), height
        sketch = sketch_of(warp(self.image, box.matrix(height), size[::-1]))
        shown = cv2.cvtColor(cv2.resize(self._shown(box), size), cv2.COLOR_GRAY2BGR)
        return cv2.bitwise_not(multiply(cv2.bitwise_not(sketch), shown))

    def poses(self, box: Box, height: int) -> list[Pose]:
        return [moved(pose, box.matrix(height)) for pose in self.visitors]

    def _shown(self, box: Box) -> Pixels:
        """Fades out towards the edges, as an artist leaves a portrait, and round everybody else."""
        shape, matrix = (MASK_HEIGHT, round(MASK_HEIGHT * box.aspect)), box.matrix(MASK_HEIGHT)
        visitors, mask = self.poses(box, MASK_HEIGHT), np.zeros(shape, np.uint8)
        for pose in visitors:
            _figure(mask, pose, head=3.3, shoulders=5.5, value=255)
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

"""Where a head is in a picture, and the warps between the picture and an upright canvas."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.canvas import EYE_CENTRE, EYE_DISTANCE, LARGE_HEAD, Pixels

Matrix = NDArray[np.float64]  # 2 x 3, affine
Points = NDArray[np.float32]
Box = tuple[int, int, int, int]  # left, top, width, height
Window = tuple[slice, slice]  # rows, columns

# Indices into MediaPipe's 468-point mesh. Left and right are the picture's.
LEFT_EYE, RIGHT_EYE = [33, 133], [362, 263]
EARS = [234, 454]
FOREHEAD, NOSE_BASE, UPPER_LIP = 10, 2, 0
# Outlines. Eyes and lips run from one corner along the top, and back below.
EYES = (
    [33, 246, 161, 160, 159, 158, 157, 173, 133, 155, 154, 153, 145, 144, 163, 7],
    [263, 466, 388, 387, 386, 385, 384, 398, 362, 382, 381, 380, 374, 373, 390, 249],
)
BROWS = ([70, 63, 105, 66, 107, 55, 65, 52, 53, 46], [300, 293, 334, 296, 336, 285, 295, 282, 283, 276])
LIPS = [61, 185, 40, 39, 37, 0, 267, 269, 270, 409, 291, 375, 321, 405, 314, 17, 84, 181, 91, 146]
MOUTH = [78, 191, 80, 81, 82, 13, 312, 311, 310, 415, 308, 324, 318, 402, 317, 14, 87, 178, 88, 95]
EYES_TO_LIP = 1.03  # in eye distances, on the average face


@dataclass(frozen=True)
class Pose:
    """The point between the eyes and the distance between them, in pixels; roll in radians."""

    x: float
    y: float
    size: float
    roll: float = 0.0

    @classmethod
    def from_mesh(cls, mesh: Points) -> "Pose":
        """Lengths are taken in 3D, so a head keeps its size as it turns."""
        left, right = mesh[LEFT_EYE].mean(axis=0), mesh[RIGHT_EYE].mean(axis=0)
        eyes, across = (left + right) / 2, right - left
        size = (np.linalg.norm(across) + np.linalg.norm(mesh[UPPER_LIP] - eyes) / EYES_TO_LIP) / 2
        # In profile the eyes overlap, and the face's vertical gives the roll.
        down = (mesh[NOSE_BASE] - mesh[FOREHEAD]) / 2
        roll = math.atan2(across[1] - down[0], across[0] + down[1])
        # A turned head lies behind its eyes; slide towards the ears to keep it on the canvas.
        axis = np.array([math.cos(roll), math.sin(roll)])
        x, y = eyes[:2] + axis * (axis @ (mesh[EARS].mean(axis=0) - eyes)[:2]) / 2
        return cls(float(x), float(y), float(size), roll)

    def to_canvas(self, centre: tuple[float, float] = EYE_CENTRE, size: float = EYE_DISTANCE) -> Matrix:
        """The transform that makes this head upright, at `centre` and `size` (the head canvas's)."""
        matrix = cv2.getRotationMatrix2D((self.x, self.y), math.degrees(self.roll), size / self.size)
        matrix[:, 2] += (centre[0] - self.x, centre[1] - self.y)
        return matrix

    def to_head_canvas(self, shape: tuple[int, ...]) -> Matrix:
        """`to_canvas`, for a head canvas of any size."""
        return chain(self.to_canvas(), resizing(LARGE_HEAD, shape))

    def distance(self, other: "Pose") -> float:
        """How far apart two heads are, in eye distances."""
        return math.hypot(self.x - other.x, self.y - other.y) / max(self.size, other.size)

    def change(self, other: "Pose") -> float:
        """`distance`, plus how far zooming and rolling move a point one eye distance out."""
        return (
            self.distance(other)
            + abs(other.size / self.size - 1)
            + abs(math.remainder(other.roll - self.roll, math.tau))
        )


def scale_of(matrix: Matrix) -> float:
    return math.hypot(matrix[0, 0], matrix[0, 1])


def transform(points: NDArray, matrix: Matrix) -> NDArray:
    return points @ matrix[:, :2].T + matrix[:, 2]


def moved(pose: Pose, matrix: Matrix) -> Pose:
    """`pose` in a picture that `matrix` has warped."""
    x, y = transform(np.array([pose.x, pose.y]), matrix).tolist()
    return Pose(x, y, pose.size * scale_of(matrix), pose.roll + math.atan2(matrix[1, 0], matrix[0, 0]))


def chain(first: Matrix, second: Matrix) -> Matrix:
    return second @ np.array([*first.tolist(), (0, 0, 1)])


def zoom(factor_x: float, factor_y: float) -> Matrix:
    """What `cv2.resize` does to pixel coordinates."""
    return np.array([[factor_x, 0, (factor_x - 1) / 2], [0, factor_y, (factor_y - 1) / 2]])


def resizing(source: tuple[int, ...], target: tuple[int, ...]) -> Matrix:
    """From a picture of one shape to the same picture at another."""
    return zoom(target[1] / source[1], target[0] / source[0])


def footprint(shape: tuple[int, ...], matrix: Matrix, bounds: tuple[int, ...]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of a canvas of `shape` after `matrix`, clipped to `bounds`."""
    (left, right), (top, bottom) = (
        _span(row, shape, limit) for row, limit in zip(matrix.tolist(), bounds[1::-1], strict=True)
    )
    return left, top, right, bottom


def box_of(window: Window) -> Box:
    rows, columns = window
    return columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start


def window_of(box: Box, matrix: Matrix, bounds: tuple[int, ...]) -> Window | None:
    """Where `box` falls after `matrix`, in a picture of shape `bounds`, if it does."""
    x, y, width, height = box
    left, top, right, bottom = footprint(
        (height, width), chain(shifted(np.eye(2, 3), -x, -y), matrix), bounds
    )
    return np.s_[top:bottom, left:right] if width and right > left and bottom > top else None


def _span(row: list[float], shape: tuple[int, ...], limit: int) -> tuple[int, int]:
    per_x, per_y, offset = row
    ends = [
        per_x * (x - 0.5) + per_y * (y - 0.5) + offset + 0.5 for x in (0, shape[1]) for y in (0, shape[0])
    ]
    return min(max(math.floor(min(ends) + 1e-6), 0), limit), min(max(math.ceil(max(ends) - 1e-6), 0), limit)


def shifted(matrix: Matrix, left: float, top: float) -> Matrix:
    """`matrix`, for a destination whose origin has moved to (left, top)."""
    return matrix - np.array([[0, 0, left], [0, 0, top]])


def warp(
    image: Pixels,
    matrix: Matrix,
    shape: tuple[int, int] = LARGE_HEAD,
    border: int = cv2.BORDER_REPLICATE,
    cubic_from: float = 1.1,
) -> Pixels:
    """Warp `image` onto a canvas without aliasing, filling by `border` where the canvas overhangs.

    Where there is nothing to do, the result is `image` itself. Cubic interpolation, which takes six times
    as long, is used from the enlargement `cubic_from`.
    """
    while scale_of(matrix) < 0.52 and min(image.shape[:2]) >= 4:
        left, top, right, bottom = footprint(shape, cv2.invertAffineTransform(matrix), image.shape)
        width, height = (right - left) // 2, (bottom - top) // 2
        if not width or not height:
            break
        part = image[top : top + height * 2, left : left + width * 2]
        image = cv2.resize(part, (width, height), interpolation=cv2.INTER_AREA)
        matrix = chain(shifted(zoom(2, 2), -left, -top), matrix)
    if image.shape[:2] == shape and np.abs(matrix - np.eye(2, 3)).max() < 1e-6:
        return image
    smoothness = cv2.INTER_CUBIC if scale_of(matrix) > cubic_from else cv2.INTER_LINEAR
    return cv2.warpAffine(image, matrix, shape[::-1], flags=smoothness, borderMode=border)


def coverage(bounds: tuple[int, ...], matrix: Matrix, shape: tuple[int, int]) -> Pixels:
    """255 where a canvas of `shape` shows a picture of shape `bounds`, 0 where it overhangs."""
    corners = transform(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (np.array(bounds[1::-1]) - 1), matrix)
    return cv2.fillConvexPoly(np.zeros(shape, np.uint8), np.rint(corners).astype(np.int32), 255)

"""Small operations on planes and on lines of points."""

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Points

Plane = NDArray[np.float32]
Mask = NDArray[np.bool_]


def blur(plane: Plane, sigma: float) -> Plane:
    if sigma < 4:
        return cv2.GaussianBlur(plane, (int(sigma * 2.5) * 2 + 1,) * 2, sigma)
    return cv2.pyrUp(blur(cv2.pyrDown(plane), sigma / 2), dstsize=plane.shape[1::-1])


def slopes(plane: Plane) -> tuple[Plane, Plane]:
    return cv2.Sobel(plane, -1, 1, 0, scale=1 / 8), cv2.Sobel(plane, -1, 0, 1, scale=1 / 8)


def disc(radius: float) -> NDArray[np.uint8]:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * max(1, round(radius)) + 1,) * 2)


def opened(plane: Plane, radius: float) -> Plane:
    """Without the marks that are narrower than an octagon of that radius, which is quicker than a disc."""
    square, steps = np.ones((2 * round(0.41 * radius) + 1,) * 2, np.uint8), round(0.59 * radius)
    for operation in (cv2.erode, cv2.dilate):
        plane = operation(operation(plane, square), disc(1), iterations=steps)
    return plane


def unit_vectors(cosine: Plane, sine: Plane) -> tuple[Plane, Plane]:
    """As x and y, from a doubled angle."""
    return cv2.polarToCart(None, cv2.phase(cosine, sine) * np.float32(0.5))


def sample(plane: NDArray, points: Points) -> NDArray:
    columns, rows = (points + 0.5).astype(np.intp).T
    return plane[rows, columns]


def runs(flags: Mask) -> list[tuple[int, int]]:
    """The start and stop of each stretch of True."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def smoothed(points: Points, passes: int) -> Points:
    """Without the pixel grid's wobble. The ends stay put."""
    points = points.astype(np.float32)
    for _ in range(passes):
        points[1:-1] = (points[:-2] + points[2:]) * 0.25 + points[1:-1] * 0.5
    return points

"""Image filters for the labeller and the renderer. Planes are float32, H x W unless stated."""

from collections.abc import Sequence
from functools import reduce

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def blur(plane: NDArray, sigma: float) -> Floats:
    """A Gaussian. Wide ones are taken on a smaller copy, which looks the same and is far quicker."""
    plane = np.asarray(plane, np.float32)
    if (shrink := int(sigma // 2.5)) < 2:
        return cv2.GaussianBlur(plane, (0, 0), sigma)
    size = plane.shape[1::-1]
    small = cv2.resize(plane, [-(-side // shrink) for side in size], interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.GaussianBlur(small, (0, 0), sigma / shrink), size)


def mean_within(plane: NDArray, mask: Floats, sigma: float) -> Floats:
    """The local mean of `plane` (H x W, or H x W x C), counting only what is under `mask`."""
    mask = mask if plane.ndim == 2 else mask[..., None]
    return blur(plane * mask, sigma) / (blur(mask, sigma).reshape(mask.shape) + 1e-5)


def smoothstep(plane: NDArray | float, low: float, high: float) -> Floats:
    """0 up to `low` and 1 from `high`. With `high` the smaller, it falls."""
    share = np.clip((np.asarray(plane, np.float32) - np.float32(low)) / np.float32(high - low), 0, 1)
    return share * share * (3 - 2 * share)


def mix(back: NDArray | float, front: NDArray | float, share: NDArray | float) -> Floats:
    return np.asarray(back + (front - back) * share, np.float32)


def overlaid(*inks: NDArray) -> Floats:
    """Inks drawn one over another."""
    return 1 - reduce(np.multiply, (1 - ink.clip(0, 1) for ink in inks))


def polygon(shape: tuple[int, ...], points: NDArray, grow: float = 0, soft: float = 0.7) -> Floats:
    mask, corners = np.zeros(shape[:2], np.uint8), [np.rint(points * 8).astype(np.int32)]
    cv2.fillPoly(mask, corners, 255, cv2.LINE_AA, 3)
    if grow >= 0.5:
        cv2.polylines(mask, corners, True, 255, round(2 * grow), cv2.LINE_AA, 3)
    return blur(mask, soft) / np.float32(255)


def stroke(shape: tuple[int, ...], points: NDArray, widths: Sequence[float]) -> Floats:
    """A smooth curve through `points`, whose width in pixels passes through `widths` from end to end."""
    for _ in range(3):  # Chaikin's corner cutting
        cuts = np.stack([points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75], 1)
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    along = np.gradient(points, axis=0)
    across = along[:, ::-1] * (1, -1) / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-6)
    half = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(widths)), widths)[:, None] / 2
    return polygon(shape, np.vstack([points + across * half, (points - across * half)[::-1]]), soft=0.5)


def orientation(plane: Floats, sigma: float) -> Floats:
    """H x W x 3, the structure tensor: energy times the cosine and sine of twice the edges' angle; energy."""
    dx, dy = (cv2.Scharr(plane, -1, *order, scale=1 / 32) for order in ((1, 0), (0, 1)))
    return blur(cv2.merge([dy * dy - dx * dx, -2 * dx * dy, dx * dx + dy * dy]), sigma)


def tangents(tensor: Floats) -> tuple[Floats, Floats]:
    angle = np.arctan2(tensor[..., 1], tensor[..., 0]) / 2
    return np.cos(angle), np.sin(angle)


def smoothed_along(plane: Floats, flow: tuple[Floats, Floats], steps: Sequence[float]) -> Floats:
    """Smoothed along `flow` alone, by one short symmetric step after another, so that it follows curves."""
    rows, columns = np.indices(plane.shape[:2], np.float32)
    for step in steps:
        dx, dy = flow[0] * np.float32(step), flow[1] * np.float32(step)
        ahead = cv2.remap(plane, columns + dx, rows + dy, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        behind = cv2.remap(plane, columns - dx, rows - dy, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        plane = (plane + ahead + behind) / 3
    return plane

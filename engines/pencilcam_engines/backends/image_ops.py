"""The few per-pixel operations that finish a frame at full size, on the CPU.

The compositing is written once, in terms of these; a GPU back end brings its own.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.canvas import Pixels

# H x W or H x W x C, 0..255, in main memory or on the GPU. It can be sliced and assigned to.
Plane = Any


class ImageOps:
    def upload(self, pixels: Pixels) -> Plane:
        return pixels

    def cached(self, pixels: Pixels) -> Plane:
        """`upload`, for an array that never changes and is used in every frame."""
        return pixels

    def download(self, plane: Plane) -> Pixels:
        return plane

    def copy(self, plane: Plane) -> Plane:
        return plane.copy()

    def blank(self, shape: tuple[int, ...]) -> Plane:
        return np.zeros(shape, np.uint8)

    def warp(self, pixels: Pixels, matrix: NDArray, shape: tuple[int, ...], cubic: bool = False) -> Plane:
        flags = cv2.INTER_CUBIC if cubic else cv2.INTER_LINEAR
        if cubic and abs(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]) > 1.1:
            # A cubic resize and a linear warp look the same as a cubic warp, in half the time or less.
            pixels, flags = (
                cv2.resize(pixels, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC),
                cv2.INTER_LINEAR,
            )
            matrix = matrix @ np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]])
        left, top = np.rint(-matrix[:, 2]).astype(int)
        only_shifts = np.abs(matrix - ((1, 0, -left), (0, 1, -top))).max() < 1e-6 and min(left, top) >= 0
        if (
            only_shifts
            and (part := pixels[top : top + shape[0], left : left + shape[1]]).shape[:2] == shape[:2]
        ):
            return part
        return cv2.warpAffine(pixels, matrix, shape[1::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE)

    def resize(self, pixels: Pixels | Plane, shape: tuple[int, ...], cubic: bool = False) -> Plane:
        return cv2.resize(pixels, shape[1::-1], interpolation=cv2.INTER_CUBIC if cubic else cv2.INTER_LINEAR)

    def repeat(self, plane: Plane, shape: tuple[int, ...]) -> Plane:
        """Enlarged with no blending, for a plane of indices."""
        return cv2.resize(plane, shape[1::-1], interpolation=cv2.INTER_NEAREST)

    def gather(self, table: Pixels, pages: Plane | None, rows: Plane, columns: Plane) -> Plane:
        """`table[pages, rows, columns]`, for a table of under 128 x 256 x 256 that never changes."""
        # Four bytes side by side are the two little-endian 16-bit coordinates that remap is quickest with.
        zeros = np.zeros(rows.shape, np.uint8)
        places = cv2.merge([columns, zeros, rows, zeros if pages is None else pages]).view(np.int16)
        return cv2.remap(table.reshape(-1, 256), places, None, cv2.INTER_NEAREST)

    def ramp(self, plane: Plane, low: float, high: float) -> Plane:
        """0 up to `low`, 255 from `high`, and straight between."""
        return cv2.addWeighted(plane, 255 / (high - low), plane, 0, -255 * low / (high - low))

    def multiply(self, plane: Plane, share: Plane, whole: int = 255) -> Plane:
        """`plane` times `share`, where `whole` is all of it."""
        return cv2.multiply(plane, share, scale=1 / whole)

    def add(self, first: Plane, second: Plane) -> Plane:
        return cv2.add(first, second)

    def invert(self, plane: Plane) -> Plane:
        return cv2.bitwise_not(plane)

    def lookup(self, plane: Plane, table: Pixels) -> Plane:
        """`table` has 256 rows, and a column for each channel if `plane` has several."""
        return cv2.LUT(plane, table.reshape(256, 1, -1))

    def to_bgr(self, grey: Plane) -> Plane:
        return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)

    def with_alpha(self, colour: Plane, alpha: Plane) -> Plane:
        return cv2.insertChannel(alpha, cv2.cvtColor(colour, cv2.COLOR_BGR2BGRA), 3)

    def over(self, front: Plane, back: Plane, share: Plane) -> Plane:
        if front.ndim == 3:
            share = self.to_bgr(share)
        return self.add(self.multiply(front, share), self.multiply(back, self.invert(share)))

"""Shaping masks, 0..255. They are small, and stay on the CPU whatever the back end."""

import cv2
import numpy as np

from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import Pixels

multiply, ramp = ImageOps().multiply, ImageOps().ramp


def widen(mask: Pixels, pixels: int) -> Pixels:
    return cv2.dilate(mask, np.ones((2 * pixels + 1,) * 2, np.uint8))


def tiled(tile: Pixels, height: int, width: int) -> Pixels:
    """A square `tile`, repeated to fill a picture."""
    repeats = height // len(tile) + 1, width // len(tile) + 1
    return np.ascontiguousarray(np.tile(tile, repeats)[:height, :width])

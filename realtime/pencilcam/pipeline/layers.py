"""Moving ink from the networks' canvases onto the output, and shaping masks."""

from functools import lru_cache

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, chain, footprint, scale_of, shifted, warp
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels

Window = tuple[slice, slice]
Box = tuple[int, int, int, int]  # left, top, width, height

# Ink is lifted by this much while it is enlarged, so that the light rim of a sharpened stroke survives.
_HEADROOM, _INK_SPAN = 64, 0.5
_FILTER_REACH = 4
_ALL_BUT_FINEST = np.array([-1, 4, 10, 4, -1]) / 16
_FLAT_TOOTH, _TOOTH_SPREAD, _TOOTH_SIDE = 128, 0.11, 512
# In a larger picture the tooth grows too, or it would be lost when the picture is seen whole.
_FINEST_TOOTH_UP_TO_PX = 1080

# Masks are small, and stay on the CPU whatever the back end.
multiply, ramp = ImageOps().multiply, ImageOps().ramp


def widen(mask: Pixels, pixels: int) -> Pixels:
    return cv2.dilate(mask, np.ones((2 * pixels + 1,) * 2, np.uint8))


def farness(head_enlargement: float, scene_enlargement: float) -> float:
    """0 where the scene's strokes match a head's, up to 1 where they are three times as thick."""
    return min(max(scene_enlargement / head_enlargement - 2, 0), 1)


def window_of(box: Box, matrix: Matrix, sheet: tuple[int, ...]) -> Window | None:
    """Where a box falls on a sheet after `matrix`, if it does."""
    x, y, width, height = box
    left, top, right, bottom = footprint((height, width), chain(shifted(np.eye(2, 3), -x, -y), matrix), sheet)
    return np.s_[top:bottom, left:right] if width and right > left and bottom > top else None


def place_ink(ops: ImageOps, ink: Pixels, matrix: Matrix, sheet: tuple[int, ...], window: Window) -> Plane:
    """`ink` as it falls in one window of the output: crisp when enlarged, and still dark when shrunk."""
    rows, columns = window
    shape = rows.stop - rows.start, columns.stop - columns.start
    matrix, scale = shifted(matrix, columns.start, rows.start), scale_of(matrix)
    if scale < 0.7:
        return ops.ramp(ops.upload(warp(ink, matrix, shape)), 0, 255 / min((0.7 / scale) ** 0.4, 1.35))
    if scale <= 1.05:
        return ops.warp(ink, matrix, shape, cubic=True)

    # Sharpening first and clipping afterwards steepens each stroke's edges at the output's resolution.
    sharpness = min((scale - 1) * 0.9, 1.3)
    left, top, right, bottom = footprint(shape, cv2.invertAffineTransform(matrix), ink.shape)
    left, top = max(0, left - _FILTER_REACH), max(0, top - _FILTER_REACH)
    ink = ink[top : bottom + _FILTER_REACH, left : right + _FILTER_REACH]
    matrix = chain(shifted(np.eye(2, 3), -left, -top), matrix)
    soft = cv2.GaussianBlur(ink, (5, 5), 1.1)
    if scale > 1.3:
        # The finest ripple is the network's pixel grid, not a stroke.
        ink = cv2.sepFilter2D(ink, -1, _ALL_BUT_FINEST, _ALL_BUT_FINEST)
    lifted = cv2.addWeighted(ink, (1 + sharpness) * _INK_SPAN, soft, -sharpness * _INK_SPAN, _HEADROOM)
    placed = ops.ramp(ops.warp(lifted, matrix, shape, cubic=True), _HEADROOM + 1, _HEADROOM + 255 * _INK_SPAN)

    # Seen closer, graphite breaks up on the paper's tooth. Without that, enlarged shading looks airbrushed.
    reach = _FLAT_TOOTH / min((scale - 1) / 0.7, 1)
    tooth = ops.cached(_tooth(*sheet))[window]
    if reach > _FLAT_TOOTH:
        tooth = ops.ramp(tooth, _FLAT_TOOTH - reach, _FLAT_TOOTH + reach)
    return ops.multiply(placed, tooth, whole=_FLAT_TOOTH)


def tiled(tile: Pixels, height: int, width: int) -> Pixels:
    return np.ascontiguousarray(
        np.tile(tile, (height // len(tile) + 1, width // len(tile) + 1))[:height, :width]
    )


@lru_cache(maxsize=3)
def _tooth(height: int, width: int) -> Pixels:
    """How much graphite each pixel takes: grain, drawn out a little along a right-handed stroke."""
    noise = np.random.default_rng(0).standard_normal((_TOOTH_SIDE, _TOOTH_SIDE), np.float32)
    grain = cv2.GaussianBlur(noise, (0, 0), 0.6) - cv2.GaussianBlur(noise, (0, 0), 2)
    grain += cv2.filter2D(grain, -1, np.diag(np.hanning(11))[::-1] * 0.3)
    tile = cv2.convertScaleAbs((1 + grain / grain.std() * _TOOTH_SPREAD) * _FLAT_TOOTH)
    size = max(1, min(height, width) / _FINEST_TOOTH_UP_TO_PX)
    return tiled(cv2.resize(tile, None, fx=size, fy=size, interpolation=cv2.INTER_CUBIC), height, width)

"""Turning a network's drawing into ink at the output's size."""

from functools import lru_cache

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Window, chain, footprint, scale_of, shifted, transform, warp, zoom
from pencilcam.core.masks import ramp, tiled
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.hatching import hatch, stroke_size
from pencilcam_engines.backends.base import DIRECTION_STEP, Planes
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.packing import without_grid

# Ink is squeezed into the middle of 0..255 while it is enlarged, so that sharpening is not clipped early.
_HEADROOM, _INK_SPAN = 64, 0.5
_SHRUNK_BELOW, _SHARPENED_FROM, _CUBIC_FROM = 0.7, 1.05, 1.7
_FILTER_REACH = 4
_FLAT_GRAIN, _GRAIN_SPREAD, _GRAIN_SIDE = 128, 0.11, 512
# In a larger picture the grain grows too, or it would be lost when the picture is seen whole.
_FINEST_GRAIN_UP_TO_PX = 1080


def lay_strokes(
    drawing: Planes,
    matrix: Matrix,
    sheet: tuple[int, ...],
    window: Window,
    config: RenderConfig,
    eye_distance: float = 0.0,
    lighten: float = 0.0,
) -> Plane:
    """The ink in one `window` of an output of shape `sheet`.

    `matrix` maps the drawing's pixels to the output's. `eye_distance` is that of the head that it belongs
    to or lies beside, if any. `lighten`, from 0 to 1, fades its lines.
    """
    ops, (rows, columns), scale = config.backend.ops, window, scale_of(matrix)
    lines = ramp(drawing.lines, 12 * lighten, 255 + 110 * lighten) if lighten else drawing.lines
    if drawing.tone is None or drawing.direction is None:
        shape = rows.stop - rows.start, columns.stop - columns.start
        placed = _placed(ops, lines, shifted(matrix, columns.start, rows.start), shape)
        return _with_grain(ops, placed, scale, sheet, window) if scale > _SHARPENED_FROM else placed

    # Widened to the strokes' own grid, so that any two windows agree where they overlap.
    step = 2 * stroke_size(sheet)
    (top, bottom), (left, right) = (
        (side.start // step * step, -(-side.stop // step) * step) for side in window
    )
    shape, matrix = (bottom - top, right - left), shifted(matrix, left, top)
    if scale < _SHRUNK_BELOW:
        placed, tone = _placed(ops, lines, matrix, shape), ops.upload(warp(drawing.tone, matrix, shape))
    else:
        # Enlarged only a little, cubic interpolation looks no better under strokes, and is far slower.
        placed = (_placed if scale > _CUBIC_FROM else _placed_quickly)(ops, lines, matrix, shape)
        tone = _placed_quickly(ops, drawing.tone, matrix, shape)
    from_direction = chain(zoom(DIRECTION_STEP, DIRECTION_STEP), matrix)
    x, y = transform(np.array(drawing.shape[::-1]) / 2, matrix)
    ink = hatch(
        ops, config.medium, placed, tone, drawing.direction, from_direction, (x, y), sheet, eye_distance
    )
    return ink[rows.start - top : rows.stop - top, columns.start - left : columns.stop - left]


def _placed_quickly(ops: ImageOps, plane: Pixels, matrix: Matrix, shape: tuple[int, int]) -> Plane:
    """Sharpened by about as much as bilinear interpolation then blurs it."""
    plane, matrix = _needed_part(plane, matrix, shape)
    return ops.warp(cv2.addWeighted(plane, 1.7, cv2.GaussianBlur(plane, (3, 3), 0), -0.7, 0), matrix, shape)


def _needed_part(plane: Pixels, matrix: Matrix, shape: tuple[int, int]) -> tuple[Pixels, Matrix]:
    left, top, right, bottom = footprint(shape, cv2.invertAffineTransform(matrix), plane.shape)
    left, top = max(0, left - _FILTER_REACH), max(0, top - _FILTER_REACH)
    part = plane[top : bottom + _FILTER_REACH, left : right + _FILTER_REACH]
    return part, chain(shifted(np.eye(2, 3), -left, -top), matrix)


def _placed(ops: ImageOps, ink: Pixels, matrix: Matrix, shape: tuple[int, int]) -> Plane:
    """Crisp when enlarged, and still dark when shrunk."""
    scale = scale_of(matrix)
    if scale < _SHRUNK_BELOW:
        return ops.ramp(
            ops.upload(warp(ink, matrix, shape)), 0, 255 / min((_SHRUNK_BELOW / scale) ** 0.4, 1.35)
        )
    if scale <= _SHARPENED_FROM:
        return ops.warp(ink, matrix, shape, cubic=True)

    # Sharpening first and clipping afterwards steepens each stroke's edges at the output's resolution.
    sharpness = min((scale - 1) * 0.9, 1.3)
    ink, matrix = _needed_part(ink, matrix, shape)
    soft = cv2.GaussianBlur(ink, (5, 5), 1.1)
    if scale > 1.3:
        ink = without_grid(ink)
    lifted = cv2.addWeighted(ink, (1 + sharpness) * _INK_SPAN, soft, -sharpness * _INK_SPAN, _HEADROOM)
    return ops.ramp(ops.warp(lifted, matrix, shape, cubic=True), _HEADROOM + 1, _HEADROOM + 255 * _INK_SPAN)


def _with_grain(ops: ImageOps, placed: Plane, scale: float, sheet: tuple[int, ...], window: Window) -> Plane:
    """Without the paper's grain, an artist's enlarged shading looks airbrushed."""
    reach = _FLAT_GRAIN / min((scale - 1) / 0.7, 1)
    grain = ops.cached(_paper_grain(*sheet))[window]
    if reach > _FLAT_GRAIN:
        grain = ops.ramp(grain, _FLAT_GRAIN - reach, _FLAT_GRAIN + reach)
    return ops.multiply(placed, grain, whole=_FLAT_GRAIN)


@lru_cache(maxsize=3)
def _paper_grain(height: int, width: int) -> Pixels:
    """How much graphite each pixel takes: noise, stretched a little along a right-handed stroke."""
    noise = np.random.default_rng(0).standard_normal((_GRAIN_SIDE, _GRAIN_SIDE), np.float32)
    grain = cv2.GaussianBlur(noise, (0, 0), 0.6) - cv2.GaussianBlur(noise, (0, 0), 2)
    grain += cv2.filter2D(grain, -1, np.diag(np.hanning(11))[::-1] * 0.3)
    tile = cv2.convertScaleAbs((1 + grain / grain.std() * _GRAIN_SPREAD) * _FLAT_GRAIN)
    size = max(1, min(height, width) / _FINEST_GRAIN_UP_TO_PX)
    return tiled(cv2.resize(tile, None, fx=size, fy=size, interpolation=cv2.INTER_CUBIC), height, width)

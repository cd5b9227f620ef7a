"""Laying a medium's strokes and grain over lines and tone, at the output's size.

Every step is one look-up in a table, which the CPU and the GPU both do quickly.
"""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Matrix, Window, chain, resizing, zoom
from pencilcam.core.masks import tiled
from pencilcam.pipeline.media import Curve, Medium
from pencilcam.pipeline.stroke_sheets import (
    DIRECTIONS,
    LEVELS_PER_DEVIATION,
    SIDE,
    paper_grain,
    stroke_sheets,
)
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels

SHEET_SIDE_PER_STROKE_SIZE = 1100
# On a smaller head, strokes and grain are fainter, or they would bury the features.
FULL_TEXTURE_FROM_EYE_DISTANCE_PX = 170
# Where nothing gives them a direction, strokes rise to the right, as a right hand's do.
_USUAL_DIRECTION = np.array([-0.05, -0.2])
_CONTRAST_STEPS = _GRAIN_STEPS = 16
_LEVELS = np.linspace(0, 1, 256)


@dataclass(frozen=True)
class _Tables:
    sheets: Pixels  # by direction, row and column
    shade: Pixels  # by contrast, tone and the sheet's level
    ink: Pixels  # by grain, line and shade


def stroke_size(sheet: tuple[int, ...]) -> int:
    """In a larger picture the strokes grow too, or they would be lost when it is seen whole."""
    return max(1, round(min(sheet[:2]) / SHEET_SIDE_PER_STROKE_SIZE))


def hatch(
    ops: ImageOps,
    medium: Medium,
    lines: Plane,
    tone: Plane,
    direction: Pixels,
    matrix: Matrix,
    anchor: tuple[float, float],
    sheet: tuple[int, ...],
    eye_distance: float = 0,
) -> Plane:
    """Ink for a window of an output of shape `sheet`. `lines` and `tone` already fill that window,
    whose edges lie on multiples of twice the `stroke_size`.

    `matrix` maps `direction` to the window. Strokes and grain move with the window's point `anchor`.
    `eye_distance` is that of the head that the ink belongs to or lies beside, in pixels, or 0.
    """
    tables, shape = _tables(medium), tuple(tone.shape)
    size = stroke_size(sheet)
    grid, half = ((shape[0] // step, shape[1] // step) for step in (size, 2 * size))

    # The direction is smooth, so it is looked up at half the size. It turns with the head, twice as fast.
    turn = complex(matrix[0, 0], matrix[1, 0]) ** 2
    rotation = np.array([[turn.real, -turn.imag], [turn.imag, turn.real]]) / abs(turn)
    turned = cv2.transform(direction, np.column_stack([rotation, 128 - rotation.sum(axis=1) * 128]))
    to_half = chain(chain(matrix, resizing(shape, grid)), zoom(0.5, 0.5))
    cos, sin = (ops.warp(plane, to_half, half) for plane in cv2.split(turned))
    sheet_numbers, contrasts = (ops.gather(table, None, sin, cos) for table in _direction_tables())

    rows, columns, grain = map(ops.cached, _paper(medium.grain_size, size, *sheet[:2]))
    on_grid = _anchored(grid, (anchor[0] / size, anchor[1] / size), SIDE)
    strokes = ops.gather(tables.sheets, ops.repeat(sheet_numbers, grid), rows[on_grid], columns[on_grid])
    grain = grain[_anchored(shape, anchor, SIDE * size)]
    if 0 < (roughness := eye_distance / size / FULL_TEXTURE_FROM_EYE_DISTANCE_PX) < 1:
        grain = _softened(ops, grain, (_GRAIN_STEPS - 1) / 2, roughness)
        strokes = _softened(ops, strokes, 128, roughness**0.5)
    if grid != shape:
        strokes = ops.resize(strokes, shape, cubic=True)
    shade = ops.gather(tables.shade, ops.repeat(contrasts, shape), tone, strokes)
    return ops.gather(tables.ink, grain, lines, shade)


def _softened(ops: ImageOps, plane: Plane, middle: float, share: float) -> Plane:
    """With `share` of its contrast about `middle`."""
    return ops.ramp(plane, middle - middle / share, middle + (255 - middle) / share)


def _anchored(shape: tuple[int, ...], anchor: tuple[float, float], period: int) -> Window:
    """The part of a repeating plane that starts a tile at `anchor`. Whole pixels keep strokes sharp."""
    left, top = (-math.floor(place + 0.5) % period for place in anchor)
    return np.s_[top : top + shape[0], left : left + shape[1]]


@lru_cache(maxsize=2)
def _paper(grain_size: float, size: int, height: int, width: int) -> tuple[Pixels, Pixels, Pixels]:
    """Each pixel's row and column within a tile, and its step of grain. All have a tile to spare."""
    rows, columns = np.indices((SIDE, SIDE), np.uint8)
    grid, period = (height // size + 2 + SIDE, width // size + 2 + SIDE), SIDE * size
    grain = cv2.resize(paper_grain(grain_size), (period, period), interpolation=cv2.INTER_CUBIC)
    steps = grain // (256 // _GRAIN_STEPS)
    return (
        tiled(rows, *grid),
        tiled(columns, *grid),
        tiled(steps, grid[0] * size + size, grid[1] * size + size),
    )


@cache
def _direction_tables() -> tuple[Pixels, Pixels]:
    """By the sine and cosine planes' levels: the sheet's number, and the step of contrast."""
    sin, cos = (np.indices((256, 256)) - 128) / 127
    length = np.hypot(cos, sin).clip(0, 1)
    angle = np.arctan2(
        *(part + usual * (1 - length) for part, usual in zip((sin, cos), _USUAL_DIRECTION[::-1], strict=True))
    )
    numbers = np.rint(angle / (2 * np.pi) * DIRECTIONS) % DIRECTIONS
    # A network that is unsure of the direction gives a shorter vector, so full contrast comes early.
    contrasts = np.rint(((length - 0.1) / 0.65).clip(0, 1) * (_CONTRAST_STEPS - 1))
    return numbers.astype(np.uint8)[None], contrasts.astype(np.uint8)[None]


@cache
def _tables(medium: Medium) -> _Tables:
    sheets = stroke_sheets(medium.hatches)
    # Chalk's marks are where the ink, which is darkness, is not.
    deviations = (np.arange(256) - 128) / LEVELS_PER_DEVIATION * (-1 if medium.draws_light else 1)
    shares = np.bincount(sheets[::8].ravel(), minlength=256) / sheets[::8].size
    tones = _curve(medium.tone)
    shade = [
        _spread(tones, deviations * c, shares) for c in np.linspace(*medium.stroke_contrast, _CONTRAST_STEPS)
    ]

    bumps = deviations.reshape(_GRAIN_STEPS, -1).mean(axis=1)
    normal = np.exp(-(bumps**2) / 2)
    grained = _spread(_LEVELS, bumps * medium.grain_contrast, normal / normal.sum()).T
    overlaid = np.rint(255 - 255 * np.outer(1 - _curve(medium.lines), 1 - _LEVELS)).astype(np.uint8)
    return _Tables(sheets, np.stack(shade), np.ascontiguousarray(grained[:, overlaid]))


def _spread(means: NDArray, logits: NDArray, shares: NDArray) -> Pixels:
    """Ink for each of `means` and `logits`, whose mean over the logits' `shares` is the one asked for."""
    offsets = np.linspace(-1, 1, 257) * (8 + abs(logits).max())
    reached = 1 / (1 + np.exp(-offsets[:, None] - logits)) @ shares
    ink = 255 / (1 + np.exp(-np.interp(means, reached, offsets)[:, None] - logits))
    return np.rint(ink).astype(np.uint8)


def _curve(points: Curve) -> NDArray:
    return np.interp(_LEVELS, [x for x, _ in points], [y for _, y in points])

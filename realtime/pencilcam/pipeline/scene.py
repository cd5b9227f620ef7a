"""Drawing bodies and the room, on a small copy of the frame."""

import cv2
import numpy as np

from pencilcam.core.geometry import resizing, warp
from pencilcam.pipeline.layers import Box
from pencilcam.pipeline.temporal import TemporalFilter
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.canvas import SCENE_SHAPES, STRIDE, Pixels, scene_level
from pencilcam_engines.styles import Style

SHORT_SIDE, LONG_SIDE = min(map(min, SCENE_SHAPES)), max(map(max, SCENE_SHAPES))
MOST_ENLARGEMENT = 1.2
TILE_OVERLAP = 2 * STRIDE


def to_scene(frame: Pixels, detail: int = 1) -> Pixels:
    """`frame` at the scale that bodies are drawn at: one canvas, or `detail` canvases each way."""
    height, width = frame.shape[:2]
    fit = min(LONG_SIDE / max(height, width), SHORT_SIDE / min(height, width)) * detail
    rows, columns = (max(4, round(side * min(fit, MOST_ENLARGEMENT))) for side in (height, width))
    return warp(frame, resizing(frame.shape, (rows, columns)), (rows, columns))


class SceneDrawer:
    """Draws only the part of the scene that is wanted, on the smallest canvas that holds it."""

    def __init__(self) -> None:
        self.temporal_filter = TemporalFilter()
        self._canvas: Box = (0, 0, 0, 0)

    def draw(self, backend: Backend, style: Style, grey: Pixels, wanted: Box) -> Pixels:
        """Ink the size of `grey`, which `temporal_filter` has already watched."""
        ink = np.zeros_like(grey)
        if wanted[2]:
            left, top, width, height = self._move_canvas(wanted)
            level = scene_level(grey)
            for y, skip_rows in _tiles(top, height, wanted[1] + wanted[3]):
                for x, skip_columns in _tiles(left, width, wanted[0] + wanted[2]):
                    part = grey[y : y + height, x : x + width]
                    rows, columns = part.shape
                    canvas = cv2.copyMakeBorder(
                        part, 0, height - rows, 0, width - columns, cv2.BORDER_REPLICATE
                    )
                    drawn = backend.draw_scene(style, canvas, level)[skip_rows:rows, skip_columns:columns]
                    ink[y + skip_rows : y + rows, x + skip_columns : x + columns] = drawn
        return self.temporal_filter.steady("ink", ink)

    def _move_canvas(self, wanted: Box) -> Box:
        left, top = wanted[0] // STRIDE * STRIDE, wanted[1] // STRIDE * STRIDE
        right, bottom = wanted[0] + wanted[2], wanted[1] + wanted[3]
        fitting = (shape for shape in SCENE_SHAPES if shape[0] >= bottom - top and shape[1] >= right - left)
        height, width = next(fitting, (SHORT_SIDE, LONG_SIDE))
        old_left, old_top, old_width, old_height = self._canvas
        holds = (
            old_left <= left
            and old_top <= top
            and right <= old_left + old_width
            and bottom <= old_top + old_height
        )
        if not holds or (width, height) != (old_width, old_height):
            # Centred, it will have to move again least soon.
            left, top = (
                max(0, start - max(0, side - (end - start)) // 2 // STRIDE * STRIDE)
                for start, end, side in ((left, right, width), (top, bottom, height))
            )
            self._canvas = left, top, width, height
        return self._canvas


def _tiles(start: int, side: int, end: int) -> list[tuple[int, int]]:
    """Along one axis: where each tile starts, and how much of it the tile before drew better."""
    later = range(start + side - 2 * TILE_OVERLAP, end - 2 * TILE_OVERLAP, side - 2 * TILE_OVERLAP)
    return [(start, 0), *((at, TILE_OVERLAP) for at in later)]

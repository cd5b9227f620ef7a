"""Drawing bodies and the room, on a small copy of the view."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from pencilcam.core.geometry import Box, resizing, warp
from pencilcam.core.masks import ramp, widen
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.people import People
from pencilcam.pipeline.privacy import shows_room
from pencilcam.pipeline.shading import cheek_grey, clothes_tone
from pencilcam.pipeline.temporal import TemporalFilter
from pencilcam.pipeline.view import View
from pencilcam_engines.backends.base import Backend, Planes
from pencilcam_engines.canvas import SCENE_SHAPES, STRIDE, Pixels, scene_level
from pencilcam_engines.styles import Style

SHORT_SIDE, LONG_SIDE = min(map(min, SCENE_SHAPES)), max(map(max, SCENE_SHAPES))
MOST_ENLARGEMENT = 1.2
TILE_OVERLAP = 2 * STRIDE
# A still is drawn in more detail until its largest face has eyes this far apart in the scene.
STILL_EYE_DISTANCE_PX, MOST_DETAIL = 40, 3


@dataclass(frozen=True)
class Scene:
    colour: Pixels  # the view, small
    people: Pixels  # wherever someone may be, at half that size
    matte: Pixels  # the people's exact outline, at any size
    drawing: Planes | None  # the network's, over the whole view, steadied. None if nobody is there
    box: Box  # the part of `colour` that was drawn
    tone: Pixels | None  # the shading on clothes, the size of `colour`
    head_size: float  # the largest eye distance in the view, or 0
    drawn_from: Pixels  # the small view in grey, as it was when `drawing` was made
    age: int = 0  # frames since then


# Given the last scene, this frame's small grey view, and a mask of what shows of it (None for all).
Unchanged = Callable[[Scene, Pixels, Pixels | None], bool]


class SceneDrawer:
    def __init__(self, people: People, still: bool) -> None:
        self._people, self._still = people, still
        self._matte_filter, self._drawing_filter, self._canvas = (
            TemporalFilter(),
            TemporalFilter(),
            SceneCanvas(),
        )
        # These outlast a face, so that clothes look the same while a hand passes over it.
        self._head_size, self._skin = 0.0, 0.0
        self.latest: Scene | None = None

    def draw(self, view: View, config: RenderConfig, now: float, unchanged: Unchanged) -> Scene:
        """The matte is always this frame's. The drawing is the last one, if `unchanged` says that will do."""
        style = config.style
        self._head_size = max((pose.size for pose in view.poses.values()), default=self._head_size)
        colour = to_scene(view.image, self._detail(view) if self._still else 1)
        grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
        self._matte_filter.watch(grey, now)
        matte = self._people.update(view, colour, grey, self._matte_filter, now)
        if config.medium.coloured:  # or sensor noise would flicker in the strokes' hue
            colour = self._matte_filter.steady("colour", colour)

        whole = self._still or config.options.background == "sketch" or shows_room(config.options)
        if self.latest and unchanged(self.latest, grey, None if whole else matte.possible):
            self.latest = replace(
                self.latest, colour=colour, people=matte.possible, matte=matte.alpha, age=self.latest.age + 1
            )
            return self.latest

        box = (0, 0, grey.shape[1], grey.shape[0]) if whole else _box_around(matte.possible, grey.shape)
        drawing = tone = None
        if box[2]:
            self._drawing_filter.watch(grey, now)
            drawing = self._drawing_filter.steady_planes(
                self._canvas.draw(config.backend, style, grey, matte.alpha, box)
            )
        else:
            self._drawing_filter = TemporalFilter()
        if style.shading and self._head_size:
            self._skin = min(
                (cheek_grey(view.image, pose) for pose in view.poses.values()), default=self._skin
            )
            tone = clothes_tone(
                self._matte_filter.steady_source(), matte.alpha, self._skin, style.shading, grey.shape
            )
        self.latest = Scene(colour, matte.possible, matte.alpha, drawing, box, tone, self._head_size, grey)
        return self.latest

    def _detail(self, view: View) -> int:
        eye_distance = max(self._head_size, 1) * LONG_SIDE / max(view.image.shape)
        return int(np.clip(STILL_EYE_DISTANCE_PX // eye_distance, 1, MOST_DETAIL))


def to_scene(frame: Pixels, detail: int = 1) -> Pixels:
    """`frame` at the scale that bodies are drawn at: one canvas, or `detail` canvases each way."""
    height, width = frame.shape[:2]
    fit = min(LONG_SIDE / max(height, width), SHORT_SIDE / min(height, width)) * detail
    rows, columns = (max(4, round(side * min(fit, MOST_ENLARGEMENT))) for side in (height, width))
    return warp(frame, resizing(frame.shape, (rows, columns)), (rows, columns))


def _box_around(people: Pixels, shape: tuple[int, ...]) -> Box:
    left, top, width, height = (2 * side for side in cv2.boundingRect(widen(ramp(people, 60, 61), 4)))
    # A half-size mask of an odd-sized scene stops a pixel short.
    return left, top, width and min(width + 1, shape[1] - left), min(height + 1, shape[0] - top)


class SceneCanvas:
    """Runs the scene network on the smallest canvas that holds a box, or on tiles if none does."""

    def __init__(self) -> None:
        self._place: Box = (0, 0, 0, 0)

    def draw(self, backend: Backend, style: Style, grey: Pixels, people: Pixels, box: Box) -> Planes:
        """The network's planes over the whole of `grey`, bare away from `box`. `people` is a small mask."""
        left, top, width, height = self._move(box)
        level, people, whole = scene_level(grey), cv2.resize(people, grey.shape[::-1]), {}
        for y, skip_rows in _tiles(top, height, box[1] + box[3]):
            for x, skip_columns in _tiles(left, width, box[0] + box[2]):
                parts = [plane[y : y + height, x : x + width] for plane in (grey, people)]
                overhang = (0, height - parts[0].shape[0], 0, width - parts[0].shape[1])
                canvas, mask = (cv2.copyMakeBorder(part, *overhang, cv2.BORDER_REPLICATE) for part in parts)
                for name, tile in backend.draw_scene(style, canvas, level, mask).named().items():
                    step = height // len(tile)
                    if name not in whole:
                        shape = (-(-grey.shape[0] // step), -(-grey.shape[1] // step), *tile.shape[2:])
                        whole[name] = np.full(shape, 128 if name == "direction" else 0, np.uint8)
                    kept = tile[skip_rows // step :, skip_columns // step :]
                    place = whole[name][(y + skip_rows) // step :, (x + skip_columns) // step :]
                    place[: kept.shape[0], : kept.shape[1]] = kept[: place.shape[0], : place.shape[1]]
        return Planes(**whole)

    def _move(self, box: Box) -> Box:
        left, top = box[0] // STRIDE * STRIDE, box[1] // STRIDE * STRIDE
        right, bottom = box[0] + box[2], box[1] + box[3]
        fitting = (shape for shape in SCENE_SHAPES if shape[0] >= bottom - top and shape[1] >= right - left)
        height, width = next(fitting, (SHORT_SIDE, LONG_SIDE))
        old_left, old_top, old_width, old_height = self._place
        holds = (
            old_left <= left
            and old_top <= top
            and right <= old_left + old_width
            and bottom <= old_top + old_height
        )
        if not holds or (width, height) != (old_width, old_height):
            # Centred on the box, so that small moves stay inside it.
            left, top = (
                max(0, start - max(0, side - (end - start)) // 2 // STRIDE * STRIDE)
                for start, end, side in ((left, right, width), (top, bottom, height))
            )
            self._place = left, top, width, height
        return self._place


def _tiles(start: int, side: int, end: int) -> list[tuple[int, int]]:
    """Along one axis: where each tile starts, and how many of its first pixels to leave to the one before."""
    later = range(start + side - 2 * TILE_OVERLAP, end - 2 * TILE_OVERLAP, side - 2 * TILE_OVERLAP)
    return [(start, 0), *((at, TILE_OVERLAP) for at in later)]

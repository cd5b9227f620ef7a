"""Drawing tracked heads, each on its own upright canvas."""

import math
from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cache, cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Matrix, Pose, Window, chain, resizing, shifted, warp, zoom
from pencilcam.core.masks import multiply, ramp
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.temporal import TemporalFilter
from pencilcam.vision.tracker import Track
from pencilcam_engines.backends.base import Crop, HeadDrawing, Planes
from pencilcam_engines.canvas import (
    EYE_CENTRE,
    EYE_DISTANCE,
    FACE,
    HAIR,
    HEAD_HEIGHT,
    HEAD_WIDTH,
    STRIDE,
    Pixels,
    skin_level,
)
from pencilcam_engines.styles import Style

Shape = tuple[int, int]

# A head takes the smallest canvas whose drawing is enlarged by no more than this.
MOST_ENLARGEMENT = 1.15
# A canvas with the eyes this far apart already holds all that a webcam shows, and may be enlarged further.
SHARP_EYE_DISTANCE_PX, MOST_SHARP_ENLARGEMENT = 128, 1.8
# A change of canvas redraws every stroke, so the head must be this much past the limit first.
HYSTERESIS = 1.07
# A face's window: at least this wide, with its middle this far below the eyes, in eye distances.
FACE_WIDTH, FACE_DROP, FACE_MARGIN_PX = 2.3, 0.65, 24
# Places on a head are given on a canvas of this shape, whichever it is drawn on. Its masks are smaller.
_REFERENCE, _SHRINK = (HEAD_HEIGHT, HEAD_WIDTH), 4
_MASK_SHAPE = (HEAD_HEIGHT // _SHRINK, HEAD_WIDTH // _SHRINK)


@dataclass(frozen=True)
class Head:
    photo: Pixels  # the aligned head, on its canvas
    output: HeadDrawing  # the networks'
    drawing: Planes  # `output.fused`, steadied
    outline: Pixels  # mask: this person's face and hair
    pose: Pose
    whole_photo: Pixels  # `photo`, as it was when all of the canvas was last drawn
    face: Window | None = None  # if only this part of the canvas was drawn again
    age: int = 0  # frames since all of it was drawn

    @cached_property
    def from_reference(self) -> Matrix:
        return cv2.invertAffineTransform(self.pose.to_canvas())

    @property
    def from_drawing(self) -> Matrix:
        return chain(resizing(self.drawing.shape, _REFERENCE), self.from_reference)

    @cached_property
    def from_mask(self) -> Matrix:
        return chain(zoom(_SHRINK, _SHRINK), self.from_reference)

    @cached_property
    def own(self) -> Pixels:
        """Mask: `outline`, and always the eyes, nose and mouth."""
        return cv2.max(self.outline, _FEATURES)

    def own_on(self, from_view: Matrix, shape: tuple[int, ...]) -> Pixels:
        """`own`, on another plane."""
        return cv2.warpAffine(self.own, chain(self.from_mask, from_view), shape[::-1])

    def stages(self) -> dict[str, Pixels]:
        """For the debug view."""
        output = self.output
        inks = {"structure": output.structure, "texture": output.texture, "fused": output.fused.ink()}
        return {"aligned": self.photo, "parsing": output.parsing} | inks


def canvas_for(style: Style, pose: Pose, before: tuple[int, ...] | None = None) -> Shape:
    shapes = sorted(style.head_shapes)
    for shape in shapes:
        eyes = EYE_DISTANCE * shape[0] / HEAD_HEIGHT
        limit = eyes * (MOST_ENLARGEMENT if eyes < SHARP_EYE_DISTANCE_PX else MOST_SHARP_ENLARGEMENT)
        if before:
            limit *= HYSTERESIS if shape >= before else 1 / HYSTERESIS
        if pose.size <= limit:
            return shape
    return shapes[-1]


def aligned_photo(frame: Pixels, pose: Pose, canvas: Shape, style: Style) -> Pixels:
    """The head in colour. Networks that draw crops take their detail from those, so theirs is small."""
    if style.draws_crops:
        return warp(frame, pose.to_canvas(), _REFERENCE, _border(frame, pose), cubic_from=math.inf)
    return warp(frame, pose.to_head_canvas(canvas), canvas, _border(frame, pose))


def draw_head(frame: Pixels, pose: Pose, canvas: Shape, config: RenderConfig) -> Head:
    photo = aligned_photo(frame, pose, canvas, config.style)
    output = _run_networks(frame, pose, photo, canvas, np.s_[0 : canvas[0], 0 : canvas[1]], config)
    return Head(photo, output, output.fused, _outline(output), pose, photo)


def redraw_face(frame: Pixels, photo: Pixels, before: Head, face: Window, config: RenderConfig) -> Head:
    """`before`, with the window `face` of its canvas drawn again. `photo` is this frame at its pose."""
    drawn = _run_networks(frame, before.pose, photo, before.drawing.shape, face, config).fused.named()
    planes = {name: plane.copy() for name, plane in before.drawing.named().items()}
    for name, plane in planes.items():
        step = before.drawing.shape[0] // len(plane)
        plane[tuple(slice(side.start // step, side.stop // step) for side in face)] = drawn[name]
    return replace(before, photo=photo, drawing=Planes(**planes), face=face, age=before.age + 1)


def face_window(canvas: tuple[int, ...], style: Style) -> Window | None:
    """The least that holds the eyes and mouth and has one of the style's shapes, if that is not all."""
    eyes, (x, y) = EYE_DISTANCE * canvas[0] / HEAD_HEIGHT, np.multiply(EYE_CENTRE, canvas[0] / HEAD_HEIGHT)
    height, width = next(shape for shape in sorted(style.head_shapes) if shape[1] >= FACE_WIDTH * eyes)
    if not style.draws_crops or height == canvas[0]:
        return None
    top, left = (
        round(start / STRIDE) * STRIDE for start in (y + FACE_DROP * eyes - height / 2, x - width / 2)
    )
    return np.s_[top : top + height, left : left + width]


@cache
def _face_share(canvas: tuple[int, ...], top: int, bottom: int, left: int, right: int) -> NDArray[np.float32]:
    share, margin = np.zeros(canvas, np.float32), FACE_MARGIN_PX
    share[top + margin : bottom - margin, left + margin : right - margin] = 1
    return cv2.resize(
        cv2.blur(share, (margin, margin)), (HEAD_WIDTH // 2, HEAD_HEIGHT // 2), interpolation=cv2.INTER_AREA
    )


def face_share(canvas: tuple[int, ...], face: Window) -> NDArray[np.float32]:
    """A half-size mask, 0..1. It stops short of the window's edge, where the networks see too little."""
    return _face_share(canvas, face[0].start, face[0].stop, face[1].start, face[1].stop)


def _run_networks(
    frame: Pixels, pose: Pose, photo: Pixels, canvas: tuple[int, ...], window: Window, config: RenderConfig
) -> HeadDrawing:
    level, crop = skin_level(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)), None
    if config.style.draws_crops:
        (rows, columns), grey = window, cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        matrix = shifted(pose.to_head_canvas(canvas), columns.start, rows.start)
        shape = rows.stop - rows.start, columns.stop - columns.start
        crop = Crop(
            warp(grey, matrix, shape, _border(frame, pose), cubic_from=1.5), canvas, rows.start, columns.start
        )
    return config.backend.draw_head(config.style, photo, level, crop)


def _border(frame: Pixels, pose: Pose) -> int:
    """The networks have never seen half a face, so one at the frame's side is completed by mirroring."""
    cut_off = min(pose.x, frame.shape[1] - pose.x) < 0.6 * pose.size
    return cv2.BORDER_REFLECT if cut_off else cv2.BORDER_REPLICATE


def _outline(output: HeadDrawing) -> Pixels:
    head = cv2.resize(cv2.add(output.parsing[FACE], output.parsing[HAIR]), _MASK_SHAPE[::-1])
    return multiply(ramp(head, 110, 220), INSIDE_RIM)


class Heads:
    """Each track's latest drawing. Two threads may work on different tracks at once."""

    def __init__(self) -> None:
        self._latest: dict[Track, Head] = {}
        self._filters: dict[Track, TemporalFilter] = {}

    def keep(self, tracks: Container[Track]) -> None:
        for track in [track for track in self._latest if track not in tracks]:
            del self._latest[track], self._filters[track]

    def canvas(self, track: Track, pose: Pose, style: Style) -> Shape:
        before = self._latest.get(track)
        return canvas_for(style, pose, before.drawing.shape if before else None)

    def latest(self, track: Track) -> Head | None:
        return self._latest.get(track)

    def held(self, track: Track, pose: Pose) -> Head | None:
        """The latest drawing, if there is one, moved to `pose`."""
        before = self._latest.get(track)
        return replace(before, pose=pose, face=None) if before else None

    def steady(self, track: Track, head: Head, now: float) -> Head:
        before = self._latest.get(track)
        if not before or before.drawing.shape != head.drawing.shape:
            self._filters[track] = TemporalFilter()
        over_time = self._filters[track]
        within = face_share(head.drawing.shape, head.face) if head.face else None
        over_time.watch(cv2.cvtColor(head.photo, cv2.COLOR_BGR2GRAY), now, within)
        drawing, outline = (
            over_time.steady_planes(head.drawing),
            over_time.steady("outline", head.outline),
        )
        self._latest[track] = replace(head, drawing=drawing, outline=outline)
        return self._latest[track]


def soft_ellipse(centre_y: float, radii: tuple[float, float], squareness: float, feather: float) -> Pixels:
    """A head's mask, from lengths on the reference canvas. `squareness` is 2 for a true ellipse."""
    rows, columns = (np.indices(_MASK_SHAPE) + 0.5) * _SHRINK
    offsets = np.abs([(columns - EYE_CENTRE[0]) / radii[0], (rows - centre_y) / radii[1]])
    return (((1 - np.linalg.norm(offsets, squareness, axis=0)) / feather).clip(0, 1) * 255).astype(np.uint8)


_FEATURES = soft_ellipse(EYE_CENTRE[1] + 22, (62, 84), squareness=2, feather=0.25)
INSIDE_RIM = soft_ellipse(
    HEAD_HEIGHT / 2, (HEAD_WIDTH / 2 - 2, HEAD_HEIGHT / 2 - 2), squareness=6, feather=0.12
)

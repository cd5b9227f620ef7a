"""Drawing tracked heads, each on its own upright canvas."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Pose, chain, resizing, warp, zoom
from pencilcam.core.masks import multiply, ramp
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.temporal import TemporalFilter
from pencilcam.vision.tracker import Track
from pencilcam_engines.backends.base import HeadDrawing, Planes
from pencilcam_engines.canvas import (
    EYE_CENTRE,
    EYE_DISTANCE,
    FACE,
    HAIR,
    HEAD_HEIGHT,
    HEAD_WIDTH,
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


def canvas_for(style: Style, pose: Pose, before: Shape | None = None) -> Shape:
    shapes = sorted(style.head_shapes)
    for shape in shapes:
        eyes = EYE_DISTANCE * shape[0] / HEAD_HEIGHT
        limit = eyes * (MOST_ENLARGEMENT if eyes < SHARP_EYE_DISTANCE_PX else MOST_SHARP_ENLARGEMENT)
        if before:
            limit *= HYSTERESIS if shape >= before else 1 / HYSTERESIS
        if pose.size <= limit:
            return shape
    return shapes[-1]


def draw_head(frame: Pixels, pose: Pose, canvas: Shape, config: RenderConfig) -> Head:
    # The networks have never seen half a face, so one at the frame's side is completed by mirroring.
    cut_off = min(pose.x, frame.shape[1] - pose.x) < 0.6 * pose.size
    border = cv2.BORDER_REFLECT if cut_off else cv2.BORDER_REPLICATE
    photo = warp(frame, pose.to_head_canvas(canvas), canvas, border)
    level = skin_level(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY))
    output = config.backend.draw_head(config.style, photo, level)
    outline = ramp(
        cv2.resize(cv2.add(output.parsing[FACE], output.parsing[HAIR]), _MASK_SHAPE[::-1]), 110, 220
    )
    return Head(photo, output, output.fused, multiply(outline, INSIDE_RIM), pose)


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
        return canvas_for(style, pose, before.photo.shape[:2] if before else None)

    def held(self, track: Track, pose: Pose) -> Head | None:
        """The latest drawing, if there is one, moved to `pose`."""
        before = self._latest.get(track)
        return replace(before, pose=pose) if before else None

    def steady(self, track: Track, head: Head, now: float) -> Head:
        before = self._latest.get(track)
        if not before or before.photo.shape != head.photo.shape:
            self._filters[track] = TemporalFilter()
        over_time = self._filters[track]
        over_time.watch(cv2.cvtColor(head.photo, cv2.COLOR_BGR2GRAY), now)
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

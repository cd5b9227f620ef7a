"""Drawing tracked heads, each on its own upright canvas."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Pose, chain, resizing, warp, zoom
from pencilcam.pipeline.layers import multiply, ramp
from pencilcam.pipeline.portrait import View
from pencilcam.pipeline.temporal import TemporalFilter
from pencilcam.pipeline.workshop import Models, RenderConfig
from pencilcam.vision.tracker import Track
from pencilcam_engines.backends.base import HeadDrawing
from pencilcam_engines.canvas import (
    BACKGROUND,
    EYE_CENTRE,
    EYE_DISTANCE,
    HEAD_HEIGHT,
    HEAD_WIDTH,
    LARGE_HEAD,
    SMALL_HEAD,
    Pixels,
    skin_level,
)
from pencilcam_engines.styles import Style

# How far the small canvas may be enlarged: hardly at all, unless there are this many heads to draw.
LONE_ENLARGEMENT, CROWD_ENLARGEMENT, CROWD = 1.02, 1.4, 4
HYSTERESIS = 1.07
_SMALL_EYE_DISTANCE = EYE_DISTANCE * SMALL_HEAD[0] / HEAD_HEIGHT
# Masks are kept at the size of P-Net's output for the large canvas.
_SHRINK = 4
_MASK_SHAPE = (HEAD_HEIGHT // _SHRINK, HEAD_WIDTH // _SHRINK)


@dataclass(frozen=True)
class Head:
    photo: Pixels
    drawing: HeadDrawing
    ink: Pixels  # the fused drawing, steadied
    outline: Pixels  # mask: this person's face and hair
    pose: Pose

    @cached_property
    def from_canvas(self) -> Matrix:
        """From the large canvas, whichever the head was drawn on."""
        return cv2.invertAffineTransform(self.pose.to_canvas())

    @property
    def from_ink(self) -> Matrix:
        return chain(resizing(self.ink.shape, LARGE_HEAD), self.from_canvas)

    @cached_property
    def from_mask(self) -> Matrix:
        return chain(zoom(_SHRINK, _SHRINK), self.from_canvas)

    @cached_property
    def own(self) -> Pixels:
        return cv2.max(self.outline, _CORE)

    @property
    def freehand(self) -> bool:
        """The small canvas learnt from drawings as they were drawn, and the large from ones bent to fit."""
        return self.ink.shape == SMALL_HEAD

    def placed(self, mask: Pixels, from_view: Matrix, shape: tuple[int, ...]) -> Pixels:
        """One of this head's masks, on another plane."""
        return cv2.warpAffine(mask, chain(self.from_mask, from_view), shape[::-1])


class Heads:
    """Each track's latest drawing. Two threads may draw different tracks at once."""

    def __init__(self, workshop: Models) -> None:
        self._workshop = workshop
        self._latest: dict[Track, tuple[Head, TemporalFilter]] = {}

    def keep(self, tracks: Container[Track]) -> None:
        self._latest = {track: latest for track, latest in self._latest.items() if track in tracks}

    def draw(self, track: Track, view: View, look: RenderConfig, now: float, hold: bool = False) -> Head:
        """With `hold`, its last drawing only moves to where the head now is."""
        pose, (before, temporal_filter) = view.poses[track], self._latest.get(track, (None, TemporalFilter()))
        if before and hold:
            return replace(before, pose=pose)
        shape = canvas_for(look.style, pose, len(view.poses), before)
        if before and before.ink.shape != shape:
            temporal_filter = TemporalFilter()
        with self._workshop.timed("heads"):
            head = _draw(look, view.image, pose, shape, temporal_filter, now)
        self._latest[track] = head, temporal_filter
        return head


def canvas_for(style: Style, pose: Pose, head_count: int, before: Head | None) -> tuple[int, int]:
    most = _SMALL_EYE_DISTANCE * (CROWD_ENLARGEMENT if head_count >= CROWD else LONE_ENLARGEMENT)
    if before:  # a change redraws every stroke, so it waits until it is clearly due
        most *= HYSTERESIS if before.ink.shape == SMALL_HEAD else 1 / HYSTERESIS
    return SMALL_HEAD if pose.size <= most and SMALL_HEAD in style.head_shapes else LARGE_HEAD


def _draw(
    look: RenderConfig,
    frame: Pixels,
    pose: Pose,
    shape: tuple[int, int],
    temporal_filter: TemporalFilter,
    now: float,
) -> Head:
    # Half a face, mirrored at the frame's side, is a face that the networks know.
    cut_off = min(pose.x, frame.shape[1] - pose.x) < 0.6 * pose.size
    border = cv2.BORDER_REFLECT if cut_off else cv2.BORDER_REPLICATE
    photo = warp(frame, pose.to_head_canvas(shape), shape, border)
    grey = cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)
    drawing = look.backend.draw_head(look.style, photo, skin_level(grey))
    temporal_filter.watch(grey, now)
    outline = ramp(cv2.resize(~drawing.parsing[BACKGROUND], _MASK_SHAPE[::-1]), 110, 220)
    ink, outline = (
        temporal_filter.steady("ink", drawing.fused),
        temporal_filter.steady("outline", multiply(outline, REACH)),
    )
    return Head(photo, drawing, ink, outline, pose)


def feathered(centre_y: float, radii: tuple[float, float], squareness: float, feather: float) -> Pixels:
    rows, columns = (np.indices(_MASK_SHAPE) + 0.5) * _SHRINK
    offsets = np.abs([(columns - EYE_CENTRE[0]) / radii[0], (rows - centre_y) / radii[1]])
    return (((1 - np.linalg.norm(offsets, squareness, axis=0)) / feather).clip(0, 1) * 255).astype(np.uint8)


# Eyes, nose and mouth, which are this person's whatever P-Net says.
_CORE = feathered(EYE_CENTRE[1] + 22, (62, 84), squareness=2, feather=0.25)
# Everything but the canvas's rim.
REACH = feathered(HEAD_HEIGHT / 2, (HEAD_WIDTH / 2 - 2, HEAD_HEIGHT / 2 - 2), squareness=6, feather=0.12)

"""Joining the strokes of the scene and of each head into one sheet of ink, at the output's size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from pencilcam.core.frame import Drawing
from pencilcam.core.geometry import Window, resizing, scale_of, shifted, window_of
from pencilcam.core.masks import multiply, widen
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.heads import INSIDE_RIM, Head, soft_ellipse
from pencilcam.pipeline.scene import Scene
from pencilcam.pipeline.shading import darkened, with_tone
from pencilcam.pipeline.strokes import lay_strokes
from pencilcam_engines.backends.image_ops import Plane
from pencilcam_engines.canvas import EYE_CENTRE, EYE_DISTANCE

APART_EYE_DISTANCES = 7  # the canvases of heads this far apart do not overlap
HAIR_MARGIN = 5  # pixels of a head's mask
# The head's network draws collars better than the scene's does.
_COLLAR = soft_ellipse(EYE_CENTRE[1] + 150, (135, 85), squareness=3, feather=0.2)


@dataclass(frozen=True)
class Patch:
    """The strokes of the scene or of one head, in a window of the output."""

    drawing: Drawing
    window: Window
    ink: Plane
    share: Plane | None = None  # how far a head's `ink` replaces what is under it


def scene_ink(
    scene: Scene, shape: tuple[int, ...], config: RenderConfig, before: Patch | None
) -> Patch | None:
    window = window_of(scene.box, resizing(scene.colour.shape, shape), shape)
    if not window or scene.drawing is None:
        return None
    if before and before.drawing.planes is scene.drawing:
        return before
    drawing = scene.drawing if scene.tone is None else darkened(scene.drawing, scene.tone)
    # Beside small heads, the scene's strokes would look like blots.
    lighten = _coarseness(scene, scene.head_size, shape) if scene.head_size else 0
    matrix = resizing(drawing.shape, shape)
    ink = lay_strokes(drawing, matrix, shape, window, config, scene.head_size, lighten)
    return Patch(Drawing(scene.drawing, matrix), window, ink)


def head_ink(
    head: Head,
    heads: Iterable[Head],
    scene: Scene,
    shape: tuple[int, ...],
    config: RenderConfig,
    before: Patch | None,
) -> Patch | None:
    """None if the head is wholly out of view. It keeps off the faces and hair of the other `heads`."""
    if head.face and before and np.array_equal(before.drawing.matrix, head.from_drawing):
        return _with_new_face(before, head, head.face, shape, config)
    # A head network that shades no clothes leaves hats and hands to the scene, unless that is too coarse.
    rest = 1 if head.drawing.tone is not None else _coarseness(scene, head.pose.size, shape)
    share = cv2.max(cv2.blur(widen(head.outline, HAIR_MARGIN), (5, 5)), _COLLAR)
    share = multiply(cv2.max(share, 255 * rest), INSIDE_RIM)
    to_mask = cv2.invertAffineTransform(head.from_mask)
    for other in heads:
        if other is not head and other.pose.distance(head.pose) < APART_EYE_DISTANCES:
            share = cv2.subtract(share, cv2.subtract(other.own_on(to_mask, share.shape), head.own))
    if not (window := window_of(cv2.boundingRect(share), head.from_mask, shape)):
        return None
    drawing = head.drawing if scene.tone is None else with_tone(head, scene.tone, shape)
    ink = lay_strokes(drawing, head.from_drawing, shape, window, config, head.pose.size)
    to_window = shifted(head.from_mask, window[1].start, window[0].start)
    in_window = config.backend.ops.warp(share, to_window, tuple(ink.shape[:2]))
    return Patch(Drawing(head.drawing, head.from_drawing, share), window, ink, in_window)


def _with_new_face(
    before: Patch, head: Head, face: Window, shape: tuple[int, ...], config: RenderConfig
) -> Patch:
    (rows, columns), (top, left) = face, (side.start for side in before.window)
    box = columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start
    ink = config.backend.ops.copy(before.ink)
    if part := window_of(box, shifted(head.from_drawing, left, top), tuple(ink.shape)):
        window = np.s_[top + part[0].start : top + part[0].stop, left + part[1].start : left + part[1].stop]
        ink[part] = lay_strokes(head.drawing, head.from_drawing, shape, window, config, head.pose.size)
    return replace(before, drawing=replace(before.drawing, planes=head.drawing), ink=ink)


def joined(
    patches: Sequence[Patch | None], shape: tuple[int, ...], config: RenderConfig
) -> tuple[Plane, tuple[Drawing, ...]]:
    """One sheet with the patches laid on it in order, and the drawings that they were made from."""
    ops, sheet = config.backend.ops, config.backend.ops.blank(shape)
    for patch in filter(None, patches):
        under = sheet[patch.window]
        sheet[patch.window] = patch.ink if patch.share is None else ops.over(patch.ink, under, patch.share)
    return sheet, tuple(patch.drawing for patch in patches if patch)


def _coarseness(scene: Scene, head_size: float, shape: tuple[int, ...]) -> float:
    """0 while the scene's strokes are at most twice as thick as a head's, rising to 1 at three times."""
    enlargement = scale_of(resizing(scene.colour.shape, shape))
    return min(max(enlargement / (head_size / EYE_DISTANCE) - 2, 0), 1)

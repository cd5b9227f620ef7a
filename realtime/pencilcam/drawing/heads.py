"""Drawing one tracked head, and feathering it over the scene."""

from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.drawing.layers import place_ink, ramp, scaled, widen, window_of
from pencilcam.drawing.steady import Steadier
from pencilcam.vision.pose import Matrix, Pose, chain, cut, scale_of, shifted, zoom
from pencilcam_engines.backends.base import Backend, HeadDrawing
from pencilcam_engines.backends.easel import Easel, Plane
from pencilcam_engines.canvas import BACKGROUND, EYE_CENTRE, HEAD_HEIGHT, HEAD_WIDTH, Pixels, skin_level
from pencilcam_engines.styles import Style

# Masks are kept at the size of P-Net's output.
_SHRINK = 4
_MASK_SHAPE = (HEAD_HEIGHT // _SHRINK, HEAD_WIDTH // _SHRINK)


@dataclass(frozen=True)
class Head:
    photo: Pixels
    drawing: HeadDrawing
    ink: Pixels  # the fused drawing, steadied
    outline: Pixels  # mask: this person's face and hair
    from_canvas: Matrix

    @property
    def from_mask(self) -> Matrix:
        return chain(zoom(_SHRINK, _SHRINK), self.from_canvas)

    @property
    def own(self) -> Pixels:
        return cv2.max(self.outline, _CORE)

    def mask(self, from_view: Matrix, shape: tuple[int, ...]) -> Pixels:
        return cv2.warpAffine(self.own, chain(self.from_mask, from_view), shape[::-1])


def farness(head_enlargement: float, scene_enlargement: float) -> float:
    """0 where the scene's strokes match a head's, up to 1 where they are three times as thick."""
    return min(max(scene_enlargement / head_enlargement - 2, 0), 1)


def draw_head(
    backend: Backend, style: Style, frame: Pixels, pose: Pose, steadier: Steadier, now: float
) -> Head:
    matrix = pose.to_canvas()
    # Half a face, mirrored at the frame's side, is a face that the networks know.
    cut_off = min(pose.x, frame.shape[1] - pose.x) < 0.6 * pose.size
    photo = cut(frame, matrix, border=cv2.BORDER_REFLECT if cut_off else cv2.BORDER_REPLICATE)
    grey = cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)
    drawing = backend.draw_head(style, photo, skin_level(grey))
    steadier.watch(grey, now)
    outline = ramp(cv2.bitwise_not(drawing.parsing[BACKGROUND]), 110, 220)
    ink, outline = steadier.steady("ink", drawing.fused), steadier.steady("outline", scaled(outline, _REACH))
    return Head(photo, drawing, ink, outline, cv2.invertAffineTransform(matrix))


def lay_heads(easel: Easel, ink: Plane, heads: list[Head], scene_enlargement: float) -> None:
    """Feather the heads over the scene's `ink`, in place. The nearest goes on top."""
    for head in heads:
        # What P-Net takes for neither face nor hair (a hat, a hand) is left to the scene, unless that
        # is too coarse for this person.
        share = cv2.max(cv2.blur(widen(head.outline, 4), (7, 7)), _COLLAR)
        share = scaled(cv2.max(share, 255 * farness(scale_of(head.from_canvas), scene_enlargement)), _REACH)
        for other in heads:
            if other is not head:
                theirs = other.mask(cv2.invertAffineTransform(head.from_mask), share.shape)
                share = cv2.subtract(share, cv2.subtract(theirs, head.own))
        if window := window_of(cv2.boundingRect(share), head.from_mask, tuple(ink.shape)):
            placed = place_ink(easel, head.ink, head.from_canvas, tuple(ink.shape), window)
            to_window = shifted(head.from_mask, window[1].start, window[0].start)
            ink[window] = easel.over(placed, ink[window], easel.warp(share, to_window, tuple(placed.shape)))


def _feathered(centre_y: float, radii: tuple[float, float], squareness: float, feather: float) -> Pixels:
    rows, columns = (np.indices(_MASK_SHAPE) + 0.5) * _SHRINK
    offsets = np.abs([(columns - EYE_CENTRE[0]) / radii[0], (rows - centre_y) / radii[1]])
    return (((1 - np.linalg.norm(offsets, squareness, axis=0)) / feather).clip(0, 1) * 255).astype(np.uint8)


# Eyes, nose and mouth, which are this person's whatever P-Net says.
_CORE = _feathered(EYE_CENTRE[1] + 22, (62, 84), squareness=2, feather=0.25)
# The artists drew many collars, and the scene's tracings cannot match them.
_COLLAR = _feathered(EYE_CENTRE[1] + 150, (135, 85), squareness=3, feather=0.2)
# Everything but the canvas's rim.
_REACH = _feathered(HEAD_HEIGHT / 2, (HEAD_WIDTH / 2 - 2, HEAD_HEIGHT / 2 - 2), squareness=6, feather=0.12)

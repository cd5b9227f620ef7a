"""Enlarging a drawn head, and feathering it over the scene."""

from dataclasses import dataclass

import cv2

from pencilcam.core.geometry import resizing, scale_of, shifted
from pencilcam.pipeline.bodies import Scene
from pencilcam.pipeline.heads import REACH, Head, feathered
from pencilcam.pipeline.layers import Window, farness, multiply, place_ink, widen, window_of
from pencilcam.pipeline.shading import with_tone
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import EYE_CENTRE, Pixels

APART_EYE_DISTANCES = 7  # so far apart, two canvases do not meet
FRINGE = 3  # pixels of a head's mask
# The artists drew many collars, and the scene's tracings cannot match them.
_COLLAR = feathered(EYE_CENTRE[1] + 150, (135, 85), squareness=3, feather=0.2)


@dataclass(frozen=True)
class Patch:
    head: Head
    share: Pixels  # a mask on the head's canvas: where its ink takes the place of the scene's
    fringe: Pixels | None  # a mask like the scene's: where its ink shows even off the person
    window: Window
    ink: Plane  # at full size

    def lay(self, ops: ImageOps, sheet: Plane, heads: list[Head]) -> None:
        """In place, and keeping off the faces and hair of the other `heads`."""
        head, share, (rows, columns) = self.head, self.share, self.window
        to_mask = cv2.invertAffineTransform(head.from_mask)
        for other in heads:
            if other is not head and other.pose.distance(head.pose) < APART_EYE_DISTANCES:
                share = cv2.subtract(
                    share, cv2.subtract(other.placed(other.own, to_mask, share.shape), head.own)
                )
        in_full = ops.warp(share, shifted(head.from_mask, columns.start, rows.start), tuple(self.ink.shape))
        sheet[self.window] = ops.over(self.ink, sheet[self.window], in_full)


def patch_of(ops: ImageOps, head: Head, scene: Scene) -> Patch | None:
    """None if the head is wholly out of view."""
    sheet = tuple(scene.ink.shape)
    # What P-Net takes for neither face nor hair (a hat, a hand) is left to the scene, unless that
    # is too coarse for this person.
    share = cv2.max(cv2.blur(widen(head.outline, FRINGE + 2), (5, 5)), _COLLAR)
    far = farness(scale_of(head.from_canvas), sheet[1] / scene.colour.shape[1])
    share = multiply(cv2.max(share, 255 * far), REACH)
    if not (window := window_of(cv2.boundingRect(share), head.from_mask, sheet)):
        return None
    ink = head.ink if scene.tone is None else with_tone(head, scene.tone, sheet)
    return Patch(head, share, _fringe(head, scene), window, place_ink(ops, ink, head.from_ink, sheet, window))


def _fringe(head: Head, scene: Scene) -> Pixels | None:
    """Room for the outline and stray hairs, which freehand work puts outside the head."""
    if not head.freehand:
        return None
    fringe, shape = cv2.blur(widen(head.outline, FRINGE), (3, 3)), scene.people.shape
    return head.placed(fringe, resizing(tuple(scene.ink.shape), shape), shape)

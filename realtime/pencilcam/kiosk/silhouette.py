"""What the person segmenter can tell the booth: whether a body is still there, and how large its head is."""

from dataclasses import replace

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, warp
from pencilcam.vision.segmenter import SIDE, Segmenter
from pencilcam_engines.canvas import Pixels

# The close-up that is segmented. Lengths in this file are in eye distances.
EYES_PX, UNIT_PX = (SIDE // 2, 100), 20
# Head and chest: half the width, and the reach above and below the eyes.
HALF_WIDTH, ABOVE, BELOW = 1, 1, 3
OCCUPIED = 0.6
# The least and the most that a head is taken to reach above the eyes, and to each side.
CROWN_RANGE, SIDE_RANGE = (1.7, 3.6), (1.3, 3.2)


def follow_body(segmenter: Segmenter, frame: Pixels, place: Pose) -> Pose | None:
    """Where the head and chest that were at `place` are now, up to one eye distance aside, if anywhere."""
    x, y = EYES_PX
    columns = _mask(segmenter, frame, place)[y - ABOVE * UNIT_PX : y + BELOW * UNIT_PX].mean(axis=0) / 255
    filled = cv2.blur(columns[None], (2 * HALF_WIDTH * UNIT_PX + 1, 1))[0, x - UNIT_PX : x + UNIT_PX + 1]
    steps = np.linspace(-1, 1, len(filled))
    best = np.argmax(filled - 0.1 * np.abs(steps))  # of equals, the nearest
    return replace(place, x=place.x + steps[best] * place.size) if filled[best] > OCCUPIED else None


def head_extent(segmenter: Segmenter, frame: Pixels, pose: Pose) -> tuple[float, float]:
    """How far a head, its hair and its hat reach above the eyes, and to each side."""
    (x, y), mask = EYES_PX, _mask(segmenter, frame, pose) > 127

    def reach(outwards: Pixels) -> float:
        return np.cumprod(outwards).sum() / UNIT_PX

    crown = reach(mask[y::-1, x - UNIT_PX : x + UNIT_PX].any(axis=1))
    across = mask[y - UNIT_PX : y + UNIT_PX].any(axis=0)
    side = min(reach(across[x::-1]), reach(across[x:]))  # the longer may run on into a neighbour
    return float(np.clip(crown, *CROWN_RANGE)), float(np.clip(side, *SIDE_RANGE))


def _mask(segmenter: Segmenter, frame: Pixels, pose: Pose) -> Pixels:
    # Bodies stay upright however the head rolls.
    return segmenter.person(warp(frame, replace(pose, roll=0).to_canvas(EYES_PX, UNIT_PX), (SIDE, SIDE)))

"""The fixed shapes that the networks draw on, and the light level that goes with each."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
MAX_MEGAPIXELS, MAX_SIDE = 120, 32000  # of any picture; OpenCV's warps index with 16 bits

# An aligned head: 4:5, upright, with room for hair and shoulders.
HEAD_HEIGHT, HEAD_WIDTH = 400, 320
EYE_DISTANCE = 64
EYE_CENTRE = (160, 176)  # x, y
# Places on a head are given on that canvas. A head with few pixels is drawn on a smaller copy of it.
HEAD_SHAPES = LARGE_HEAD, SMALL_HEAD = (HEAD_HEIGHT, HEAD_WIDTH), (320, 256)
# The styles that are learnt from a renderer have canvases with the eyes 64, 90, 128 and 192 px apart.
RENDERED_HEAD_SHAPES = (LARGE_HEAD, (560, 448), (800, 640), (1200, 960))

# Bodies and rooms, as (height, width), smallest first.
SCENE_SHAPES = ((384, 384), (384, 512), (512, 384), (384, 640), (640, 384))
# A scene moved by a multiple of this many pixels is drawn the same.
STRIDE = 16

BACKGROUND, FACE, HAIR = range(3)

_CHEEKS = (EYE_CENTRE[1], EYE_CENTRE[1] + 56, EYE_CENTRE[0] - 40, EYE_CENTRE[0] + 40)


def skin_level(grey_head: Pixels) -> float:
    """The grey of the skin. Heads are drawn relative to it, so exposure and skin tone drop out."""
    top, bottom, left, right = (edge * len(grey_head) // HEAD_HEIGHT for edge in _CHEEKS)
    return float(grey_head[top:bottom:2, left:right:2].mean())


def canvas_scale(height: float) -> float:
    """How the rendered BFCN is told the size of a head: 0.5 with the eyes 128 px apart."""
    return height / (4 * HEAD_HEIGHT)


def scene_level(grey_scene: Pixels) -> float:
    return float(grey_scene[::8, ::8].mean())

"""A light tone on dark clothes and hats, for styles whose drawing is one plane of ink with none."""

from functools import lru_cache

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, chain, resizing, warp
from pencilcam.core.masks import multiply, ramp
from pencilcam.pipeline.heads import Head
from pencilcam_engines.backends.base import Planes
from pencilcam_engines.canvas import Pixels

# As shares of the darkest skin in view, so that hands and arms stay bare on anyone.
SHADED_BELOW, FULLY_SHADED_AT = 0.65, 0.15
_EVEN, _STROKE_PX = 128, 35


def cheek_grey(image: Pixels, pose: Pose) -> float:
    return cv2.cvtColor(warp(image, pose.to_canvas((25, 0), 40), (35, 50)), cv2.COLOR_BGR2GRAY).mean()


def clothes_tone(
    grey: Pixels, people: Pixels, skin: float, strength: float, shape: tuple[int, ...]
) -> Pixels:
    """Ink of `shape`, from smaller planes. It keeps inside the outline."""
    dark = cv2.bitwise_not(ramp(grey, skin * FULLY_SHADED_AT, skin * SHADED_BELOW + 1))
    clothes = ramp(cv2.resize(cv2.blur(people, (3, 3)), grey.shape[::-1]), 150, 235)
    tone = cv2.resize(multiply(cv2.convertScaleAbs(dark, alpha=strength), clothes), shape[::-1])
    return multiply(tone, _hatching(*shape), whole=_EVEN)


def with_tone(head: Head, tone: Pixels, view_shape: tuple[int, ...]) -> Planes:
    """The head's ink with the tone carried on over it, but for the face and hair, which have their own."""
    size, flags = head.drawing.shape[::-1], cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    to_scene = chain(head.from_drawing, resizing(view_shape, tone.shape))
    on_canvas = cv2.warpAffine(tone, to_scene, size, None, flags, cv2.BORDER_REPLICATE)
    return darkened(head.drawing, multiply(on_canvas, cv2.resize(~head.own, size)))


def darkened(drawing: Planes, tone: Pixels) -> Planes:
    return Planes(Planes(drawing.lines, tone).ink())


@lru_cache(maxsize=2)
def _hatching(height: int, width: int) -> Pixels:
    """Long diagonal strokes around _EVEN. They belong to the paper, so they never shimmer."""
    noise = np.random.default_rng(1).standard_normal((height, width), np.float32)
    strokes = cv2.filter2D(noise, -1, np.diag(np.hanning(_STROKE_PX))[::-1], borderType=cv2.BORDER_CONSTANT)
    strokes = cv2.GaussianBlur(strokes, (0, 0), 0.7) - cv2.GaussianBlur(strokes, (0, 0), 2.2)
    return cv2.convertScaleAbs((1 + 0.6 * np.tanh(strokes / strokes.std() * 0.7)) * _EVEN)

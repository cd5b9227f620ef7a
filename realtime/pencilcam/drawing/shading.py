"""A light tone on dark clothes and hats, which the networks draw in line only."""

from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np

from pencilcam.drawing.composite import Scene
from pencilcam.drawing.heads import Head
from pencilcam.drawing.layers import ramp, scaled
from pencilcam.vision.pose import Matrix, chain
from pencilcam_engines.canvas import Pixels

# As shares of the darkest skin in view, so that hands and arms stay bare on anyone.
SHADED_BELOW, FULLY_SHADED_AT = 0.65, 0.15
_EVEN, _STROKE_PX = 128, 35


def shaded(
    scene: Scene, heads: list[Head], on_heads: Pixels, to_scene: Matrix, strength: float
) -> tuple[Scene, list[Head]]:
    """The tone keeps inside the outline, and off faces and hair, which have their own."""
    skin = min(head.skin for head in heads)
    dark = cv2.bitwise_not(ramp(scene.steady_grey, skin * FULLY_SHADED_AT, skin * SHADED_BELOW + 1))
    clothes = cv2.subtract(ramp(cv2.blur(scene.people, (5, 5)), 150, 235), on_heads)
    tone = scaled(cv2.resize(cv2.convertScaleAbs(dark, alpha=strength), clothes.shape[::-1]), clothes)
    tone = scaled(tone, _hatching(*tone.shape), whole=_EVEN)

    def on_canvas(head: Head) -> Pixels:
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(
            tone, chain(head.from_canvas, to_scene), head.ink.shape[::-1], None, flags, cv2.BORDER_REPLICATE
        )

    heads = [replace(head, ink=_over(head.ink, on_canvas(head))) for head in heads]
    return replace(scene, ink=_over(scene.ink, tone)), heads


@lru_cache(maxsize=2)
def _hatching(height: int, width: int) -> Pixels:
    """Long diagonal strokes around _EVEN. They belong to the paper, so they never shimmer."""
    noise = np.random.default_rng(1).standard_normal((height, width), np.float32)
    strokes = cv2.filter2D(noise, -1, np.diag(np.hanning(_STROKE_PX))[::-1], borderType=cv2.BORDER_CONSTANT)
    strokes = cv2.GaussianBlur(strokes, (0, 0), 0.7) - cv2.GaussianBlur(strokes, (0, 0), 2.2)
    return cv2.convertScaleAbs((1 + 0.6 * np.tanh(strokes / strokes.std() * 0.7)) * _EVEN)


def _over(ink: Pixels, tone: Pixels) -> Pixels:
    return cv2.add(ink, scaled(tone, cv2.bitwise_not(ink)))

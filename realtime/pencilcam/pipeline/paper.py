"""Turning ink into a coloured picture: the strokes' darkness, the paper and the colour wash."""

from functools import lru_cache

import cv2
import numpy as np

from pencilcam.core.masks import multiply, tiled
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.privacy import blurred_colours
from pencilcam_engines.backends.image_ops import Plane
from pencilcam_engines.canvas import Pixels

PAPER_BGR = {"white": (255, 255, 255), "warm": (222, 240, 250), "textured": (240, 246, 248)}


def with_darkness(ink: Plane, config: RenderConfig) -> Plane:
    if (darkness := config.options.darkness) == 1:
        return ink
    table = 255 - np.rint(np.linspace(1, 0, 256) ** darkness * 255).astype(np.uint8)
    return config.backend.ops.lookup(ink, table)


def on_paper(ink: Plane, colour: Pixels, drawn: Pixels, config: RenderConfig) -> Plane:
    """BGR, the size of `ink`. `colour` is the view made small, and `drawn` a small mask of what is drawn."""
    ops, options = config.backend.ops, config.options
    picture = ops.to_bgr(ops.invert(ink))
    if options.paper != "white":
        picture = ops.multiply(picture, ops.cached(_paper(options.paper, *ink.shape)))
    if options.wash:
        picture = ops.multiply(picture, ops.resize(_wash(colour, drawn, options.wash), ink.shape))
    return picture


@lru_cache(maxsize=2)
def _paper(name: str, height: int, width: int) -> Pixels:
    sheet = np.full((height, width, 3), PAPER_BGR[name], np.uint8)
    if name != "textured":
        return sheet
    noise = np.random.default_rng(0).standard_normal((512, 512), np.float32)
    bumps = sum(cv2.GaussianBlur(noise, (0, 0), sigma) * sigma for sigma in (0.7, 1.6))
    # Lit from one side, as cold-pressed paper is seen.
    relief = cv2.convertScaleAbs((248 + (bumps - np.roll(bumps, 1, (0, 1))) * 9).clip(0, 255))
    return multiply(sheet, cv2.cvtColor(tiled(relief, height, width), cv2.COLOR_GRAY2BGR))


def _wash(colour: Pixels, drawn: Pixels, strength: float) -> Pixels:
    blurred = blurred_colours(colour).astype(np.float32) + 12
    # Hue, with only a little of the brightness: the strokes do the shading.
    brightest = blurred.max(axis=2, keepdims=True)
    pigment = (1 - blurred / brightest * (brightest / 267) ** 0.25) * strength
    pigment = cv2.resize(
        cv2.convertScaleAbs(pigment, alpha=255), drawn.shape[::-1], interpolation=cv2.INTER_CUBIC
    )
    return cv2.bitwise_not(multiply(pigment, cv2.cvtColor(drawn, cv2.COLOR_GRAY2BGR)))

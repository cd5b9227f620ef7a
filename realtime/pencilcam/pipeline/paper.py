"""Turning ink into a coloured picture: the strokes' darkness, the paper and the colour wash."""

from functools import lru_cache, reduce

import cv2
import numpy as np

from pencilcam.core.masks import multiply, tiled
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.media import BLACK_INK, Medium
from pencilcam.pipeline.privacy import blurred_colours, pencil_colours
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels

PAPER_BGR = {"white": (255, 255, 255), "warm": (222, 240, 250), "textured": (240, 246, 248)}
_HEAVY_ONLY = np.rint(np.linspace(0, 1, 256) ** 3.2 * 255).astype(np.uint8)


def with_darkness(ink: Plane, config: RenderConfig) -> Plane:
    if (darkness := config.options.darkness) == 1:
        return ink
    table = 255 - np.rint(np.linspace(1, 0, 256) ** darkness * 255).astype(np.uint8)
    return config.backend.ops.lookup(ink, table)


def on_paper(ink: Plane, colour: Pixels, drawn: Pixels, config: RenderConfig) -> Plane:
    """BGR, the size of `ink`. `colour` is the view made small, and `drawn` a small mask of what is drawn."""
    ops, options = config.backend.ops, config.options
    medium = config.medium
    if medium.draws_light:
        ink = ops.multiply(ops.invert(ink), ops.resize(drawn, ink.shape))
    if medium.coloured:
        # Light strokes are pure pigment, and heavy ones close up to the medium's darkest.
        pigment = ops.multiply(ops.to_bgr(ink), ops.resize(_pigment(colour, drawn), ink.shape), whole=160)
        picture = ops.multiply(ops.invert(pigment), _mixed(ops, ops.lookup(ink, _HEAVY_ONLY), medium))
    else:
        picture = _mixed(ops, ink, medium)
    if options.paper != "white":
        picture = ops.multiply(picture, ops.cached(_paper(options.paper, *ink.shape)))
    if options.wash:
        picture = ops.multiply(picture, ops.resize(_wash(colour, drawn, options.wash), ink.shape))
    return picture


def _mixed(ops: ImageOps, ink: Plane, medium: Medium) -> Plane:
    if (medium.paper, medium.ink) == (BLACK_INK.paper, BLACK_INK.ink):  # far quicker
        return ops.to_bgr(ops.invert(ink))
    return ops.lookup(ops.to_bgr(ink), np.rint(np.linspace(medium.paper, medium.ink, 256)).astype(np.uint8))


def _pigment(colour: Pixels, drawn: Pixels) -> Pixels:
    """What the pencil that suits each place takes out of white: the place's hue, made stronger."""
    soft = pencil_colours(colour).astype(np.float32) + 10
    # At a person's edge their colour is mixed with the room's, so it is taken from further in.
    within = cv2.erode(cv2.resize(drawn, soft.shape[1::-1]) // 128, np.ones((5, 5), np.uint8))
    weight = within.astype(np.float32) + 1e-4
    nearby = cv2.blur(soft * weight[..., None], (11, 11)) / cv2.blur(weight, (11, 11))[..., None]
    soft = cv2.copyTo(soft, within, nearby)
    brightest = reduce(np.maximum, cv2.split(soft))[..., None]
    white = max(cv2.mean(brightest, within)[0] * 1.3, 60)
    # Pale things stay nearly bare, whatever the exposure.
    lightness = np.minimum(brightest / white, 1) ** 0.3
    return cv2.convertScaleAbs(1 - (soft / brightest) ** 1.1 * lightness * 0.96, alpha=255)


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

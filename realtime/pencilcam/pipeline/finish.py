"""Turning ink into the finished picture: stroke darkness, paper, colour wash and background."""

import re
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from pencilcam.core.options import BACKGROUNDS, Options
from pencilcam.pipeline.layers import multiply, tiled
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path

COLOUR = "#[0-9a-fA-F]{6}"
PAPER_BGR = {"white": (255, 255, 255), "warm": (222, 240, 250), "textured": (240, 246, 248)}
# The wash is made this small, so that it carries colour and no likeness.
WASH_SIDE = 96


class Backdrop:
    """A colour or a picture, filling the frame behind the people."""

    def __init__(self, background: str | Path) -> None:
        if re.fullmatch(COLOUR, str(background)):
            self._picture = np.array([[list(bytes.fromhex(str(background)[1:]))[::-1]]], np.uint8)
        elif (path := user_path(background)).is_file():
            from pencilcam.media.pictures import read_picture

            self._picture = read_picture(path)
        else:
            names = ", ".join(BACKGROUNDS)
            raise PencilcamError(
                f"Unknown background '{background}'. Use {names}, #rrggbb or a picture's path."
            )
        self._fitted = self._picture

    def fitted(self, height: int, width: int) -> Pixels:
        if self._fitted.shape[:2] != (height, width):
            rows, columns = self._picture.shape[:2]
            scale = min(rows / height, columns / width)
            top, left = int(rows - height * scale) // 2, int(columns - width * scale) // 2
            middle = self._picture[top : rows - top, left : columns - left]
            self._fitted = cv2.resize(
                middle, (width, height), interpolation=cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC
            )
        return self._fitted


def on_white(ops: ImageOps, ink: Plane, darkness: float) -> Plane:
    if darkness == 1:
        return ops.invert(ink)
    return ops.lookup(ink, np.rint(np.linspace(1, 0, 256) ** darkness * 255).astype(np.uint8))


def on_paper(ops: ImageOps, light: Plane, scene: Pixels, drawn: Pixels, options: Options) -> Plane:
    """BGR from `on_white`'s grey. `scene` is the small colour frame, and `drawn` masks what is drawn."""
    picture = ops.to_bgr(light)
    if options.paper != "white":
        picture = ops.multiply(picture, ops.cached(_paper(options.paper, *light.shape)))
    if options.wash:
        picture = ops.multiply(picture, ops.resize(_wash(scene, drawn, options.wash), light.shape))
    return picture


def without_alpha(picture: Pixels) -> Pixels:
    """BGR for outputs that have no alpha. A cut-out's colour planes already show it on its paper."""
    return cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR) if picture.shape[2] == 4 else picture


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


def _wash(scene: Pixels, drawn: Pixels, strength: float) -> Pixels:
    size = [max(1, round(side * WASH_SIDE / max(scene.shape))) for side in scene.shape[1::-1]]
    colour = (
        cv2.GaussianBlur(cv2.resize(scene, size, interpolation=cv2.INTER_AREA), (0, 0), 1).astype(np.float32)
        + 12
    )
    # Hue, with only a little of the brightness: the strokes do the shading.
    brightest = colour.max(axis=2, keepdims=True)
    pigment = (1 - colour / brightest * (brightest / 267) ** 0.25) * strength
    pigment = cv2.resize(
        cv2.convertScaleAbs(pigment, alpha=255), drawn.shape[::-1], interpolation=cv2.INTER_CUBIC
    )
    return cv2.bitwise_not(multiply(pigment, cv2.cvtColor(drawn, cv2.COLOR_GRAY2BGR)))

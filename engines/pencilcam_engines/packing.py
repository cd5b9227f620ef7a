"""Pictures as the rendered styles' networks take and give them, in training as in drawing.

Processors are slow on one large plane, so two planes travel packed as H/2 x W/2 x 8 bytes: each plane's
2 x 2 blocks, row by row. OpenCV does this several times faster than a graph would.
"""

import cv2
import numpy as np

from pencilcam_engines.canvas import Pixels

_GREYS = np.arange(256)
_LOW_PASS = np.array([-1, 4, 10, 4, -1]) / 16


def packed_light(grey: Pixels, level: float) -> Pixels:
    """The light against `level`, so that dim draws like bright; and its detail, which int8 would lose."""
    relative = (_GREYS - level) / (_GREYS + level + 15)
    light = cv2.LUT(grey, np.rint(relative * 150 + 150).clip(0, 255).astype(np.uint8))
    return pack(light, cv2.addWeighted(light, 5, cv2.blur(light, (9, 9)), -5, 128))


def pack(first: Pixels, second: Pixels) -> Pixels:
    # Two neighbouring bytes move as one 16-bit number.
    pairs = [plane.view(np.uint16)[row::2] for plane in (first, second) for row in (0, 1)]
    return cv2.merge(pairs).view(np.uint8)


def unpack(packed: Pixels) -> tuple[Pixels, Pixels]:
    pairs = cv2.split(packed.view(np.uint16))
    first, second = (
        cv2.hconcat(pairs[at : at + 2]).view(np.uint8).reshape(2 * len(packed), -1) for at in (0, 2)
    )
    return first, second


def without_grid(plane: Pixels) -> Pixels:
    """Without its finest ripple, which is a network's 2 x 2 blocks and would show as dots along a line."""
    return cv2.sepFilter2D(plane, -1, _LOW_PASS, _LOW_PASS)


def shrunk(picture: Pixels, shape: tuple[int, ...]) -> Pixels:
    """Resized without aliasing. Exact halving is far quicker than any other area filter, so it goes first."""
    while len(picture) >= 2.5 * shape[0]:
        even = picture[: len(picture) // 2 * 2, : picture.shape[1] // 2 * 2]
        picture = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(picture, shape[1::-1])

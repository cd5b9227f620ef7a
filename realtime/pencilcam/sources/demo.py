"""A moving portrait that needs no camera and no download."""

import itertools
import math
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from threading import Event

import cv2
import numpy as np

from pencilcam.core.frame import Frame
from pencilcam.core.pacing import in_real_time
from pencilcam.core.video_mode import VideoMode
from pencilcam.media.pictures import read_picture
from pencilcam_engines.canvas import Pixels

RATE = VideoMode.fps
LOOP_S = 6.0
# OpenCV warps twice as fast where it need not make up a border, so the wall reaches past the frame.
_MARGIN_X, _MARGIN_Y = 420, 100
_NECK = (265 + _MARGIN_X, 330 + _MARGIN_Y)
# The outline of the flag beside her.
_FLAG_X = (-9, 256, 256, 236, 214, 195, 181, 173, 153, 157, 153, 163, 161, 170, 200, 180, 115, 52, 29, 13, -9)
_FLAG_Y = (-9, -9, 21, 25, 40, 50, 66, 85, 108, 172, 200, 235, 268, 285, 305, 335, 361, 382, 440, 609, 609)


@cache
def portrait() -> Pixels:
    """The US Navy's public-domain photo of Grace Hopper, which comes with Matplotlib."""
    return read_picture(
        Path(str(distribution("matplotlib").locate_file("matplotlib/mpl-data/sample_data/grace_hopper.jpg")))
    )


@cache
def _sitting() -> Pixels:
    """The portrait against a plain wall, with room to move."""
    photo = portrait().copy()
    wall = cv2.blur(photo[np.arange(len(photo)).clip(max=360), -30:-29], (1, 61))
    flag = cv2.fillPoly(
        np.zeros(photo.shape[:2], np.uint8), [np.column_stack([_FLAG_X, _FLAG_Y])], 255, cv2.LINE_AA
    )
    share = flag * np.float32(1 / 255)
    seated = np.hstack([cv2.blendLinear(wall.repeat(photo.shape[1], axis=1), photo, share, 1 - share), wall])
    return cv2.copyMakeBorder(seated, _MARGIN_Y, _MARGIN_Y, _MARGIN_X, _MARGIN_X, cv2.BORDER_REPLICATE)


def demo_frame(seconds: float, height: int = 720, width: int = 1280) -> Pixels:
    turn = seconds / LOOP_S * math.tau
    matrix = cv2.getRotationMatrix2D(
        _NECK, 5 * math.sin(2 * turn), height / 720 * (1.3 + 0.05 * math.cos(turn))
    )
    neck = width * (0.5 + 0.1 * math.sin(turn)), height * (0.635 + 0.012 * math.sin(3 * turn))
    matrix[:, 2] += np.subtract(neck, _NECK)
    return cv2.warpAffine(_sitting(), matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)


class Demo:
    def __init__(self, mode: VideoMode) -> None:
        self._mode = mode

    def frames(self, stop: Event) -> Iterator[Frame]:
        width, height = self._mode.size
        times = (number / self._mode.fps for number in itertools.count())
        return in_real_time(((demo_frame(seconds, height, width), seconds) for seconds in times), stop)

    def close(self) -> None:
        """It holds nothing."""

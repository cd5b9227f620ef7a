"""Which 32 x 32 patches each branch of the published BFCN learns from."""

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.canvas import FACE, HAIR, Pixels
from pencilcam_engines.networks.classic import MARGIN

PATCH, STEP = 32, 2
ALIGNED_ABOVE = 0.6
# Face patches reach past the outline, or no background would be learnt. Hair patches keep inside it, or
# sorted matching would scatter their share of bare paper through the hair.
LEAST_FACE, LEAST_HAIR = 0.1, 0.9

Planes = NDArray[np.float32]


def is_aligned(grey: Pixels, sketch: Pixels) -> NDArray[np.bool_]:
    """For every STEP-th patch, whether its two Sobel maps are alike by SSIM, the patch being one window."""
    x, y = _edges(grey), _edges(sketch)
    mean_x, mean_y = _patch_means(x), _patch_means(y)
    product, squares = mean_x * mean_y, mean_x**2 + mean_y**2
    light = (2 * product + 0.01**2) / (squares + 0.01**2)
    shape = (2 * (_patch_means(x * y) - product) + 0.03**2) / (
        _patch_means(x * x + y * y) - squares + 0.03**2
    )
    return light * shape > ALIGNED_ABOVE


def face_and_hair(parsing: Planes) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For every STEP-th patch, by P-Net's shares of the part that BFCN draws."""
    face, hair = (_patch_means(parsing[part], inset=MARGIN) for part in (FACE, HAIR))
    return face > LEAST_FACE, hair > LEAST_HAIR


def _edges(grey: Pixels) -> Planes:
    """A step from black to white is 1."""
    return cv2.magnitude(*(cv2.Sobel(grey, cv2.CV_32F, x, 1 - x) for x in (0, 1))) / (4 * 255)


def _patch_means(plane: Planes, inset: int = 0) -> Planes:
    means = cv2.blur(plane, (PATCH - 2 * inset,) * 2)
    return means[PATCH // 2 : 1 - PATCH // 2 : STEP, PATCH // 2 : 1 - PATCH // 2 : STEP]

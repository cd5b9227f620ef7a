"""The 200 x 250 crop that both papers work on, with the pupils at (75, 125) and (125, 125)."""

import cv2
import numpy as np

from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH, Pixels

CROP_SHAPE = (250, 200)
# The 156 x 200 that the BFCN paper trains on, clear of the black borders.
CENTRE = np.s_[25:225, 22:178]
# The greys of the cheeks and the backdrop in CUHK's training photos, 0..1.
STUDIO_SKIN, STUDIO_BACKDROP = 0.84, 0.76

# The head canvas at the crop's scale, and where the crop lies on it.
FIELD_SHAPE = (HEAD_HEIGHT * 4 // 5, HEAD_WIDTH * 4 // 5)
_TOP, _LEFT = 14, 28
ON_FIELD = np.s_[_TOP : _TOP + CROP_SHAPE[0], _LEFT : _LEFT + CROP_SHAPE[1]]


def padded(crop: Pixels, shape: tuple[int, int] = FIELD_SHAPE) -> Pixels:
    """`crop` at ON_FIELD, with its edges drawn out to fill `shape`."""
    bottom, right = shape[0] - _TOP - CROP_SHAPE[0], shape[1] - _LEFT - CROP_SHAPE[1]
    return cv2.copyMakeBorder(crop, _TOP, bottom, _LEFT, right, cv2.BORDER_REPLICATE)

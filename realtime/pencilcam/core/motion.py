"""How much a picture has changed."""

import cv2
import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.float32]  # 0..255

# A clear change is this share of the picture's mean, so that it is seen in a dim room too, within limits.
CLEAR_SHARE, CLEAR_GREY_LEVELS = 0.2, (8, 20)


def change_of(difference: Grey) -> Grey:
    """At each pixel, from the difference of two pictures, with most sensor noise smoothed out."""
    return cv2.blur(np.abs(cv2.blur(difference, (2, 2))), (3, 3))


def has_changed(picture: Grey, before: Grey) -> NDArray[np.bool_]:
    """Where something has moved: more change than noise or a flickering lamp makes."""
    least, most = CLEAR_GREY_LEVELS
    return change_of(picture - before) > min(max(CLEAR_SHARE * cv2.mean(before[::4])[0], least), most)

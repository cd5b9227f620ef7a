"""Fitting a picture into a frame of another size, keeping its shape."""

import cv2
import numpy as np

from pencilcam_engines.canvas import Pixels


def scaled_to_fit(picture: Pixels, height: int, width: int) -> Pixels:
    """As large as fits, with no margins."""
    rows, columns = picture.shape[:2]
    scale = min(height / rows, width / columns)
    if scale == 1:
        return picture
    size = max(1, round(columns * scale)), max(1, round(rows * scale))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 0.7 else cv2.INTER_CUBIC)


def fitted(picture: Pixels, height: int, width: int) -> Pixels:
    """`picture` whole and centred at another size, on margins the colour of its rim."""
    if picture.shape[:2] == (height, width):
        return picture
    resized = scaled_to_fit(picture, height, width)
    rows, columns = resized.shape[:2]
    top, left = (height - rows) // 2, (width - columns) // 2
    margins = top, height - rows - top, left, width - columns - left
    rim = np.median(np.concatenate([picture[0], picture[:, 0], picture[:, -1]]), axis=0).tolist()
    return cv2.copyMakeBorder(resized, *margins, cv2.BORDER_CONSTANT, value=rim)

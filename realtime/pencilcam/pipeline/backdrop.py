"""A colour or a picture that fills the frame behind the people."""

import os
import re
from pathlib import Path

import cv2
import numpy as np

from pencilcam.core.options import BACKGROUNDS, COLOUR
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path


class Backdrop:
    def __init__(self, background: str | Path | Pixels) -> None:
        if isinstance(background, np.ndarray):
            self.picture = background
        elif re.fullmatch(COLOUR, str(background)):
            self.picture = np.array([[list(bytes.fromhex(str(background)[1:]))[::-1]]], np.uint8)
        elif os.path.isfile(path := user_path(background)):  # noqa: PTH113 (pathlib raises on a long name)
            from pencilcam.media.pictures import read_picture

            self.picture = read_picture(path)
        else:
            names = ", ".join(BACKGROUNDS)
            raise PencilcamError(
                f"Unknown background '{background}'. Use {names}, #rrggbb or a picture's path."
            )
        self._fitted = self.picture

    def fitted(self, height: int, width: int) -> Pixels:
        """Its middle, enlarged or shrunk to fill this size."""
        if self._fitted.shape[:2] != (height, width):
            rows, columns = self.picture.shape[:2]
            scale = min(rows / height, columns / width)
            top, left = int(rows - height * scale) // 2, int(columns - width * scale) // 2
            middle = self.picture[top : rows - top, left : columns - left]
            self._fitted = cv2.resize(
                middle, (width, height), interpolation=cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC
            )
        return self._fitted

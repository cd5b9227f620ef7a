"""What every output does."""

from abc import ABC, abstractmethod

import cv2
import numpy as np

from pencilcam.core.frame import Frame
from pencilcam_engines.canvas import Pixels


class Output(ABC):
    @abstractmethod
    def send(self, sketch: Frame) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def poll(self) -> bool:
        """Called often, with or without new frames. False asks for the run to end."""
        return True


def fitted(picture: Pixels, height: int, width: int) -> Pixels:
    """`picture` whole and centred at another size, on margins the colour of its rim."""
    rows, columns = picture.shape[:2]
    if (rows, columns) == (height, width):
        return picture
    scale = min(height / rows, width / columns)
    rows, columns = max(1, round(rows * scale)), max(1, round(columns * scale))
    resized = cv2.resize(
        picture, (columns, rows), interpolation=cv2.INTER_AREA if scale < 0.7 else cv2.INTER_CUBIC
    )
    top, left = (height - rows) // 2, (width - columns) // 2
    margins = top, height - rows - top, left, width - columns - left
    rim = np.median(np.concatenate([picture[0], picture[:, 0], picture[:, -1]]), axis=0).tolist()
    return cv2.copyMakeBorder(resized, *margins, cv2.BORDER_CONSTANT, value=rim)

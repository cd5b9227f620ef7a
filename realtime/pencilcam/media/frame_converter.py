"""A decoded frame as a player would show it: upright, with square pixels, on white, in ordinary BGR."""

from fractions import Fraction
from typing import Any

import av
import cv2
import numpy as np
from av.sidedata.sidedata import Type
from av.video.reformatter import ColorPrimaries, ColorTrc, VideoReformatter
from numpy.typing import NDArray

from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import Pixels

_HDR = (ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084)
# Without tone mapping, a phone's HDR looks grey and flat. It is slow, so its threads are not limited.
_FROM_HDR: dict[str, Any] = {"dst_color_trc": ColorTrc.BT709, "dst_color_primaries": ColorPrimaries.BT709}


class FrameConverter:
    def __init__(self, pixel_aspect: Fraction) -> None:
        self._pixel_aspect = pixel_aspect
        self._reformatter = VideoReformatter()  # frame.reformat() would set one up for every frame

    def to_bgr(self, frame: av.VideoFrame) -> Pixels:
        width = max(1, round(frame.width * self._pixel_aspect))
        how = _FROM_HDR if frame.color_trc in _HDR else {"threads": 1}
        # A palette may hold alpha too.
        alpha = frame.format.has_palette or any(part.is_alpha for part in frame.format.components)
        pixels = "bgra" if alpha else "bgr24"
        picture = self._reformatter.reformat(frame, width, format=pixels, **how).to_ndarray()
        if alpha:
            picture = _on_white(picture)
        if (matrix := frame.side_data.get(Type.DISPLAYMATRIX)) is not None:
            picture = _oriented(picture, np.frombuffer(bytes(matrix), np.int32).reshape(3, 3))
        return np.ascontiguousarray(picture)


def _on_white(picture: NDArray) -> Pixels:
    colour = cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR)
    return ImageOps().over(colour, np.full_like(colour, 255), picture[..., 3])


def _oriented(picture: NDArray, matrix: NDArray[np.int32]) -> Pixels:
    """The display matrix takes (x, y) to (ax + cy, bx + dy). Its angle alone would miss a mirroring."""
    (a, b), (c, d) = matrix[:2, :2].tolist()
    if abs(b) > abs(a):
        picture, a, d = cv2.transpose(picture), c, b
    if a < 0 or d < 0:
        picture = cv2.flip(picture, -1 if a < 0 and d < 0 else int(a < 0))
    return picture

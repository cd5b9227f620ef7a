"""Decoding the pictures that a browser sends."""

import io

import cv2
import numpy as np
from PIL import Image

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError


def decode_jpeg(data: bytes, longest_side: int) -> Pixels:
    return cv2.cvtColor(_decoded(data, "JPEG", "RGB", longest_side), cv2.COLOR_RGB2BGR)


def decode_mask(data: bytes, longest_side: int) -> Pixels:
    """The alpha of a PNG."""
    return cv2.extractChannel(_decoded(data, "PNG", "RGBA", longest_side), 3)


def _decoded(data: bytes, kind: str, mode: str, longest_side: int) -> Pixels:
    try:
        picture = Image.open(io.BytesIO(data), formats=[kind])
        if max(picture.size) > longest_side:  # known from its header, before it takes any memory
            raise PencilcamError(f"A frame can be at most {longest_side} pixels on a side.")
        return np.asarray(picture.convert(mode))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise PencilcamError(f"That frame is not a usable {kind}.") from error

"""Reading the operator's logo and frame."""

from pathlib import Path

import resvg_py
from PIL import Image

from pencilcam.media.pictures import read_with_alpha
from pencilcam_engines.errors import PencilcamError

# An SVG is drawn to fit a square this large: A4's long side at 300 dpi.
SVG_PX = 3508


def read_artwork(path: str) -> Image.Image | None:
    """RGBA, or None for no `path`."""
    try:
        return decode_artwork(Path(path).read_bytes(), path) if path else None
    except OSError as error:
        raise PencilcamError(f"Cannot read {path}: {error.strerror}.") from error


def decode_artwork(content: bytes, name: str) -> Image.Image:
    if name.lower().endswith(".svg"):
        try:
            # Without a dpi, a size in millimetres counts as none.
            content = resvg_py.svg_to_bytes(content.decode("utf-8-sig"), width=SVG_PX, height=SVG_PX, dpi=96)
        except ValueError as error:
            raise PencilcamError(f"Cannot read {name} as a UTF-8 SVG: {error}.") from error
    return read_with_alpha(content, name)

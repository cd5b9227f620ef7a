"""Picture files, read and written by Pillow."""

import warnings
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageOps

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import written_whole

pillow_heif.register_heif_opener()

MAX_MEGAPIXELS = 120
WRITE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".tif", ".tiff", ".bmp")
READ_SUFFIXES = (*WRITE_SUFFIXES, ".gif", ".heic", ".heif", ".jfif", ".mpo")
# Not all that Pillow knows: for EPS it would run Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF")
ALPHA_SUFFIXES = (".png", ".webp", ".avif", ".tif", ".tiff")


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in READ_SUFFIXES


def list_pictures(folder: Path) -> list[Path]:
    # macOS leaves a "._name.jpg" beside each picture on a foreign disk.
    return sorted(p for p in folder.iterdir() if is_picture(p) and p.is_file() and not p.name.startswith("."))


def read_picture(path: Path) -> Pixels:
    """Upright uint8 BGR. Transparent parts become white."""
    too_large = PencilcamError(f"{path} is over {MAX_MEGAPIXELS} megapixels. Make it smaller first.")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(path, formats=_FORMATS)
        with opened:
            if opened.width * opened.height > MAX_MEGAPIXELS * 1e6:
                raise too_large
            picture = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        reason = getattr(error, "strerror", None) or "it is damaged, or not a picture"
        raise PencilcamError(f"Cannot read {path}: {reason}.") from error
    if picture.mode in ("I", "F"):
        raise PencilcamError(f"{path} has 32-bit samples, whose range is unknown. Save it with 8 or 16 bits.")
    if picture.mode.startswith("I;16"):  # convert() would clip it to white
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return cv2.cvtColor(np.asarray(picture.convert("RGB")), cv2.COLOR_RGB2BGR)


def write_picture(path: Path, image: Pixels) -> None:
    """Save BGR or BGRA, with no metadata."""
    order = cv2.COLOR_BGRA2RGBA if image.shape[2] == 4 else cv2.COLOR_BGR2RGB
    with written_whole(path) as partial:
        try:
            Image.fromarray(cv2.cvtColor(image, order)).save(partial, quality=95, compress_level=3)
        except (ValueError, RuntimeError) as error:
            raise PencilcamError(f"Cannot write {path}: {error}. Use a .png.") from error


def check_picture_name(path: Path, alpha: bool = False) -> None:
    suffixes = ALPHA_SUFFIXES if alpha else WRITE_SUFFIXES
    if path.suffix.lower() not in suffixes:
        kind = "A transparent picture" if alpha else "A picture"
        raise PencilcamError(f"Cannot write {path}. {kind} needs a name that ends in {', '.join(suffixes)}.")

"""Picture files, read and written by Pillow."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageCms, ImageOps, ImageSequence

from pencilcam_engines.canvas import MAX_MEGAPIXELS, Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import written_whole

pillow_heif.register_heif_opener()

WRITE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".tif", ".tiff", ".bmp", ".gif")
READ_SUFFIXES = (*WRITE_SUFFIXES, ".heic", ".heif", ".hif", ".jfif", ".mpo")
# Not all that Pillow knows: for EPS it would run Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF")
ALPHA_SUFFIXES = (".png", ".webp", ".avif", ".tif", ".tiff")
_SAVE_OPTIONS: dict[str, dict[str, Any]] = {
    ".png": {"compress_level": 3},
    **{suffix: {"quality": 95} for suffix in (".jpg", ".jpeg", ".webp", ".avif")},
}


def has_picture_suffix(path: Path) -> bool:
    return path.suffix.lower() in READ_SUFFIXES


def list_pictures(folder: Path) -> list[Path]:
    return [path for path in list_files(folder) if has_picture_suffix(path)]


def list_files(folder: Path) -> list[Path]:
    # macOS leaves a "._name.jpg" beside each picture on a foreign disk.
    return sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))


def is_picture(path: Path) -> bool:
    """Whether Pillow takes it for one, whatever its name."""
    try:
        with _opened(path):
            return True
    except PencilcamError as error:
        return isinstance(error.__cause__, Image.DecompressionBombError)


def is_still(path: Path) -> bool:
    """A picture that FFmpeg could not play. Of the formats with several frames, it plays these two."""
    with suppress(PencilcamError), _opened(path) as picture:
        return not (picture.format in ("GIF", "PNG") and getattr(picture, "is_animated", False))
    return False


def check_every_frame(path: Path) -> None:
    """FFmpeg takes the end of a cut-off GIF for the end of the animation. Pillow does not."""
    with _opened(path) as animation:
        for frame in ImageSequence.Iterator(animation):
            frame.load()


def picture_size(path: Path) -> tuple[int, int]:
    """From the header alone, which `read_picture` would accept."""
    with _opened(path) as picture:
        _check_header(picture, path)
        return picture.size


def read_picture(path: Path) -> Pixels:
    """Upright uint8 BGR. Transparent parts become white."""
    with _opened(path) as picture:
        _check_header(picture, path)
        picture.load()
        ImageOps.exif_transpose(picture, in_place=True)
        return cv2.cvtColor(np.asarray(_plain_rgb(picture)), cv2.COLOR_RGB2BGR)


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        # Pillow warns of large pictures, which are checked here, and of faults in tags that are not used.
        # Given a name, it would map a grey TIFF into memory, and then get its orientation wrong.
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") as file,
            Image.open(file, formats=_FORMATS) as picture,
        ):
            yield picture
    except Image.DecompressionBombError as error:
        raise _too_large(path) from error
    except (
        OSError,
        ValueError,
        SyntaxError,
        EOFError,
        RuntimeError,
        TypeError,
        IndexError,
        struct.error,
    ) as error:
        reason = getattr(error, "strerror", None) or "it is damaged, or not a picture"
        raise PencilcamError(f"Cannot read {path}: {reason}.") from error


def _check_header(picture: Image.Image, path: Path) -> None:
    if picture.width * picture.height > MAX_MEGAPIXELS * 1e6:
        raise _too_large(path)
    if picture.mode in ("I", "F"):
        raise PencilcamError(f"{path} has 32-bit samples, whose range is unknown. Save it with 8 or 16 bits.")


def _too_large(path: Path) -> PencilcamError:
    return PencilcamError(f"{path} is over {MAX_MEGAPIXELS} megapixels. Make it smaller first.")


def _plain_rgb(picture: Image.Image) -> Image.Image:
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I;16"):  # convert() would clip it to white
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    if picture.mode not in ("RGB", "CMYK", "L"):
        picture = picture.convert("RGB")
    # As in a browser, a profile that is damaged or is for another kind of picture is ignored.
    with suppress(ImageCms.PyCMSError):
        if profile and not ImageCms.getProfileDescription(io.BytesIO(profile)).startswith("sRGB"):
            srgb = ImageCms.createProfile("sRGB")
            picture = (
                ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB") or picture
            )
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def write_picture(path: Path, image: Pixels) -> None:
    """Save BGR or BGRA, with no metadata."""
    with written_whole(path) as partial:
        try:
            _as_image(image).save(partial, **_SAVE_OPTIONS.get(path.suffix.lower(), {}))
        except (ValueError, RuntimeError, struct.error) as error:
            raise PencilcamError(f"Cannot write {path}: {error}. Use a .png.") from error


def _as_image(image: Pixels) -> Image.Image:
    return Image.fromarray(
        cv2.cvtColor(image, cv2.COLOR_BGRA2RGBA if image.shape[2] == 4 else cv2.COLOR_BGR2RGB)
    )


def check_picture_name(path: Path, alpha: bool = False) -> None:
    suffixes = ALPHA_SUFFIXES if alpha else WRITE_SUFFIXES
    if path.suffix.lower() not in suffixes:
        kind = "A transparent picture" if alpha else "A picture"
        raise PencilcamError(f"Cannot write {path}. {kind} needs a name that ends in {', '.join(suffixes)}.")

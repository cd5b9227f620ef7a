"""Picture files, read and written by Pillow."""

import io
import mimetypes
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageCms, ImageOps, ImageSequence, UnidentifiedImageError
from PIL.ExifTags import Base as Tag

from pencilcam.core.page import DEFAULT_DPI, Page
from pencilcam_engines.canvas import MAX_MEGAPIXELS, Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import written_whole

pillow_heif.register_heif_opener()

Dpi = tuple[float, float]  # across and down

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".tif", ".tiff", ".bmp", ".gif")
WRITE_SUFFIXES = (*_SUFFIXES, ".pdf")
READ_SUFFIXES = (*_SUFFIXES, ".heic", ".heif", ".hif", ".jfif", ".mpo")
# Pillow's other formats are refused. For EPS, it would run Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF")
ALPHA_SUFFIXES = (".png", ".webp", ".avif", ".tif", ".tiff")
_SAVE_OPTIONS: dict[str, dict[str, Any]] = {
    "PNG": {"compress_level": 3},
    **{kind: {"quality": 95} for kind in ("JPEG", "WEBP", "AVIF")},
    "PDF": {"quality": 95, "resolution": DEFAULT_DPI, "creationDate": None, "modDate": None},
}
# Values of EXIF's ResolutionUnit and Orientation.
_INCHES, _CENTIMETRES, _ON_ITS_SIDE = 2, 3, (5, 6, 7, 8)
_DECODER_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    TypeError,
    IndexError,
    struct.error,
)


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


def is_animation(path: Path) -> bool:
    """A picture that FFmpeg can play. The frames of a TIFF, MPO or HEIC are pages or views."""
    with suppress(PencilcamError), _opened(path) as picture:
        return picture.format in ("GIF", "PNG", "WEBP", "AVIF") and getattr(picture, "is_animated", False)
    return False


def check_every_frame(path: Path) -> None:
    """Refuses a truncated animation, which FFmpeg would play as if it were complete."""
    with _opened(path) as animation:
        for frame in ImageSequence.Iterator(animation):
            frame.load()


def picture_size(path: Path) -> tuple[int, int]:
    """Reads only the header, and refuses one that `read_picture` would refuse."""
    with _opened(path) as picture:
        _check_header(picture, path)
        return picture.size


def picture_dpi(path: Path) -> Dpi | None:
    """What the file states, if anything, for the picture once it is upright."""
    with _opened(path) as picture:
        tags = picture.getexif()
        if picture.format in ("JPEG", "MPO") and picture.info.get("jfif_unit") not in (1, 2):
            picture.info.pop("dpi", None)  # Pillow makes up 72 where the tags have none
        per_inch = {_INCHES: 1, _CENTIMETRES: 2.54}.get(tags.get(Tag.ResolutionUnit, _INCHES), 0)
        stated = picture.info.get("dpi") or [
            tags.get(tag, 0) * per_inch for tag in (Tag.XResolution, Tag.YResolution)
        ]
        across, down = stated[::-1] if tags.get(Tag.Orientation) in _ON_ITS_SIDE else stated
        # Pillow gives 1 for a TIFF with none, and JPEG holds 16 bits.
        return (float(across), float(down)) if all(1 < value < 2**16 for value in stated) else None


def read_picture(path: Path) -> Pixels:
    """Upright uint8 BGR. Transparent parts become white."""
    with _opened(path) as picture:
        _check_header(picture, path)
        return as_pixels(picture)


def read_with_alpha(source: Path | bytes, name: str | Path) -> Image.Image:
    """Upright RGBA, from a file or its content. A failure calls it `name`."""
    with _opened(source, Path(name)) as picture:
        _check_header(picture, Path(name))
        return _as_srgb(_upright(picture)).convert("RGBA")


def as_pixels(picture: Image.Image) -> Pixels:
    """`read_picture`, for a picture that Pillow has opened."""
    plain = _as_srgb(_upright(picture))
    if plain.mode == "RGBA":
        plain = Image.alpha_composite(Image.new("RGBA", plain.size, "white"), plain)
    return cv2.cvtColor(np.asarray(plain), cv2.COLOR_RGB2BGR)


@contextmanager
def _opened(source: Path | bytes, name: Path | None = None) -> Iterator[Image.Image]:
    path = source if isinstance(source, Path) else Path()
    name = name or path
    try:
        # Pillow warns of large pictures, which are checked here, and of faults in tags that are not used.
        # Given a name, it would map a grey TIFF into memory, and then get its orientation wrong.
        with (
            warnings.catch_warnings(action="ignore"),
            io.BytesIO(source) if isinstance(source, bytes) else path.open("rb") as file,
            Image.open(file, formats=_FORMATS) as picture,
        ):
            yield picture
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except _DECODER_ERRORS as error:
        raise PencilcamError(f"Cannot read {name}: {_reason(error, name)}.") from error


def _reason(error: Exception, path: Path) -> str:
    if isinstance(error, UnidentifiedImageError) and not has_picture_suffix(path):
        if (mimetypes.guess_type(path.name)[0] or "").startswith("video/"):
            return "it is a video, where a picture is needed"
        return f"it is not a picture in any of these formats: {', '.join(_FORMATS)}"
    return getattr(error, "strerror", None) or "it is damaged, or not a picture"


def _check_header(picture: Image.Image, path: Path) -> None:
    if picture.width * picture.height > MAX_MEGAPIXELS * 1e6:
        raise _too_large(path)
    if picture.mode in ("I", "F"):
        raise PencilcamError(f"{path} has 32-bit samples, whose range is unknown. Save it with 8 or 16 bits.")


def _too_large(path: Path) -> PencilcamError:
    return PencilcamError(f"{path} is over {MAX_MEGAPIXELS} megapixels. Make it smaller first.")


def _upright(picture: Image.Image) -> Image.Image:
    picture.load()  # which turns a TIFF
    # exif_transpose would copy a picture that is upright already.
    return ImageOps.exif_transpose(picture) if picture.getexif().get(Tag.Orientation, 1) != 1 else picture


def _as_srgb(picture: Image.Image) -> Image.Image:
    """RGB, or RGBA if any of it may be transparent."""
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I;16"):  # convert() would clip it to white
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode and (mode == "RGBA" or picture.mode not in ("CMYK", "L")):
        picture = picture.convert(mode)
    # As in a browser, a profile that is damaged or is for another kind of picture is ignored.
    with suppress(ImageCms.PyCMSError):
        if profile and not ImageCms.getProfileDescription(io.BytesIO(profile)).startswith("sRGB"):
            srgb = ImageCms.createProfile("sRGB")
            picture = (
                ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode) or picture
            )
    return picture if picture.mode == mode else picture.convert(mode)


def write_picture(path: Path, image: Pixels, dpi: Dpi | None = None) -> None:
    """Save BGR or BGRA, with no metadata but `dpi`."""
    check_picture_name(path, alpha=image.shape[2] == 4)
    with written_whole(path) as partial:
        try:
            partial.write_bytes(encode_picture(as_image(image), path.suffix, dpi))
        except (ValueError, RuntimeError, struct.error) as error:
            raise PencilcamError(f"Cannot write {path}: {error}. Use a .png.") from error


def encode_picture(picture: Image.Image, suffix: str, dpi: Dpi | None = None) -> bytes:
    """The content of a file with that suffix. A PDF is one page, as large as `picture` is at `dpi`."""
    kind = Image.registered_extensions()[suffix.lower()]
    options = dict(_SAVE_OPTIONS.get(kind, {}))
    if dpi and kind in ("WEBP", "AVIF"):  # these have no field of their own for it
        options["exif"] = tags = Image.Exif()
        tags.update({Tag.XResolution: dpi[0], Tag.YResolution: dpi[1], Tag.ResolutionUnit: _INCHES})
    elif dpi:
        options["dpi"] = dpi
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def on_page(drawing: Pixels, page: Page) -> Pixels:
    """`drawing` in the middle of the page. The margins are white, and clear where it has alpha."""
    rows, columns = drawing.shape[:2]
    width, height = page.size(columns / rows)
    top, left = (height - rows) // 2, (width - columns) // 2
    margins = top, height - rows - top, left, width - columns - left
    return cv2.copyMakeBorder(drawing, *margins, cv2.BORDER_CONSTANT, value=(255, 255, 255, 0))


def as_image(image: Pixels) -> Image.Image:
    return Image.fromarray(
        cv2.cvtColor(image, cv2.COLOR_BGRA2RGBA if image.shape[2] == 4 else cv2.COLOR_BGR2RGB)
    )


def check_picture_name(path: Path, alpha: bool = False) -> None:
    suffixes = ALPHA_SUFFIXES if alpha else WRITE_SUFFIXES
    if path.suffix.lower() not in suffixes:
        kind = "A transparent picture" if alpha else "A picture"
        raise PencilcamError(f"Cannot write {path}. {kind} needs a name that ends in {', '.join(suffixes)}.")

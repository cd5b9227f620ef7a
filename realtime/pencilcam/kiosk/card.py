"""A sketch laid out on the operator's paper, with their caption and logo."""

import io
import subprocess
import unicodedata
from pathlib import Path

import cv2
from PIL import Image, ImageDraw, ImageFont, ImageOps, features

from pencilcam.kiosk.config import Config
from pencilcam.media.pictures import read_picture
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

DPI = 300
# By the names that CUPS knows.
PAPER_INCHES = {
    "4x6": (4, 6),
    "5x7": (5, 7),
    "A6": (4.133, 5.827),
    "A5": (5.827, 8.267),
    "A4": (8.267, 11.693),
    "Letter": (8.5, 11),
}
# As shares of the paper's short side.
MARGIN, FOOTER, TYPE = 0.05, 0.13, 0.04


class Card:
    def __init__(self, config: Config) -> None:
        self._size = [round(inches * DPI) for inches in PAPER_INCHES[config.print.paper]]
        self._margin = round(self._size[0] * MARGIN)
        self.logo = as_image(read_picture(Path(config.logo))) if config.logo else None
        parts = [self.logo] if self.logo else []
        height = round(self._size[0] * FOOTER)
        parts = [ImageOps.contain(part, (height * 2, round(height * 0.8))) for part in parts]
        if config.caption.strip():
            parts.append(_lettering(config.caption, config.font, round(self._size[0] * TYPE)))
        self._footer = _in_a_row(parts, self._margin, height) if parts else None

    def sketch_height(self, aspect: float) -> int:
        """The pixels that a sketch of this shape has on the paper."""
        width, height = self._room(aspect)
        return min(height, int(width / aspect))

    def lay_out(self, sketch: Pixels) -> Image.Image:
        picture = as_image(sketch)
        aspect = picture.width / picture.height
        page, (width, height) = Image.new("RGB", self._page(aspect), "white"), self._room(aspect)
        page.paste(
            picture, ((page.width - picture.width) // 2, self._margin + (height - picture.height) // 2)
        )
        if self._footer:
            footer = ImageOps.pad(self._footer, (width, self._footer.height), color="white")
            page.paste(footer, (self._margin, self._margin + height))
        return page

    def _page(self, aspect: float) -> tuple[int, int]:
        short, long = self._size
        return (long, short) if aspect > 1 else (short, long)

    def _room(self, aspect: float) -> tuple[int, int]:
        width, height = self._page(aspect)
        return width - 2 * self._margin, height - 2 * self._margin - (
            self._footer.height if self._footer else 0
        )


def encoded(picture: Image.Image, kind: str, **options: object) -> bytes:
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def as_pdf(page: Image.Image) -> bytes:
    """Upright, as the paper is fed: drivers differ over turning a landscape page."""
    upright = page.transpose(Image.Transpose.ROTATE_90) if page.width > page.height else page
    return encoded(upright, "PDF", resolution=DPI, quality=95)


def as_image(picture: Pixels) -> Image.Image:
    return Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB))


def _in_a_row(parts: list[Image.Image], gap: int, height: int) -> Image.Image:
    size = sum(part.width + gap for part in parts) - gap, max(height, *(part.height for part in parts))
    row, left = Image.new("RGB", size, "white"), 0
    for part in parts:
        row.paste(part, (left, (row.height - part.height) // 2))
        left += part.width + gap
    return row


def _lettering(caption: str, font_file: str, size: int) -> Image.Image:
    if caption.count("\n") > 2:
        raise PencilcamError("kiosk.caption has more than three lines. Shorten it.")
    # Right-to-left letters, and the marks of the Indic scripts, come out wrong unless they are shaped.
    shaped = any(
        unicodedata.bidirectional(c) in ("R", "AL") or unicodedata.category(c) == "Mc" for c in caption
    )
    if shaped and not features.check("raqm"):
        raise PencilcamError(
            "kiosk.caption's script needs FriBiDi. On Debian or Ubuntu, install libfribidi0."
        )
    try:
        font = ImageFont.truetype(font_file or _font_with(caption), size)
    except OSError as error:
        raise PencilcamError(
            f"Cannot open {font_file or 'a font for the caption'}. Set kiosk.font to a .ttf or .otf file."
        ) from error
    left, top, right, bottom = ImageDraw.Draw(Image.new("L", (1, 1))).textbbox(
        (0, 0), caption, font, align="center"
    )
    picture = Image.new("RGB", (round(right - left) + 2, round(bottom - top) + 2), "white")
    ImageDraw.Draw(picture).text((1 - left, 1 - top), caption, "#333333", font, align="center")
    return picture


def _font_with(caption: str) -> str:
    """Pillow draws from one font, and a box for each letter that it lacks."""
    letters = " ".join(f"{ord(c):x}" for c in set(caption) if unicodedata.category(c) not in ("Cc", "Cf"))

    def ask(tool: str, family: str) -> str:
        command = [tool, "--format=%{file}", f"{family}:charset={letters}"]
        return subprocess.run(command, capture_output=True, text=True).stdout

    if not ask("fc-list", ""):
        raise PencilcamError(
            "No installed font has every letter of kiosk.caption. Install one, or set kiosk.font."
        )
    return ask("fc-match", "EB Garamond,P052,serif:italic")

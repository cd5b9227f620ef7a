"""The operator's caption, wrapped and lettered for the page."""

import subprocess
import textwrap
import unicodedata
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw, ImageFont, features

from pencilcam_engines.errors import PencilcamError

# The type shrinks to keep a caption to this many lines, but no further than to this share of its size.
LINES, SMALLEST = 3, 0.72
INK, LEADING = "#333333", 1.25


def lettering(caption: str, font_file: str, size: int, width: int) -> Image.Image:
    """RGBA, at most `width` wide. `size` is the type's, in pixels."""
    _require_shaping(caption)
    font = _open_font(font_file or _font_with(caption), size)
    for share in np.linspace(1, SMALLEST, 5):
        sized = font.font_variant(size=round(size * share))
        # An italic letter overhangs its advance.
        lines = [
            line for given in caption.splitlines() for line in _wrap(given, sized.getlength, width - size / 3)
        ]
        if len(lines) <= LINES:
            break
    # Pillow adds its spacing to the height of an "A".
    text, spacing = "\n".join(lines), sized.size * LEADING - sized.getbbox("A")[3]
    measure = ImageDraw.Draw(Image.new("L", (1, 1)))
    left, top, right, bottom = measure.textbbox((0, 0), text, sized, spacing=spacing, align="center")
    cover = Image.new("L", (round(right - left) + 2, round(bottom - top) + 2))
    ImageDraw.Draw(cover).text((1 - left, 1 - top), text, 255, sized, spacing=spacing, align="center")
    picture = Image.new("RGB", cover.size, INK)
    picture.putalpha(cover)
    return picture


def _wrap(text: str, length: Callable[[str], float], width: float) -> list[str]:
    """The fewest lines that fit, as even as they can be."""
    ways = (textwrap.wrap(text, columns) for columns in range(1, len(text) + 1))
    return min((lines for lines in ways if lines and max(map(length, lines)) <= width), key=len, default=[""])


def _require_shaping(caption: str) -> None:
    """Right-to-left letters, and the marks of the Indic scripts, come out wrong unless they are shaped."""
    shaped = any(
        unicodedata.bidirectional(c) in ("R", "AL") or unicodedata.category(c) == "Mc" for c in caption
    )
    if shaped and not features.check("raqm"):
        raise PencilcamError(
            "kiosk.caption's script needs FriBiDi. On Debian or Ubuntu, install libfribidi0."
        )


def _open_font(file: str, size: int) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(file, size)
    except OSError as error:
        raise PencilcamError(f"Cannot open {file}. Set kiosk.font to a .ttf or .otf file.") from error


def _font_with(caption: str) -> str:
    """Pillow draws from one font, and a box for each letter that it lacks."""
    letters = " ".join(f"{ord(c):x}" for c in set(caption) if unicodedata.category(c) not in ("Cc", "Cf"))

    def ask(tool: str, family: str) -> str:
        command = [tool, "--format=%{file}", f"{family}:charset={letters}"]
        try:
            return subprocess.run(command, capture_output=True, text=True).stdout
        except OSError as error:
            raise PencilcamError("Fonts cannot be listed. Set kiosk.font to a .ttf or .otf file.") from error

    if not ask("fc-list", ""):
        raise PencilcamError(
            "No installed font has every letter of kiosk.caption. Install one, or set kiosk.font."
        )
    return ask("fc-match", "EB Garamond,P052,serif:italic")

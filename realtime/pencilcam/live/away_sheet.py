"""The sheet that stands in for the picture while the user is away."""

import logging
import textwrap
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import distribution

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pencilcam_engines.canvas import Pixels

log = logging.getLogger(__name__)

# These come with Matplotlib. The second has more scripts and symbols.
_BUNDLED_FONTS = ("DejaVuSerif-Italic.ttf", "DejaVuSans.ttf")
# For Asian scripts. Pillow looks for them in the system's font folders.
_SYSTEM_FONTS = ("msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Arial Unicode.ttf", "NotoSansCJK-Regular.ttc")
_INK = (64, 64, 64)
_TEXT_SHARE = 0.8  # of the sheet's width and height


@lru_cache(maxsize=2)
def away_sheet(text: str, height: int, width: int) -> Pixels:
    """`text` centred on white, in the largest type that fits."""
    sheet = Image.new("RGB", (width, height), "white")
    draw, font, size = ImageDraw.Draw(sheet), _font_for(text), min(height, width) / 8
    while True:
        sized = font.font_variant(size=size)
        letter_width = max(1, sized.getlength(" ".join(text.split())) / max(1, len(text)))
        columns = max(1, int(_TEXT_SHARE * width / letter_width))
        lines = "\n".join(textwrap.fill(line, columns) for line in text.splitlines())
        left, top, right, bottom = draw.textbbox((0, 0), lines, sized, spacing=size / 3)
        if max((right - left) / width, (bottom - top) / height) <= _TEXT_SHARE or size < 4:
            break
        size *= 0.9
    draw.text((width / 2, height / 2), lines, _INK, sized, "mm", size / 3, "center")
    return np.array(sheet)


def _font_for(text: str) -> ImageFont.FreeTypeFont:
    """Pillow draws from one font, so this is the first of those that lack the fewest of its letters."""
    folder = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
    fonts = []
    for name in (*(f"{folder}/{name}" for name in _BUNDLED_FONTS), *_SYSTEM_FONTS):
        with suppress(OSError):
            fonts.append(ImageFont.truetype(name))
            if not _missing_letters(fonts[-1], text):
                break
    best = min(fonts, key=lambda font: _missing_letters(font, text))
    if _missing_letters(best, text):
        log.warning("Some of away_text shows as boxes. For Asian scripts on Linux, install fonts-noto-cjk.")
    return best


def _missing_letters(font: ImageFont.FreeTypeFont, text: str) -> int:
    box = bytes(font.getmask("\uffff"))  # no font has this one
    return sum(bytes(font.getmask(letter)) == box for letter in set(text) if not letter.isspace())

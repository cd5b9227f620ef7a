"""The settings of a live run: the drawing options, the overlay and the pause."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from pencilcam.core.options import BACKGROUNDS, COLOUR, LAYOUTS, PAPERS, PAUSES, Options, check_choice
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import SHIPPED_STYLES

OVERLAYS = ("cutout", "strokes")
MAX_AWAY_TEXT = 200
# `style` and `background` can also name files, and `background` a colour.
CHOICES = {
    "style": SHIPPED_STYLES,
    "layout": LAYOUTS,
    "background": BACKGROUNDS,
    "paper": PAPERS,
    "overlay": OVERLAYS,
    "pause": PAUSES,
}


@dataclass(frozen=True)
class Settings(Options):
    overlay: str = "cutout"
    overlay_colour: str = "#ffffff"
    # What the studio's colour picker offers while the background is not a colour.
    background_colour: str = "#3d5a80"
    pause: str = "off"
    away_text: str = "Back in a moment"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("overlay", self.overlay, OVERLAYS)
        check_choice("pause", self.pause, PAUSES)
        for name in ("overlay_colour", "background_colour"):
            if not is_colour(value := getattr(self, name)):
                raise PencilcamError(f"{name} must be #rrggbb, not {value!r}.")
        text = self.away_text
        if not isinstance(text, str) or len(text) > MAX_AWAY_TEXT or has_controls(text.replace("\n", "")):
            raise PencilcamError(f"away_text must be plain text of at most {MAX_AWAY_TEXT} characters.")


KEYS = tuple(field.name for field in fields(Settings))


def is_colour(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(COLOUR, value))


def has_controls(text: str) -> bool:
    """Control characters, or the surrogates that stand for bytes that are not text."""
    return any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text)


def names_a_file(key: str, value: object) -> bool:
    if key not in ("style", "background") or not isinstance(value, str):
        return False
    return value not in CHOICES[key] and not (key == "background" and is_colour(value))


def parse_value(key: str, value: Any) -> Any:
    """Accepts a choice in any case, and a number in quotes. `Settings` checks the result."""
    check_choice("setting", key, KEYS)
    if isinstance(value, bool):  # which Python would take for a number
        raise PencilcamError(f"{key} cannot be true or false.")
    if isinstance(getattr(Settings, key), float):
        with suppress(ValueError):
            return float(str(value))
    elif isinstance(value, str) and key != "away_text":
        folded = value.strip().lower()
        if folded in CHOICES.get(key, ()) or is_colour(folded):
            return folded
    return value

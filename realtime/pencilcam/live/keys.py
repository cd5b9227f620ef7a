"""What the window's keys do."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, Protocol

from pencilcam.core.options import DARKNESS_RANGE
from pencilcam.core.settings import Settings
from pencilcam.media.pictures import write_picture
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

CYCLED = {"s": "style", "b": "background", "l": "layout", "p": "paper", "w": "wash"}
DARKNESS_STEPS = {"-": 1 / 1.2, "+": 1.2, "=": 1.2}
PAUSE_KEYS = {"z": "freeze", "a": "away"}


class Changeable(Protocol):
    current: Settings

    def change(self, changes: Mapping[str, Any]) -> Settings: ...


def press(settings: Changeable, key: str, sketch: Pixels) -> str | None:
    """Acts on a key, given the sketch on show, and says what happened."""
    try:
        if key == " ":
            path = Path(f"pencilcam-{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3] + ".png")
            write_picture(path, sketch)
            return f"Saved {path}"
        if change := _change(key, settings.current):
            name, value = change
            return f"{name}: {getattr(settings.change({name: value}), name)}"
    except PencilcamError as error:
        return str(error)
    return None


def _change(key: str, now: Settings) -> tuple[str, Any] | None:
    if key in CYCLED:
        return CYCLED[key], "next"
    if key in PAUSE_KEYS:
        return "pause", "off" if now.pause == PAUSE_KEYS[key] else PAUSE_KEYS[key]
    if key in DARKNESS_STEPS:
        lowest, highest = DARKNESS_RANGE
        return "darkness", round(min(max(now.darkness * DARKNESS_STEPS[key], lowest), highest), 2)
    return None

"""The drawing options, with the same names and values in every interface."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from numbers import Real
from pathlib import Path
from typing import Any

from pencilcam_engines.errors import PencilcamError

LAYOUTS = ("frame", "portrait", "follow")
BACKGROUNDS = ("paper", "sketch", "blur", "camera", "transparent")
PAPERS = ("white", "warm", "textured")
PAUSES = ("off", "freeze", "away")  # live only
COLOUR = "#[0-9a-fA-F]{6}"
DARKNESS_RANGE = (0.25, 3.0)


@dataclass(frozen=True)
class Options:
    """`style` and `background` may name files, and are checked as those are opened."""

    style: str | Path = "graphite"
    layout: str = "frame"
    background: str | Path = "paper"
    darkness: float = 1.0
    paper: str = "white"
    wash: float = 0.0

    def __post_init__(self) -> None:
        for name in ("style", "background"):
            if not isinstance(value := getattr(self, name), str | Path):
                raise PencilcamError(f"{name} must be a name or a path, not {value!r}.")
        check_choice("layout", self.layout, LAYOUTS)
        check_choice("paper", self.paper, PAPERS)
        _check_range("darkness", self.darkness, *DARKNESS_RANGE)
        _check_range("wash", self.wash, 0, 1)

    def drawing(self) -> dict[str, Any]:
        """As arguments for a Sketcher."""
        return {field.name: getattr(self, field.name) for field in fields(Options)}


def check_choice(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise PencilcamError(f"Unknown {name} {value!r}. Use {', '.join(map(str, choices))}.")


def _check_range(name: str, value: object, low: float, high: float) -> None:
    if not isinstance(value, Real) or not low <= float(value) <= high:
        raise PencilcamError(f"{name} must be a number from {low:g} to {high:g}, not {value!r}.")

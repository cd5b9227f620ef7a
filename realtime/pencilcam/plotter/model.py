"""What a plot is asked to be, and what it is made of."""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Literal, get_args

import numpy as np

from pencilcam.core.geometry import Points
from pencilcam.core.options import check_choice
from pencilcam.core.page import DEFAULT_PEN_MM, PAGES_MM, PEN_RANGE_MM, Page
from pencilcam_engines.errors import PencilcamError

Phase = Literal["outline", "features", "hair", "shading"]
PHASES: tuple[Phase, ...] = get_args(Phase)


@dataclass(frozen=True)
class Plot:
    """With no `page`, the plot is as large as it would be on A4, and has no margins."""

    page: str | None = None
    pen: float = DEFAULT_PEN_MM  # the width of its line, in millimetres
    minutes: float | None = None

    def __post_init__(self) -> None:
        if self.page is not None:
            check_choice("page", self.page, tuple(PAGES_MM))
        low, high = PEN_RANGE_MM
        if not isinstance(self.pen, Real) or not low <= self.pen <= high:
            raise PencilcamError(f"pen must be from {low:g} to {high:g} millimetres, not {self.pen!r}.")
        if self.minutes is not None and not (isinstance(self.minutes, Real) and 0 < self.minutes < math.inf):
            raise PencilcamError(f"minutes must be a number above 0, not {self.minutes!r}.")

    @property
    def sheet(self) -> Page:
        return Page() if self.page is None else Page(self.page)

    def mm_per_pixel(self, width: int, height: int) -> float:
        """For a drawing of that size, as large as fits inside the margins."""
        sides = zip(self.sheet.size_mm(width / height), (width, height), strict=True)
        return min((paper - 2 * self.sheet.margin_mm) / pixels for paper, pixels in sides)


@dataclass(frozen=True, eq=False)
class Stroke:
    points: Points  # N x 2, as x and y in pixels; N is 2 or more
    width: float  # of the strip of the drawing that it stands for, which in shading is wider than the pen
    phase: Phase


@dataclass(frozen=True)
class Strokes:
    width: int
    height: int
    plot: Plot
    strokes: list[Stroke]  # in an artist's order
    route: list[Stroke]  # the same, in a plotter's order
    seconds: float  # that the route should take


def length(points: Points) -> float:
    return float(np.hypot(*(points[1:] - points[:-1]).T).sum())

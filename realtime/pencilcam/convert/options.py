"""What `convert` is asked for, besides how to draw."""

import math
from dataclasses import dataclass
from typing import Any

from pencilcam.core.page import DEFAULT_DPI, Page, check_dpi
from pencilcam.plotter import Plot
from pencilcam_engines.canvas import MAX_MEGAPIXELS
from pencilcam_engines.errors import PencilcamError


@dataclass(frozen=True)
class FileOptions:
    aligned: bool = False
    force: bool = False
    page: str | None = None
    dpi: int | None = None
    # For SVG.
    pen: float | None = None
    minutes: float | None = None
    # For folders.
    formats: tuple[str, ...] = ()
    recursive: bool = False

    def __post_init__(self) -> None:
        Plot(**self.plot)
        if self.dpi is not None:
            check_dpi(self.dpi)
        if self.sheet and math.prod(self.sheet.size(1)) > MAX_MEGAPIXELS * 1e6:
            raise PencilcamError(
                f"{self.page} at {self.dpi} dpi is over {MAX_MEGAPIXELS} megapixels. Use a lower --dpi."
            )

    @property
    def sheet(self) -> Page | None:
        return None if self.page is None else Page(self.page, self.dpi or DEFAULT_DPI)

    @property
    def plot(self) -> dict[str, Any]:
        """As arguments for `Sketch.trace`."""
        given = {"page": self.page, "pen": self.pen, "minutes": self.minutes}
        return {name: value for name, value in given.items() if value is not None}

    def check_for(self, suffix: str, video: bool = False) -> None:
        """Refuses the options that an output with this suffix would ignore."""
        taken = () if video else ("page", "pen", "minutes") if suffix.lower() == ".svg" else ("page", "dpi")
        uses = {"page": "pictures and .svg", "dpi": "pictures", "pen": ".svg", "minutes": ".svg"}
        for name, use in uses.items():
            if name not in taken and getattr(self, name) is not None:
                raise PencilcamError(f"--{name} is for {use}, not for {'video' if video else suffix}.")

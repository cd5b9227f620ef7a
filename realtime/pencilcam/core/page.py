"""Sheets of paper, for prints and plots. An `aspect` is a drawing's width over its height."""

from dataclasses import dataclass

from pencilcam.core.options import check_choice
from pencilcam_engines.errors import PencilcamError

MM_PER_INCH = 25.4
# Short side first, by the names that CUPS knows.
PAGES_MM = {
    "4x6": (101.6, 152.4),
    "5x7": (127.0, 177.8),
    "A6": (105.0, 148.0),
    "A5": (148.0, 210.0),
    "A4": (210.0, 297.0),
    "A3": (297.0, 420.0),
    "Letter": (215.9, 279.4),
}
DEFAULT_DPI, DPI_RANGE = 300, (36, 2400)
DEFAULT_PEN_MM, PEN_RANGE_MM = 0.4, (0.05, 5.0)
_MARGIN_SHARE, _WIDEST_MARGIN_MM = 0.05, 10.0


@dataclass(frozen=True)
class Page:
    """Sizes are (width, height). The page lies on its side for a drawing that is wider than it is tall."""

    name: str = "A4"
    dpi: int = DEFAULT_DPI

    def __post_init__(self) -> None:
        check_choice("page", self.name, tuple(PAGES_MM))
        check_dpi(self.dpi)

    @property
    def margin_mm(self) -> float:
        return min(PAGES_MM[self.name][0] * _MARGIN_SHARE, _WIDEST_MARGIN_MM)

    @property
    def margin(self) -> int:
        """In pixels."""
        return self._pixels(self.margin_mm)

    def size_mm(self, aspect: float) -> tuple[float, float]:
        short, long = PAGES_MM[self.name]
        return (long, short) if aspect > 1 else (short, long)

    def size(self, aspect: float) -> tuple[int, int]:
        width, height = self.size_mm(aspect)
        return self._pixels(width), self._pixels(height)

    def inner_size(self, aspect: float) -> tuple[int, int]:
        """The pixels inside the margins."""
        width, height = self.size(aspect)
        return width - 2 * self.margin, height - 2 * self.margin

    def drawing_size(self, aspect: float) -> tuple[int, int]:
        """The largest drawing of that shape inside the margins. Draw at this size: enlarging would blur."""
        width, height = self.inner_size(aspect)
        return max(1, min(width, round(height * aspect))), max(1, min(height, round(width / aspect)))

    def _pixels(self, millimetres: float) -> int:
        return round(millimetres / MM_PER_INCH * self.dpi)


def check_dpi(dpi: object) -> int:
    low, high = DPI_RANGE
    if not isinstance(dpi, int) or not low <= dpi <= high:
        raise PencilcamError(f"dpi must be a whole number from {low} to {high}, not {dpi!r}.")
    return dpi

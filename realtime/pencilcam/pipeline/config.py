"""How one frame is to be drawn: the options, with their files opened."""

from dataclasses import dataclass

from pencilcam.core.options import Options
from pencilcam.pipeline.backdrop import Backdrop
from pencilcam.pipeline.media import BLACK_INK, MEDIA, Medium
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH
from pencilcam_engines.styles import Style

PORTRAIT_HEIGHT_PX = 800


@dataclass(frozen=True)
class RenderConfig:
    options: Options
    style: Style
    backdrop: Backdrop | None
    backend: Backend
    shape: tuple[int, int] | None = None  # the output's height and width, unless the layout is to choose

    @property
    def medium(self) -> Medium:
        return MEDIA.get(self.style.medium or "", BLACK_INK)

    def portrait_height(self, still: bool) -> int | None:
        """None lets it follow the photo's detail. A stream's frames must all be one size."""
        if self.shape:
            return max(2, min(self.shape[0], round(self.shape[1] * HEAD_HEIGHT / HEAD_WIDTH)))
        return None if still else PORTRAIT_HEIGHT_PX

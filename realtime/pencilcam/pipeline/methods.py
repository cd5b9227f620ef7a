"""How each kind of style folder draws. All but the two papers' own methods take the frame's path."""

from collections.abc import Callable
from typing import TypeVar

from pencilcam.core.frame import Layers
from pencilcam.pipeline import paper_methods
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.frame import draw_frame
from pencilcam.pipeline.memory import Memory
from pencilcam.pipeline.schedule import Schedule
from pencilcam.pipeline.view import View
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.choose import BackendChoice
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.residual import load_dictionary
from pencilcam_engines.styles import CLASSIC, RESIDUAL, Style

Result = TypeVar("Result")


class Method:
    def use(self, backends: BackendChoice, style: Style, job: Callable[[Backend], Result]) -> Result:
        """Do `job` with the style loaded. A damaged folder is refused."""
        return backends.use(style, job)

    def draw(
        self, source: Pixels | View, now: float, config: RenderConfig, memory: Memory, schedule: Schedule
    ) -> Layers:
        return draw_frame(source, now, config, memory, schedule)

    def draw_aligned(self, crop: Pixels, config: RenderConfig, memory: Memory, schedule: Schedule) -> Layers:
        return draw_frame(paper_methods.aligned_view(crop), 0.0, config, memory, schedule)


class _Classic(Method):
    def draw_aligned(self, crop: Pixels, config: RenderConfig, memory: Memory, schedule: Schedule) -> Layers:
        return paper_methods.draw_classic_crop(crop, config, memory)


class _Residual(Method):
    """A dictionary of patches, with no network for a back end to load."""

    def use(self, backends: BackendChoice, style: Style, job: Callable[[Backend], Result]) -> Result:
        load_dictionary(style.folder)
        return job(backends.current)

    def draw(
        self, source: Pixels | View, now: float, config: RenderConfig, memory: Memory, schedule: Schedule
    ) -> Layers:
        return paper_methods.draw_residual_portrait(source, config, memory)

    def draw_aligned(self, crop: Pixels, config: RenderConfig, memory: Memory, schedule: Schedule) -> Layers:
        return paper_methods.draw_residual_crop(crop, config, memory)


def method_of(style: Style) -> Method:
    return {CLASSIC: _Classic, RESIDUAL: _Residual}.get(style.networks, Method)()

"""What `Sketcher.sketch` returns."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2

from pencilcam.core.frame import Layers
from pencilcam.core.geometry import Pose
from pencilcam.core.page import DEFAULT_PEN_MM, check_dpi
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path

if TYPE_CHECKING:
    from pencilcam.plotter import Strokes


class Sketch:
    """A finished picture, and what is known about it."""

    def __init__(self, layers: Layers, darkness: float = 1.0) -> None:
        self.layers, self._darkness = layers, darkness

    @property
    def image(self) -> Pixels:
        """uint8 BGR, H x W x 3; or BGRA for the `transparent` background."""
        return self.layers.picture

    @cached_property
    def mask(self) -> Pixels:
        """uint8, H x W: 255 on the people who were drawn, and 0 off them."""
        return cv2.resize(self.layers.people, self.image.shape[1::-1])

    @property
    def faces(self) -> list[Pose]:
        """Nearest first, in the pixels of `image`."""
        return list(self.layers.faces)

    def trace(self, **plot: Any) -> "Strokes":
        """The strokes of `to_svg`, as the kiosk replays them."""
        from pencilcam import plotter

        return plotter.trace(self.layers, plotter.Plot(**plot), self._darkness)

    def to_svg(
        self, *, page: str | None = None, pen: float = DEFAULT_PEN_MM, minutes: float | None = None
    ) -> str:
        """Centre-line strokes for a plotter whose `pen` is that many millimetres wide.

        With `minutes`, those that matter most and can be plotted in that time.
        """
        from pencilcam import plotter

        return plotter.to_svg(self.trace(page=page, pen=pen, minutes=minutes))

    def save(self, path: str | os.PathLike[str], *, dpi: int | None = None, **plot: Any) -> None:
        """In the format that the name ends in. An existing file is replaced.

        A picture or PDF takes `dpi`, and an SVG takes the options of `to_svg`.
        """
        from pencilcam.media.pictures import write_picture
        from pencilcam.plotter import write_svg

        target = user_path(Path(path))
        if (svg := target.suffix.lower() == ".svg") and dpi is None:
            write_svg(target, self.trace(**plot))
        elif svg or plot:
            raise PencilcamError(
                "Only an .svg takes page, pen and minutes, and it takes no dpi."
                " For a print, give sketch() its size in pixels."
            )
        else:
            write_picture(target, self.image, None if dpi is None else (check_dpi(dpi),) * 2)

"""What `Sketcher.sketch` returns."""

import os
from functools import cached_property
from pathlib import Path

import cv2

from pencilcam.core.frame import Layers, without_alpha
from pencilcam.core.geometry import Pose
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.files import user_path, written_whole


class Sketch:
    """A finished picture, and what is known about it."""

    def __init__(self, layers: Layers) -> None:
        self.layers = layers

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

    def to_svg(self) -> str:
        """Centre-line strokes for a pen plotter."""
        from pencilcam import plotter

        return plotter.to_svg(plotter.trace(without_alpha(self.layers.paper), self.faces))

    def save(self, path: str | os.PathLike[str]) -> None:
        """In the format that the name ends in. An existing file is replaced."""
        from pencilcam.media.pictures import check_picture_name, write_picture

        target = user_path(Path(path))
        if target.suffix.lower() == ".svg":
            with written_whole(target) as partial:
                partial.write_text(self.to_svg(), encoding="utf-8")
        else:
            check_picture_name(target, alpha=self.image.shape[2] == 4)
            write_picture(target, self.image)

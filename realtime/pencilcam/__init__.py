"""Draws whoever is in front of a webcam as an artist's pencil portrait, live."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pencilcam_engines.errors import PencilcamError

if TYPE_CHECKING:
    from pencilcam.sketch import Sketch
    from pencilcam.sketcher import Sketcher

    __version__: str

__all__ = ["PencilcamError", "Sketch", "Sketcher", "__version__"]


def __getattr__(name: str) -> Any:
    # On demand, so that `pencilcam --help` does not wait for OpenCV.
    if name in ("Sketch", "Sketcher"):
        return getattr(import_module(f"pencilcam.{name.lower()}"), name)
    if name == "__version__":
        return import_module("importlib.metadata").version("pencilcam")
    raise AttributeError(f"module 'pencilcam' has no attribute '{name}'")

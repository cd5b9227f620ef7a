"""Draws whoever is in front of a webcam as an artist's pencil portrait, live."""

from typing import TYPE_CHECKING, Any

from pencilcam_engines.errors import PencilcamError

if TYPE_CHECKING:
    from pencilcam.sketcher import Sketcher

__all__ = ["PencilcamError", "Sketcher"]


def __getattr__(name: str) -> Any:
    # On demand, so that `pencilcam --help` does not wait for OpenCV.
    if name == "Sketcher":
        from pencilcam.sketcher import Sketcher

        return Sketcher
    raise AttributeError(f"module 'pencilcam' has no attribute '{name}'")

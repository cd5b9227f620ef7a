"""One picture to one picture."""

from pathlib import Path

from pencilcam.media.pictures import check_picture_name, picture_size, read_picture, write_picture
from pencilcam.sketcher import Sketcher
from pencilcam_engines.canvas import MAX_SIDE, Pixels
from pencilcam_engines.errors import PencilcamError


def check_photo(source: Path) -> None:
    """Refuses what its header shows cannot be drawn."""
    if max(picture_size(source)) > MAX_SIDE:
        raise PencilcamError(f"{source} is over {MAX_SIDE} pixels long. Make it smaller first.")


def convert_picture(sketcher: Sketcher, source: Path, target: Path, aligned: bool = False) -> None:
    check_picture_name(target, alpha=sketcher.background == "transparent")
    write_picture(target, draw_photo(sketcher, read_picture(source), source, aligned))


def draw_photo(sketcher: Sketcher, photo: Pixels, source: Path, aligned: bool) -> Pixels:
    """A failure names `source`."""
    try:
        return sketcher.draw_aligned(photo) if aligned else sketcher.draw(photo)
    except PencilcamError as error:
        raise PencilcamError(f"{source}: {error}") from error

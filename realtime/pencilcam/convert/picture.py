"""One picture to a picture, a page to print, or SVG for a pen plotter."""

import logging
from pathlib import Path

from pencilcam.convert.options import FileOptions
from pencilcam.media.pictures import (
    check_picture_name,
    on_page,
    picture_dpi,
    picture_size,
    read_picture,
    write_picture,
)
from pencilcam.plotter import write_svg
from pencilcam.sketch import Sketch
from pencilcam.sketcher import Sketcher
from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH, MAX_SIDE, Pixels
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

_DEFAULTS = FileOptions()
_ONLY_STROKES = ("paper", "sketch", "transparent")


def check_photo(source: Path) -> None:
    """Refuses what its header shows cannot be drawn."""
    if max(picture_size(source)) > MAX_SIDE:
        raise PencilcamError(f"{source} is over {MAX_SIDE} pixels long. Make it smaller first.")


def check_picture_output(sketcher: Sketcher, target: Path) -> None:
    """Refuses a format that cannot hold what `sketcher` draws."""
    if target.suffix.lower() != ".svg":
        check_picture_name(target, alpha=sketcher.background == "transparent")
    elif sketcher.background not in _ONLY_STROKES or sketcher.paper != "white" or sketcher.wash:
        raise PencilcamError(
            "An SVG holds only strokes. Drop --paper and --wash, and use --background paper or sketch."
        )


def convert_picture(sketcher: Sketcher, source: Path, target: Path, options: FileOptions = _DEFAULTS) -> None:
    check_picture_output(sketcher, target)
    photo = read_picture(source)

    def draw(size: tuple[int, int] | None = None) -> Sketch:
        try:
            return sketcher.sketch(photo, size=size, aligned=options.aligned)
        except PencilcamError as error:
            raise PencilcamError(f"{source}: {error}") from error

    if target.suffix.lower() == ".svg":
        strokes = draw().trace(**options.plot)
        write_svg(target, strokes)
        log.info(
            "%s: %d strokes, about %.1f minutes to plot.", target, len(strokes.route), strokes.seconds / 60
        )
    elif page := options.sheet:
        drawing = draw(page.drawing_size(_aspect(sketcher, photo))).image
        write_picture(target, on_page(drawing, page), (page.dpi, page.dpi))
    else:
        write_picture(target, draw().image, (options.dpi,) * 2 if options.dpi else picture_dpi(source))


def _aspect(sketcher: Sketcher, photo: Pixels) -> float:
    return HEAD_WIDTH / HEAD_HEIGHT if sketcher.layout == "portrait" else photo.shape[1] / photo.shape[0]

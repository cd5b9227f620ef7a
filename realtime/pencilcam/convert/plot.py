"""One picture to SVG for a pen plotter."""

from contextlib import closing
from pathlib import Path

from pencilcam.convert.picture import draw_photo
from pencilcam.core.frame import without_alpha
from pencilcam.media.pictures import read_picture
from pencilcam.plotter import to_svg, trace
from pencilcam.sketcher import Sketcher
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import written_whole

_ONLY_STROKES = ("paper", "sketch", "transparent")


def convert_to_plot(sketcher: Sketcher, source: Path, target: Path, aligned: bool = False) -> None:
    if sketcher.background not in _ONLY_STROKES or sketcher.paper != "white" or sketcher.wash:
        raise PencilcamError(
            "An SVG holds only strokes. Drop --paper and --wash, and use --background paper or sketch."
        )
    photo = read_picture(source)
    sketch = without_alpha(draw_photo(sketcher, photo, source, aligned))
    # The finder knows a drawn face too, which serves where the sketch is framed otherwise than the photo.
    with closing(FaceFinder()) as finder:
        faces = finder.find_all(photo if aligned or sketcher.layout == "frame" else sketch)
    with written_whole(target) as partial:
        partial.write_text(to_svg(trace(sketch, [face.pose for face in faces])), encoding="utf-8")

"""One picture to SVG for a pen plotter."""

from contextlib import closing
from pathlib import Path

from pencilcam.convert.picture import draw_photo
from pencilcam.drawing.finish import without_alpha
from pencilcam.media.pictures import read_picture
from pencilcam.sketcher import ALIGNED_POSE, Sketcher
from pencilcam.strokes import to_svg, trace
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.pose import Pose
from pencilcam_engines.canvas import EYE_CENTRE, EYE_DISTANCE, HEAD_WIDTH, Pixels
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
    if aligned:
        poses = [ALIGNED_POSE]
    else:
        poses = [_sitter(sketch)] if sketcher.layout == "portrait" else _faces(photo)
    with written_whole(target) as partial:
        partial.write_text(to_svg(trace(sketch, poses)), encoding="utf-8")


def _sitter(portrait: Pixels) -> Pose:
    """A portrait is the head canvas, enlarged."""
    scale = portrait.shape[1] / HEAD_WIDTH
    return Pose(EYE_CENTRE[0] * scale, EYE_CENTRE[1] * scale, EYE_DISTANCE * scale)


def _faces(photo: Pixels) -> list[Pose]:
    with closing(FaceFinder()) as finder:
        return [face.pose for face in finder.find_all(photo)]

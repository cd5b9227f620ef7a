"""Drawing files: a picture, a folder of pictures, or a video."""

import os
from pathlib import Path

from tqdm import tqdm

from pencilcam.convert.folder import convert_folder
from pencilcam.convert.picture import convert_picture
from pencilcam.convert.plot import convert_to_plot
from pencilcam.convert.video import convert_video
from pencilcam.media.pictures import check_every_frame, has_picture_suffix, is_picture, is_still
from pencilcam.media.video_reader import VideoReader
from pencilcam.media.video_writer import CONTAINERS, check_video_name
from pencilcam.sketcher import Sketcher
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import refuse_to_overwrite


def convert(
    sketcher: Sketcher, source: Path, target: Path, aligned: bool = False, force: bool = False
) -> None:
    if not os.path.exists(source):  # noqa: PTH110 (pathlib raises on a name that is too long)
        raise PencilcamError(f"{source} does not exist.")
    if source.is_dir():
        convert_folder(sketcher, source, target, aligned, force)
        return
    if os.path.isdir(target):  # noqa: PTH112
        raise PencilcamError(
            f"{target} is a folder. Name the file to write, such as {target / 'sketch.png'}."
        )
    refuse_to_overwrite(target, source, force)
    if target.suffix.lower() in CONTAINERS and not is_still(source):
        if aligned:
            raise PencilcamError("--aligned takes a picture or a folder of pictures.")
        bar = tqdm(total=1, bar_format="{l_bar}{bar}| {elapsed}<{remaining}", disable=None, delay=0.5)
        with VideoReader(str(source)) as reader, bar:
            if is_picture(source):
                check_every_frame(source)
            convert_video(sketcher, reader, target, lambda share: bar.update(share - bar.n))
    elif not has_picture_suffix(source) and not is_picture(source):
        VideoReader(str(source)).close()  # says so, if it is no video either
        check_video_name(target)
    elif target.suffix.lower() == ".svg":
        convert_to_plot(sketcher, source, target, aligned)
    else:
        convert_picture(sketcher, source, target, aligned)

"""One file to one file."""

import logging
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from pencilcam.convert.kinds import is_still
from pencilcam.convert.options import FileOptions
from pencilcam.convert.picture import check_photo, convert_picture
from pencilcam.convert.video import convert_video
from pencilcam.media.pictures import check_every_frame, has_picture_suffix, is_picture
from pencilcam.media.video_reader import VideoReader
from pencilcam.media.video_writer import CONTAINERS, check_video_name
from pencilcam.sketcher import Sketcher
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import refuse_to_overwrite

log = logging.getLogger(__name__)

Job = Callable[[Sketcher], None]


def prepare_file(source: Path, target: Path, options: FileOptions) -> Job:
    refuse_to_overwrite(target, source, options.force)
    if picture := is_picture(source):
        check_photo(source)
    still = is_still(source)
    if target.suffix.lower() in CONTAINERS and not still:
        if options.aligned:
            raise PencilcamError("--aligned takes a picture or a folder of pictures.")
        options.check_for(target.suffix, video=True)
        VideoReader(str(source)).close()
        if picture:
            check_every_frame(source)
        return lambda sketcher: _convert_with_bar(sketcher, source, target)
    if not picture:
        _refuse_as_picture(source, target)
    options.check_for(target.suffix)
    if not still:
        log.info("Only the first frame is drawn. For them all, write a .gif or a video.")
    return lambda sketcher: convert_picture(sketcher, source, target, options)


def _refuse_as_picture(source: Path, target: Path) -> None:
    if has_picture_suffix(source):
        check_photo(source)  # says why it cannot be read
    VideoReader(str(source)).close()  # says so, if it is no video either
    try:
        check_video_name(target)
    except PencilcamError as error:
        # FFmpeg also opens PGM, JPEG 2000 and many other pictures.
        raise PencilcamError(f"{error}\nIf {source} is a picture, save it as JPEG or PNG first.") from error


def _convert_with_bar(sketcher: Sketcher, source: Path, target: Path) -> None:
    bar = tqdm(total=1, bar_format="{l_bar}{bar}| {elapsed}<{remaining}", disable=None, leave=None, delay=0.5)
    with VideoReader(str(source)) as reader, bar:
        convert_video(sketcher, reader, target, lambda share: bar.update(share - bar.n))

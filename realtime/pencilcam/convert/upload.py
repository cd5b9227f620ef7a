"""A file that was uploaded to the studio, drawn into the kind of file that suits it."""

import mimetypes
from collections.abc import Callable
from pathlib import Path

import av

from pencilcam.convert.kinds import is_still
from pencilcam.convert.memory import explained_out_of_memory
from pencilcam.convert.picture import convert_picture
from pencilcam.convert.video import convert_video
from pencilcam.media.pictures import is_animation
from pencilcam.media.video_reader import SELF_CONTAINED, VideoReader
from pencilcam.sketcher import Sketcher
from pencilcam_engines.errors import PencilcamError

_CHOOSE = "Choose a picture (JPEG, PNG, HEIC, WebP, GIF) or a video (MP4, MOV, WebM, MKV)."


def convert_upload(
    open_sketcher: Callable[[], Sketcher], upload: Path, name: str, advance: Callable[[float], None]
) -> Path:
    """The result, beside `upload`. `name` is what the user calls the file."""
    result = upload.with_name("sketch.png")
    with explained_out_of_memory(name):
        if is_still(upload):
            with open_sketcher() as sketcher:
                convert_picture(sketcher, upload, result)
            return result
        with _open_video(upload, name) as reader, open_sketcher() as sketcher:
            opaque = ".gif" if is_animation(upload) else ".mp4"
            result = result.with_suffix(".webm" if sketcher.background == "transparent" else opaque)
            convert_video(sketcher, reader, result, advance)
        return result


def _open_video(upload: Path, name: str) -> VideoReader:
    try:
        # FFmpeg also reads playlists, which would let an upload name other files and URLs.
        return VideoReader(str(upload), SELF_CONTAINED)
    except PencilcamError as error:
        kind = mimetypes.guess_type(name)[0] or ""
        if not upload.stat().st_size:
            reason = "it is empty"
        elif kind.startswith("audio/"):
            reason = "it is only sound"
        elif kind == "application/pdf":
            reason = "it is a PDF"
        elif isinstance(error.__cause__, av.FFmpegError):  # whose own words mean nothing to a user
            reason = "it is damaged, or not a picture or a video"
        else:
            raise PencilcamError(f"{error} {_CHOOSE}") from error
        raise PencilcamError(f"Cannot read {name}: {reason}. {_CHOOSE}") from error

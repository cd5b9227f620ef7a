"""Telling pictures from videos, by their content."""

from pathlib import Path
from typing import Literal

from pencilcam.media.pictures import has_picture_suffix, is_animation, is_picture
from pencilcam.media.video_reader import SELF_CONTAINED, has_several_frames

# In a folder, a file with such a name that will not open is reported as damaged, not left out.
_VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".wmv", ".mpg", ".mpeg", ".flv", ".m2ts")


def is_still(path: Path) -> bool:
    """A picture that is not also a video. An animation is both, and so is raw MJPEG: JPEGs end to end."""
    if not is_picture(path) or is_animation(path):
        return False
    return has_picture_suffix(path) or not has_several_frames(path, "jpeg_pipe,mjpeg")


def kind_of(path: Path) -> Literal["picture", "video"] | None:
    """What a file in a folder is drawn as, if anything."""
    if is_still(path):
        return "picture"
    if is_picture(path) or path.suffix.lower() in _VIDEO_SUFFIXES or has_several_frames(path, SELF_CONTAINED):
        return "video"
    return "picture" if has_picture_suffix(path) else None

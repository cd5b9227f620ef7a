"""What `--source` means."""

import os
import re

from pencilcam.core.urls import ESCAPING, has_bad_port, is_url, looks_like_url
from pencilcam.core.video_mode import VideoMode
from pencilcam.media.devices import Device, list_devices
from pencilcam.sources.base import Source
from pencilcam.sources.camera import matching
from pencilcam.sources.demo import Demo
from pencilcam.sources.network import network_stream
from pencilcam.sources.playback import Playback
from pencilcam.sources.watched_camera import watched_camera
from pencilcam_engines.errors import PencilcamError

# A folder in it, or an extension. "USB 2.0" has neither.
_LIKE_A_PATH = re.compile(r"^(?!/dev/video\d+$).*([/\\]|\.\d?[a-z][a-z\d]{1,3}$)", re.I)


def open_source(name: str | None, size: tuple[int, int] | None = None, fps: int | None = None) -> Source:
    """A camera or a stream is opened when it is played, and is waited for if it is not there.

    A camera is asked for `size` (width, height) and `fps`. A file or a stream is scaled to fit `size`.
    """
    check_source(name)
    mode = VideoMode.asked(size, fps)
    if name is None or _names_a_camera(name):
        return watched_camera(name, mode)
    if is_url(name):
        return network_stream(name, size)
    return Demo(mode) if name == "demo" else Playback(name, size)


def check_source(name: str | None) -> None:
    """Refuses a mistyped path or URL, which would otherwise be waited for as a camera."""
    if name and has_bad_port(name):
        raise PencilcamError(f"The source's URL cannot be understood. {ESCAPING}")
    if not name or not _names_a_camera(name) or source_device(name):
        return
    if looks_like_url(name):  # it may hold a password, so it is not repeated
        raise PencilcamError(
            "The source is no camera or file. Start a URL with rtsp://, http:// or the like."
        )
    if _LIKE_A_PATH.match(name):
        raise PencilcamError(f"No camera or file '{name}'. Check the path.")


def source_device(name: str | None) -> Device | None:
    """The camera that `name` stands for, if it is one and is there."""
    cameras = list_devices() if name is None or _names_a_camera(name) else []
    return next(iter(matching(name, cameras)), None)


def _names_a_camera(name: str) -> bool:
    # Not pathlib, which raises on a name that is too long.
    return name.isdecimal() or not (name == "demo" or is_url(name) or os.path.isfile(name))  # noqa: PTH113

"""What `--source` means."""

import re
from pathlib import Path

from pencilcam.media.video_reader import is_url
from pencilcam.sources.base import Source
from pencilcam.sources.camera import Device, list_devices, matching
from pencilcam.sources.demo import Demo
from pencilcam.sources.network import network_stream
from pencilcam.sources.playback import Playback
from pencilcam.sources.watched_camera import watched_camera
from pencilcam_engines.errors import PencilcamError

# A folder in it, or an extension. "USB 2.0" has neither.
_LIKE_A_PATH = re.compile(r"^(?!/dev/video\d+$).*([/\\]|\.\d?[a-z][a-z\d]{1,3}$)", re.I)


def open_source(name: str | None) -> Source:
    """A camera or a stream is opened when it is played, and is waited for if it is not there."""
    check_source(name)
    if name is None or _names_a_camera(name):
        return watched_camera(name)
    if is_url(name):
        return network_stream(name)
    return Demo() if name == "demo" else Playback(name)


def check_source(name: str | None) -> None:
    """Refuses a mistyped path, which would otherwise be waited for as a camera."""
    if name and _names_a_camera(name) and _LIKE_A_PATH.match(name) and not source_device(name):
        raise PencilcamError(f"No camera or file '{name}'. Check the path.")


def source_device(name: str | None) -> Device | None:
    """The camera that `name` stands for, if it is one and is there."""
    cameras = list_devices() if name is None or _names_a_camera(name) else []
    return next(iter(matching(name, cameras)), None)


def _names_a_camera(name: str) -> bool:
    return name.isdecimal() or not (name == "demo" or is_url(name) or Path(name).is_file())

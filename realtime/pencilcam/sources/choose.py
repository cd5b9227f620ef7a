"""What `--source` means."""

from contextlib import suppress
from pathlib import Path

from pencilcam.media.video_reader import is_url
from pencilcam.sources.base import Source
from pencilcam.sources.camera import Camera, Device, NoCameraError, find_device
from pencilcam.sources.demo import Demo
from pencilcam.sources.playback import Playback


def open_source(name: str | None) -> Source:
    if name is None or _names_a_camera(name):
        return Camera(find_device(name))
    return Demo() if name == "demo" else Playback(name)


def source_device(name: str | None) -> Device | None:
    """The camera that `name` stands for, if it is one and is there."""
    with suppress(NoCameraError):
        return find_device(name) if name is None or _names_a_camera(name) else None
    return None


def _names_a_camera(name: str) -> bool:
    return name.isdecimal() or not (name == "demo" or is_url(name) or Path(name).is_file())

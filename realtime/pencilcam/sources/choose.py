"""What `--source` means."""

from pathlib import Path

from pencilcam.media.video_reader import is_url
from pencilcam.sources.base import Source
from pencilcam.sources.camera import Camera, find_device
from pencilcam.sources.demo import Demo
from pencilcam.sources.playback import Playback


def open_source(name: str | None) -> Source:
    if name == "demo":
        return Demo()
    if name and (is_url(name) or (Path(name).is_file() and not name.isdecimal())):
        return Playback(name)
    return Camera(find_device(name))

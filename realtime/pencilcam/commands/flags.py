"""From the flags that commands share to the objects that they stand for."""

import logging
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import cv2

from pencilcam.core.options import Options
from pencilcam.core.settings import Settings, names_a_file
from pencilcam.core.settings_file import SettingsFile
from pencilcam.core.video_mode import VideoMode
from pencilcam.live.pause import Pause
from pencilcam.media.video_writer import check_video_name
from pencilcam.outputs.base import Output
from pencilcam.outputs.recording import Recording
from pencilcam.outputs.virtual_camera import VirtualCamera
from pencilcam.pipeline.backdrop import Backdrop
from pencilcam.serving.live_settings import LiveSettings
from pencilcam.sketcher import Sketcher
from pencilcam.sources.base import Source
from pencilcam.sources.choose import open_source, source_device
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import refuse_to_overwrite
from pencilcam_engines.styles import find_style

log = logging.getLogger(__name__)

Chosen = TypeVar("Chosen", bound=Options)


def with_flags(options: Chosen, arguments: Namespace) -> Chosen:
    given = {field.name: getattr(arguments, field.name, None) for field in fields(options)}
    return replace(options, **{name: value for name, value in given.items() if value is not None})


def load_settings(file: SettingsFile, arguments: Namespace) -> Settings:
    """The file's settings, overridden by the flags."""
    settings = with_flags(file.load(open_named_file), arguments)
    open_named_file("style", str(settings.style))
    return settings


def open_named_file(key: str, name: str) -> None:
    """Raises if a live run cannot use this style or background."""
    if key == "style":
        find_style(name).require_video()
    elif names_a_file(key, name):
        Backdrop(name)


def open_pause(settings: LiveSettings, arguments: Namespace) -> Pause:
    return Pause(lambda: settings.current, arguments.size or VideoMode.size)


def open_sketcher(options: Options, arguments: Namespace) -> Sketcher:
    if arguments.threads:
        cv2.setNumThreads(arguments.threads)
    return Sketcher(**options.drawing(), backend=arguments.backend, threads=arguments.threads)


def source_opener(arguments: Namespace) -> Callable[[], Source]:
    return partial(open_source, arguments.source, arguments.size, arguments.fps)


def open_outputs(names: list[str], options: Options, arguments: Namespace, stack: ExitStack) -> list[Output]:
    """The virtual camera and the recordings among `names`, to be closed with `stack`."""
    outputs: list[Output] = []
    for name in dict.fromkeys(names):
        if name == "virtualcam":
            outputs.append(_open_virtual_camera(arguments, stack))
        elif name != "window":
            check_video_name(Path(name))
            refuse_to_overwrite(
                Path(name), Path(arguments.source) if arguments.source else None, arguments.force
            )
            outputs.append(
                stack.enter_context(closing(Recording(Path(name), options.background == "transparent")))
            )
    return outputs


def _open_virtual_camera(arguments: Namespace, stack: ExitStack) -> VirtualCamera:
    camera = stack.enter_context(closing(VirtualCamera(VideoMode.asked(arguments.size, arguments.fps))))
    if camera.device and camera.device == source_device(arguments.source):
        raise PencilcamError(
            f"Camera {camera.device} cannot be both input and output. Give --source a real camera."
        )
    log.info("Choose '%s' as the camera in your call.", camera.name)
    return camera

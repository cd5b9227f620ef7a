"""`pencilcam live`."""

import logging
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial

from pencilcam.commands.flags import load_settings, open_outputs, open_pause, open_sketcher, source_opener
from pencilcam.core.settings_file import SettingsFile
from pencilcam.core.video_mode import VideoMode
from pencilcam.live.drawer import LiveDrawer
from pencilcam.live.keys import press
from pencilcam.live.loop import run_live
from pencilcam.outputs.fault_timeout import FaultTimeout
from pencilcam.outputs.window import Window, require_display
from pencilcam.serving.live_settings import LiveSettings
from pencilcam.sources.base import Source
from pencilcam.sources.camera import NoCameraError, find_device
from pencilcam.sources.choose import check_source
from pencilcam.sources.demo_until_camera import DemoUntilCamera

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    names, initial = arguments.output or ["window"], load_settings(SettingsFile(), arguments)
    check_source(arguments.source)
    if "window" in names:
        require_display()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        outputs = open_outputs(names, initial, arguments, stack)
        settings = LiveSettings(initial, partial(open_sketcher, arguments=arguments))
        drawer = LiveDrawer(stack.enter_context(settings.sketcher()), arguments.fps)
        source, caption = _open_source(arguments, window_only=not outputs)
        if "window" in names:
            outputs.append(stack.enter_context(closing(Window(partial(press, settings), caption))))
        # Such a run is unattended, so a fault that lasts must end it.
        if arguments.frames or not {"window", "virtualcam"} & set(names):
            outputs.append(FaultTimeout(only_at_start=not arguments.frames))
        run_live(source, drawer, outputs, arguments.frames, arguments.fps, open_pause(settings, arguments))


def _open_source(arguments: Namespace, window_only: bool) -> tuple[Source, Callable[[], str]]:
    # A stranger's face must never stand in for the user's in a call or a recording.
    if arguments.source is None and window_only:
        try:
            find_device(None)
        except NoCameraError as error:
            log.warning("%s Showing the demo.", error)
            demo = DemoUntilCamera(VideoMode.asked(arguments.size, arguments.fps))
            return demo, lambda: demo.caption
    return source_opener(arguments)(), str

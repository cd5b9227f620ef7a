"""`pencilcam live`."""

import logging
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from pencilcam.commands.flags import open_outputs, open_sketcher, source_opener, with_flags
from pencilcam.core.settings import SettingsFile
from pencilcam.core.video_mode import VideoMode
from pencilcam.live.drawer import LiveDrawer
from pencilcam.live.keys import Keys
from pencilcam.live.loop import run_live
from pencilcam.outputs.fault_timeout import FaultTimeout
from pencilcam.outputs.window import Window, require_display
from pencilcam.sources.base import Source
from pencilcam.sources.camera import NoCameraError, find_device
from pencilcam.sources.choose import check_source
from pencilcam.sources.stand_in import DemoUntilCamera

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    names, options = arguments.output or ["window"], with_flags(SettingsFile().load(), arguments)
    check_source(arguments.source)
    if "window" in names:
        require_display()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        outputs = open_outputs(names, options, arguments, stack)
        sketcher = stack.enter_context(open_sketcher(options, arguments))
        source, caption = _open_source(arguments, window_only=not outputs)
        if "window" in names:
            outputs.append(stack.enter_context(closing(Window(Keys(sketcher).press, caption))))
        # A script waits for such a run, and nobody sees its placeholder.
        if arguments.frames or not {"window", "virtualcam"} & set(names):
            outputs.append(FaultTimeout(only_at_start=not arguments.frames))
        run_live(source, LiveDrawer(sketcher).draw_frame, outputs, arguments.frames, arguments.fps)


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

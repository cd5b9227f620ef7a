"""`pencilcam live`."""

import logging
from argparse import Namespace
from contextlib import ExitStack, closing, suppress

from pencilcam.commands.flags import open_outputs, open_sketcher, with_flags
from pencilcam.keys import Keys
from pencilcam.loop import run_live
from pencilcam.outputs.window import Window, require_display
from pencilcam.settings import SettingsFile
from pencilcam.sources.base import Source
from pencilcam.sources.camera import NoCameraError
from pencilcam.sources.choose import open_source

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    names, options = arguments.output or ["window"], with_flags(SettingsFile().load(), arguments)
    if "window" in names:
        require_display()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        outputs = open_outputs(names, options, arguments, stack)
        sketcher = stack.enter_context(open_sketcher(options, arguments))
        source, caption = _open_source(arguments.source, window_only=not outputs)
        if "window" in names:
            outputs.append(stack.enter_context(closing(Window(Keys(sketcher).press, caption))))
        run_live(source, sketcher.draw_frame, outputs, arguments.frames, arguments.fps)


def _open_source(name: str | None, window_only: bool) -> tuple[Source, str]:
    try:
        return open_source(name), ""
    except NoCameraError as error:
        # A stranger's face must never stand in for the user's in a call or a recording.
        if name is not None or not window_only:
            raise
        log.warning("%s Showing the demo.", error)
        return open_source("demo"), "No camera found: this is the demo"

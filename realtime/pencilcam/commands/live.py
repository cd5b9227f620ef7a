"""`pencilcam live`."""

import logging
from argparse import Namespace
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from pencilcam.commands.flags import open_sketcher
from pencilcam.keys import Keys
from pencilcam.loop import run_live
from pencilcam.media.video_writer import check_video_name
from pencilcam.outputs.base import Output
from pencilcam.outputs.recording import Recording
from pencilcam.outputs.window import Window, require_display
from pencilcam.sources.base import Source
from pencilcam.sources.camera import NoCameraError
from pencilcam.sources.choose import open_source
from pencilcam_engines.files import refuse_to_overwrite

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    names = list(dict.fromkeys(arguments.output or ["window"]))
    files = [Path(name) for name in names if name != "window"]
    for path in files:
        check_video_name(path)
        refuse_to_overwrite(path, Path(arguments.source) if arguments.source else None, arguments.force)
    if "window" in names:
        require_display()

    with suppress(KeyboardInterrupt), open_sketcher(arguments) as sketcher, ExitStack() as stack:
        source, caption = _open_source(arguments.source, window_only=names == ["window"])
        outputs: list[Output] = [
            Recording(path, alpha=sketcher.background == "transparent") for path in files
        ]
        if "window" in names:
            outputs.append(Window(Keys(sketcher), caption))
        run_live(
            source,
            sketcher.draw,
            [stack.enter_context(closing(output)) for output in outputs],
            arguments.frames,
        )


def _open_source(name: str | None, window_only: bool) -> tuple[Source, str]:
    try:
        return open_source(name), ""
    except NoCameraError as error:
        # A stranger's face must never stand in for the user's in a call or a recording.
        if name is not None or not window_only:
            raise
        log.warning("%s Showing the demo.", error)
        return open_source("demo"), "No camera found: this is the demo"

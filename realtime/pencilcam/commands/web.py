"""`pencilcam web`."""

import logging
from argparse import Namespace
from contextlib import ExitStack, suppress
from functools import partial

from pencilcam.commands.flags import open_outputs, open_sketcher, source_opener, with_flags
from pencilcam.core.settings import SettingsFile
from pencilcam.live.drawer import LiveDrawer
from pencilcam.serving.feed import Feed
from pencilcam.serving.live_settings import Studio
from pencilcam.serving.server import Address, serving
from pencilcam.sources.choose import check_source
from pencilcam.studio.app import make_app
from pencilcam_engines.backends.choose import BackendChoice
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import find_style

log = logging.getLogger(__name__)


class _NoRepeats(logging.Filter):
    last = ""

    def filter(self, record: logging.LogRecord) -> bool:
        before, self.last = self.last, record.getMessage()
        return self.last != before


def run(arguments: Namespace) -> None:
    if "window" in (names := arguments.output or []):
        raise PencilcamError(
            "pencilcam web has no window; the studio is its preview. Leave out --output window."
        )
    check_source(arguments.source)
    # Each browser camera and upload has a Sketcher, and each would announce the same choice.
    logging.getLogger(BackendChoice.__module__).addFilter(_NoRepeats())
    file = SettingsFile()
    settings = with_flags(file.load(), arguments)
    find_style(settings.style).require_video()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        address = stack.enter_context(
            Address(arguments.host, arguments.port, arguments.https, arguments.certificate)
        )
        studio = Studio(settings, file, partial(open_sketcher, arguments=arguments))
        sketcher = stack.enter_context(studio.sketcher())
        outputs = open_outputs(names, settings, arguments, stack)
        feed = Feed(source_opener(arguments), LiveDrawer(sketcher), outputs, arguments.fps)
        stack.enter_context(serving(make_app(studio, feed, address.token), address))
        stack.callback(feed.broadcast.close)
        log.info("Studio:      %s\nOBS overlay: %s", address.url("/"), address.url("/overlay"))
        feed.run()

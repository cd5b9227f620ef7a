"""`pencilcam web`."""

import logging
from argparse import Namespace
from contextlib import ExitStack, suppress
from functools import partial

from pencilcam.commands.flags import load_settings, open_outputs, open_pause, open_sketcher, source_opener
from pencilcam.convert.upload import convert_upload
from pencilcam.core.settings_file import SettingsFile
from pencilcam.live.drawer import LiveDrawer
from pencilcam.serving.feed import Feed
from pencilcam.serving.live_settings import LiveSettings
from pencilcam.serving.server import Address, serving
from pencilcam.sources.choose import check_source
from pencilcam.studio.app import make_app
from pencilcam_engines.backends.choose import BackendChoice
from pencilcam_engines.errors import PencilcamError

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
    initial = load_settings(file, arguments)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        address = stack.enter_context(
            Address(arguments.host, arguments.port, arguments.https, arguments.certificate)
        )
        settings = LiveSettings(initial, partial(open_sketcher, arguments=arguments), file)
        drawer = LiveDrawer(stack.enter_context(settings.sketcher()), arguments.fps)
        outputs = open_outputs(names, initial, arguments, stack)
        feed = Feed(source_opener(arguments), drawer, outputs, arguments.fps, open_pause(settings, arguments))
        app = make_app(settings, feed, partial(convert_upload, settings.fixed_sketcher), address.token)
        stack.enter_context(serving(app, address))
        stack.callback(feed.broadcast.close)
        log.info("Studio:      %s\nOBS overlay: %s", address.url("/"), address.url("/overlay"))
        feed.run()

"""`pencilcam kiosk`."""

import gc
import logging
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial

from pencilcam.commands.flags import open_sketcher, source_opener
from pencilcam.core.options import Options
from pencilcam.kiosk.app import make_app
from pencilcam.kiosk.artist import Artist
from pencilcam.kiosk.booth import STUCK_S, Booth
from pencilcam.kiosk.card import Card, encoded
from pencilcam.kiosk.config import Config, data_folder, load_config
from pencilcam.kiosk.desk import Desk
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.gallery import Gallery
from pencilcam.kiosk.printer import Printer
from pencilcam.kiosk.service import every, give_back_memory, logged, share_one_heap, watchdog
from pencilcam.kiosk.share import link, make_share_app
from pencilcam.serving.feed import Feed
from pencilcam.serving.server import Address, serving
from pencilcam.sources.choose import check_source
from pencilcam.sources.demo import demo_frame
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import find_style

log = logging.getLogger(__name__)

SWEEP_S, PRINTER_S = 30, 3
MOST_PHONES = 200


def run(arguments: Namespace) -> None:
    share_one_heap()
    config = _with_flags(load_config(), arguments)
    for style in config.styles:
        find_style(style).require_video()
    check_source(arguments.source)
    card, options = Card(config), Options(config.styles[0], darkness=config.darkness)
    with suppress(KeyboardInterrupt), logged(), ExitStack() as stack:
        enter = stack.enter_context
        address = enter(Address("127.0.0.1", arguments.port))
        gallery = Gallery(config.sketches, config.keep_hours, config.keep_megabytes)
        printer = Printer(config.print, data_folder() / "prints.json") if config.print.printer else None
        linker = _share(config, gallery, stack) if config.share.enabled else None

        # The mirror goes on while a portrait is drawn for someone who has just left, so each has its own.
        mirror, still = (enter(open_sketcher(options, arguments)) for _ in range(2))
        for style in config.styles:
            mirror.style = style  # refuses one that cannot be drawn
        artist, finder = Artist(still, card), enter(closing(FaceFinder()))
        photo = demo_frame(0)
        example = artist.draw(Shot(photo, (finder.find_all(photo)[0].pose,), ()), config.styles[0])
        mirror.draw(photo)  # loads its models before anyone is waiting
        booth = Booth(config, mirror, finder, enter(closing(Desk(artist, gallery, printer, linker))))

        feed = Feed(source_opener(arguments), booth, [], arguments.fps)
        logo = encoded(card.logo, "PNG") if card.logo else None
        enter(serving(make_app(booth, feed, example, logo), address))
        stack.callback(feed.broadcast.close)
        gc.freeze()  # so that tidying need not look through the libraries' objects
        enter(every(SWEEP_S, gallery.sweep))
        enter(every(1, partial(_tidy, booth)))
        if printer:
            enter(every(PRINTER_S, printer.tend))
        enter(watchdog(address.port, _pulse(booth, feed)))
        log.info("Booth: %s", address.url("/"))
        feed.run()


def _with_flags(config: Config, arguments: Namespace) -> Config:
    given = {
        name: value for name in ("layout", "darkness") if (value := getattr(arguments, name)) is not None
    }
    if arguments.style:
        given["styles"] = list(dict.fromkeys([arguments.style, *config.styles]))
    return config.model_copy(update=given)


def _share(config: Config, gallery: Gallery, stack: ExitStack) -> Callable[[str], str]:
    share = config.share
    try:
        address = stack.enter_context(Address(share.host, share.port))
    except PencilcamError as error:
        raise PencilcamError(
            f"Cannot share on {share.host} port {share.port}. Change host or port under [kiosk.share]."
        ) from error
    stack.enter_context(serving(make_share_app(config, gallery), address, MOST_PHONES))
    log.info("Sharing: %s", link(share, address.port, ""))
    return partial(link, share, address.port)


def _tidy(booth: Booth) -> None:
    # Asking also ends a visit on time when no page is open.
    if booth.state()["screen"] == "attract":
        give_back_memory()


def _pulse(booth: Booth, feed: Feed) -> Callable[[], bool]:
    """Whether the loop is turning. It sends placeholders when it has nothing else."""
    idle_at = time.monotonic()

    def working() -> bool:
        nonlocal idle_at
        if not feed.broadcast.viewers:
            idle_at = time.monotonic()
        return not booth.stuck and time.monotonic() - max(idle_at, feed.broadcast.sent_at) < STUCK_S

    return working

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
from pencilcam.kiosk.audience import Audience
from pencilcam.kiosk.booth import STUCK_S, Booth
from pencilcam.kiosk.config import Config, data_folder, load_config
from pencilcam.kiosk.counts import DailyCounts
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.designer import Designer
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.gallery import Gallery
from pencilcam.kiosk.jobs import PortraitJobs
from pencilcam.kiosk.links import link, reachable_host
from pencilcam.kiosk.mirror import Mirror
from pencilcam.kiosk.operator_routes import PATH, operator_routes
from pencilcam.kiosk.printer import Printer
from pencilcam.kiosk.renderer import PortraitRenderer
from pencilcam.kiosk.screen import Screen, screen_routes
from pencilcam.kiosk.service import every, logged, release_memory, use_one_malloc_arena, watchdog
from pencilcam.kiosk.share import make_share_app
from pencilcam.serving.feed import Feed
from pencilcam.serving.server import Address, serving
from pencilcam.sources.choose import check_source, source_device
from pencilcam.sources.demo import demo_frame
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam.vision.tracker import Track
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

SWEEP_S, PRINTER_POLL_S = 30, 2
MOST_PHONES = 200
# A print needs more of a camera than a call does.
CAMERA_SIZE = (1920, 1080)


def run(arguments: Namespace) -> None:
    use_one_malloc_arena()
    design = Design.load(config := _with_flags(load_config(), arguments))
    check_source(arguments.source)
    if not arguments.source or source_device(arguments.source):
        arguments.size = arguments.size or CAMERA_SIZE
    with suppress(KeyboardInterrupt), logged(), ExitStack() as stack:
        enter = stack.enter_context
        address = enter(Address("127.0.0.1", arguments.port))
        share = config.share
        share_address = enter(_listen("share", share.host, share.port)) if share.enabled else None
        booth, designer = _open_booth(design, share_address, arguments, stack)
        feed = Feed(source_opener(arguments), booth, [], arguments.fps)

        if share_address:
            app = make_share_app(lambda: booth.design.config, booth.jobs.gallery, booth.jobs.counts)
            enter(serving(app, share_address, MOST_PHONES))
            log.info("Sharing: %s", link(share, share_address.port, ""))
        routes = [screen_routes(booth, feed, designer, screen := Screen())]
        if config.operator.pin:
            remote_link = _serve_remote(booth, feed, designer, stack) if config.operator.remote else str
            routes.append(operator_routes(booth, feed, designer, screen, remote_link))
        enter(serving(make_app(routes), address))
        stack.callback(feed.broadcast.close)

        gc.freeze()  # so that later collections need not look through the libraries' objects
        enter(every(SWEEP_S, booth.jobs.gallery.sweep))
        enter(every(1, partial(_tidy, booth)))
        if booth.jobs.printer:
            enter(every(PRINTER_POLL_S, booth.jobs.printer.poll))
        enter(watchdog(address.port, _liveness_check(booth, feed)))
        log.info("Booth: %s", address.url("/"))
        feed.run()


def _with_flags(config: Config, arguments: Namespace) -> Config:
    given = {
        name: value for name in ("layout", "darkness") if (value := getattr(arguments, name)) is not None
    }
    if arguments.style:
        given["styles"] = list(dict.fromkeys([arguments.style, *config.styles]))
    return config.model_copy(update=given)


def _listen(table: str, host: str, port: int, https: bool = False) -> Address:
    try:
        return Address(host, port, https)
    except PencilcamError as error:
        raise PencilcamError(
            f"Cannot listen on {host} port {port}. Change host or port under [kiosk.{table}]."
        ) from error


def _open_booth(
    design: Design, share_address: Address | None, arguments: Namespace, stack: ExitStack
) -> tuple[Booth, Designer]:
    config, enter = design.config, stack.enter_context
    # The mirror goes on while a portrait is drawn for someone who has just left, so each has its own.
    options = Options(config.styles[0], darkness=config.darkness)
    live, still = (enter(open_sketcher(options, arguments)) for _ in range(2))
    for style in config.styles:
        live.style = style  # refuses one that cannot be drawn
    jobs = PortraitJobs(
        PortraitRenderer(still),
        Gallery(config.sketches, config.keep_hours, config.keep_megabytes),
        DailyCounts(data_folder() / "counts.json"),
        enter(closing(Printer(config.print, data_folder() / "prints.json")))
        if config.print.printer
        else None,
        partial(link, config.share, share_address.port) if share_address else None,
    )
    finder, mirror, photo = FaceFinder(), Mirror(live), demo_frame(0)
    pose = finder.find_all(photo)[0].pose
    sitter = Shot(photo, (Track(pose, pose, now := time.monotonic()),))
    mirror.draw(sitter, config.styles[0], now)  # loads its models before anyone is waiting
    booth = Booth(design, Audience(config, finder, Segmenter()), mirror, enter(closing(jobs)))
    return booth, Designer(booth, sitter)


def _serve_remote(booth: Booth, feed: Feed, designer: Designer, stack: ExitStack) -> Callable[[], str]:
    """Over HTTPS, since visitors share the network. Returns what makes its link."""
    settings = booth.design.config.operator
    address = stack.enter_context(_listen("operator", settings.host, settings.port, https=True))

    def remote_link() -> str:
        host, query = reachable_host(settings.host), f"?token={address.token}" if address.token else ""
        return host and f"https://{host}:{address.port}{PATH}{query}"

    app = make_app([operator_routes(booth, feed, designer, None, remote_link)], address.token)
    stack.enter_context(serving(app, address, MOST_PHONES))
    log.info("Operator: %s", remote_link())
    return remote_link


def _tidy(booth: Booth) -> None:
    # Asking also ends a visit on time when no page is open.
    if booth.state()["screen"] == "attract":
        release_memory()


def _liveness_check(booth: Booth, feed: Feed) -> Callable[[], bool]:
    """Whether the loop is running. It sends placeholders when it has nothing else."""
    idle_at = time.monotonic()

    def working() -> bool:
        nonlocal idle_at
        if not feed.broadcast.viewers:
            idle_at = time.monotonic()
        return not booth.stuck and time.monotonic() - max(idle_at, feed.broadcast.sent_at) < STUCK_S

    return working

"""The booth's part of `pencilcam doctor`."""

import shutil
import tempfile
from collections.abc import Callable
from functools import partial

from pencilcam.kiosk.card import Card
from pencilcam.kiosk.config import Config, load_config
from pencilcam.kiosk.printer import check_printer
from pencilcam.kiosk.service import log_file
from pencilcam.kiosk.share import link
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import find_style


def kiosk_checks() -> dict[str, Callable[[], str]]:
    checks: dict[str, Callable[[], str]] = {"kiosk settings": _settings}
    try:
        config = load_config()
    except PencilcamError:
        return checks
    checks["kiosk storage"] = partial(_storage, config)
    if config.print.printer:
        checks["kiosk printer"] = partial(_printer, config.print.printer)
    if config.share.enabled:
        checks["kiosk sharing"] = partial(_sharing, config)
    return checks


def _settings() -> str:
    config = load_config()
    Card(config)
    for style in config.styles:
        find_style(style).require_video()
    return f"usable. The booth's log is {log_file()}"


def _storage(config: Config) -> str:
    folder = config.sketches
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise PencilcamError(f"Cannot write in {nearest}: {error.strerror}. Change kiosk.folder.") from error
    free = shutil.disk_usage(nearest).free / 1e6
    if free < config.keep_megabytes:
        raise PencilcamError(
            f"{folder} has only {free:.0f} MB free. Make room, or lower kiosk.keep_megabytes."
        )
    return f"{folder} has {free:.0f} MB free"


def _printer(name: str) -> str:
    check_printer(name)
    return f"{name} takes jobs"


def _sharing(config: Config) -> str:
    if not (start := link(config.share, config.share.port, "")):
        raise PencilcamError("This machine is on no network. Join one, or set kiosk.share.base_url.")
    return f"links start with {start}"

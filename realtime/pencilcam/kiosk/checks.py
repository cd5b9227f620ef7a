"""The booth's part of `pencilcam doctor`."""

import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial

from pencilcam.kiosk import cups
from pencilcam.kiosk.config import Config, load_config
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.gallery import nearest_folder
from pencilcam.kiosk.links import link
from pencilcam.kiosk.printer_faults import CONNECT_S, CONNECTING, find_fault
from pencilcam.kiosk.service import log_file
from pencilcam_engines.errors import PencilcamError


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
    Design.load(load_config())
    return f"usable. The booth's log is {log_file()}"


def _storage(config: Config) -> str:
    folder = config.sketches
    nearest = nearest_folder(folder)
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
    queue = cups.queue_state(name)
    if CONNECTING in queue.reasons:
        time.sleep(CONNECT_S)
        queue = cups.queue_state(name)
    if fault := find_fault(name, queue, CONNECTING in queue.reasons):
        raise PencilcamError(fault.message)
    return f"{name} takes jobs"


def _sharing(config: Config) -> str:
    if not (start := link(config.share, config.share.port, "")):
        raise PencilcamError("This machine is on no network. Join one, or set kiosk.share.base_url.")
    return f"links start with {start}"

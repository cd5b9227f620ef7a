"""What running for days needs: periodic tasks, rotating logs, and systemd's watchdog."""

import ctypes
import gc
import logging
import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from logging.handlers import RotatingFileHandler
from pathlib import Path
from threading import Event, Thread

from platformdirs import user_log_path

from pencilcam.core.faults import cause_of

log = logging.getLogger(__name__)

LOG_BYTES, OLD_LOGS = 1_000_000, 4
WATCHDOG_INTERVAL_S = 2.0
M_ARENA_MAX = -8  # from malloc.h


@contextmanager
def every(seconds: float, task: Callable[[], object]) -> Iterator[None]:
    """Now and then again and again, on its own thread, whether or not it fails."""
    stop = Event()

    def repeat() -> None:
        said = ""
        while not stop.is_set():
            try:
                task()
                said = ""
            except Exception as error:
                if (cause := cause_of(error)) != said:
                    log.error("%s", said := cause)
            stop.wait(seconds)

    Thread(target=repeat, name="pencilcam-task", daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def use_one_malloc_arena() -> None:
    """glibc gives each new thread a heap whose top is never given back, and each reconnection has threads."""
    if sys.platform == "linux":
        _libc().mallopt(M_ARENA_MAX, 1)


def release_memory() -> None:
    # A dropped connection's decoder and frames sit in a cycle, which Python can leave for hours.
    gc.collect()
    if sys.platform == "linux":  # glibc keeps what each thread has freed until it is asked
        _libc().malloc_trim(0)


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL("libc.so.6")


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """The disk is full, and the line has gone to stderr as well."""


def log_file() -> Path:
    return user_log_path("pencilcam", appauthor=False) / "kiosk.log"


@contextmanager
def logged() -> Iterator[None]:
    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
    handler = _Log(log_file(), maxBytes=LOG_BYTES, backupCount=OLD_LOGS, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        with suppress(OSError):
            handler.close()


@contextmanager
def watchdog(port: int, working: Callable[[], bool]) -> Iterator[None]:
    """A missing camera is not a reason to restart. A thread or a server that has hung is."""
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        yield
        return

    def notify(message: bytes) -> None:
        # As sd_notify(3) describes. A leading @ stands for the abstract namespace.
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.sendto(message, "\0" + address[1:] if address.startswith("@") else address)

    def ping() -> None:
        with (
            suppress(OSError, HTTPException),
            closing(HTTPConnection("127.0.0.1", port, timeout=10)) as server,
        ):
            server.request("GET", "/healthz")
            server.getresponse().read()
            if working():
                notify(b"WATCHDOG=1")

    notify(b"READY=1")
    with every(WATCHDOG_INTERVAL_S, ping):
        yield

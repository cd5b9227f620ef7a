"""What all commands share: parsing flags, logging, and reporting a failure in one or two lines."""

import argparse
import faulthandler
import logging
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr
from pathlib import Path
from typing import NoReturn

from pencilcam_engines.errors import PencilcamError

FAILED, BAD_USAGE, INTERRUPTED = 1, 2, 130
FRAME_SIDES = range(64, 4097, 2)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message}. See {self.prog} --help.\n")


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1 up")
    return int(text)


def assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"'{text}' is not KEY=VALUE, such as style=ink")
    return key.strip(), value


def frame_size(text: str) -> tuple[int, int]:
    """Width and height. Virtual cameras and video encoders need even sides."""
    found = re.fullmatch(r"(\d{1,4})\s*[xX\u00d7]\s*(\d{1,4})", text.strip())
    if not found or not all(int(side) in FRAME_SIDES for side in found.groups()):
        limits = f"even sides from {FRAME_SIDES[0]} to {FRAME_SIDES[-1]}"
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 1920x1080, with {limits}")
    return int(found[1]), int(found[2])


def run_command(command: Callable[[], None], verbose: bool) -> int:
    """Run `command` as this process's work, and give the exit status."""
    # A service manager's stop closes files and cameras as Ctrl-C does.
    # SIGINT is set too, because a shell starts background jobs with it ignored.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    # So does closing the terminal, except under nohup, which ignores the signal.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with nullcontext() if verbose else _without_native_logs():
        logging.basicConfig(format="%(message)s")
        for package in ("pencilcam", "pencilcam_engines", "pencilcam_train"):
            logging.getLogger(package).setLevel(logging.DEBUG if verbose else logging.INFO)
        try:
            command()
        except PencilcamError as error:
            logging.error("%s", error, exc_info=verbose)
            return FAILED
        except KeyboardInterrupt:
            return INTERRUPTED
    return 0


@contextmanager
def _without_native_logs() -> Iterator[None]:
    """Qt, OpenCV and other native libraries write to the process's stderr, with no setting to stop them."""
    ours = os.fdopen(os.dup(2), "w", buffering=1, encoding=sys.stderr.encoding, errors="backslashreplace")
    faulthandler.enable(ours)  # a native crash must still say something
    with Path(os.devnull).open("w") as nowhere, redirect_stderr(ours):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(ours.fileno(), 2)

"""Printing through CUPS's own commands, which are given no text of the operator's but the printer's name."""

import logging
import os
import re
import subprocess
import time
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock

from pydantic import BaseModel

from pencilcam.kiosk.config import Printing
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import write_privately

log = logging.getLogger(__name__)

PATIENCE_S = 10


class _Job(BaseModel):
    sketch: str
    sent_at: float


class _Ledger(BaseModel):
    """Kept on disk, so that a restart neither lifts the day's cap nor strands a job."""

    day: date = date.min
    count: int = 0
    jobs: dict[str, _Job] = {}


class Printer:
    """Its methods wait for CUPS, so the booth calls them from threads of their own."""

    def __init__(self, settings: Printing, ledger: Path) -> None:
        self._settings, self._path = settings, ledger
        self.problem = ""
        self._ledger, self._lock = _Ledger(), Lock()
        with suppress(OSError, ValueError):
            self._ledger = _Ledger.model_validate_json(ledger.read_bytes())
            for half_written in ledger.parent.glob(f".{ledger.stem}.*.partial.json"):
                half_written.unlink()

    @property
    def printed_today(self) -> int:
        return self._ledger.count if self._ledger.day == date.today() else 0

    @property
    def spent(self) -> bool:
        return self.printed_today >= self._settings.per_day

    def print(self, sketch: str, pdf: bytes) -> bool:
        settings = self._settings
        with self._lock:
            if self.spent:
                return False
            try:
                options = "-o", f"media={settings.paper}", "-o", "fit-to-page", "-t", "pencilcam portrait"
                answer = _cups("lp", f"-d{settings.printer}", *options, document=pdf)
            except PencilcamError as error:
                self._report(str(error))
                return False
            self._ledger.count, self._ledger.day = self.printed_today + 1, date.today()
            for job in re.findall(r"request id is (\S+)", answer):
                self._ledger.jobs[job] = _Job(sketch=sketch, sent_at=time.time())
            self._record()
            return True

    def withdraw(self, sketch: str) -> None:
        """Cancel the jobs of a sketch that its visitor has deleted."""
        with self._lock:
            for job in self._ledger.jobs.values():
                if job.sketch == sketch:
                    job.sent_at = 0
        self.tend()

    def tend(self) -> None:
        """Cancel stale jobs, whose visitors have gone, and see whether the printer can take more."""
        with self._lock:
            try:
                if self._ledger.jobs:
                    self._cancel_stale()
                check_printer(self._settings.printer)
                self._report("")
            except PencilcamError as error:
                self._report(str(error))

    def _cancel_stale(self) -> None:
        waiting = {line.partition(" ")[0] for line in _cups("lpstat", "-o").splitlines()}
        for name, job in list(self._ledger.jobs.items()):
            if name in waiting:
                if abs(time.time() - job.sent_at) < self._settings.stale_minutes * 60:
                    continue
                _cups("cancel", name.rpartition("-")[2])
                log.warning("Print job %s was cancelled.", name)
            del self._ledger.jobs[name]
            self._record()

    def _record(self) -> None:
        try:
            write_privately(self._path, self._ledger.model_dump_json().encode())
        except PencilcamError as error:
            log.error("%s Prints are counted only until the next restart.", error)

    def _report(self, problem: str) -> None:
        if problem != self.problem:
            log.warning("%s", problem or "The printer is ready again.")
        self.problem = problem


def check_printer(name: str) -> None:
    state = _cups("lpstat", f"-p{name}", f"-a{name}")
    if " disabled since " in state or " not accepting " in state:
        raise PencilcamError(
            f"Printer {name} is stopped. Check its paper and cable, then run cupsenable and cupsaccept on it."
        )


def _cups(*command: str, document: bytes = b"") -> str:
    try:
        done = subprocess.run(
            command, input=document, capture_output=True, timeout=PATIENCE_S, env=os.environ | {"LC_ALL": "C"}
        )
    except subprocess.TimeoutExpired as error:
        raise PencilcamError("CUPS does not answer. Restart it.") from error
    except OSError as error:
        raise PencilcamError(f"Cannot run {command[0]}. On Debian or Ubuntu, install cups.") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0].rstrip(".")
        raise PencilcamError(f"Cannot print: {reason}. `lpstat -t` shows CUPS and its printers.")
    return done.stdout.decode(errors="replace")

"""The booth's print jobs: sending them, following them to their end, and counting those that print."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import RLock
from typing import Literal

from pydantic import BaseModel
from pyipp.enums import IppJobState

from pencilcam.core.faults import cause_of
from pencilcam.kiosk import cups
from pencilcam.kiosk.config import Printing
from pencilcam.kiosk.printer_faults import CONNECT_S, CONNECTING, Fault, find_fault
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import write_privately

log = logging.getLogger(__name__)

DOUBLE_TAP_S = 3.0
# A fault that may be over stops printing this long. Then the next job shows whether it is.
DOUBT_S = 120.0


class Job(BaseModel):
    sketch: str  # the portrait's name
    sent_at: float
    status: Literal["sending", "printing", "printed", "failed"] = "sending"
    withdrawn: bool = False

    @property
    def open(self) -> bool:
        return self.status in ("sending", "printing")

    @property
    def just_sent(self) -> bool:
        return abs(time.time() - self.sent_at) < DOUBLE_TAP_S

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.sent_at)


class _Ledger(BaseModel):
    """Kept on disk, so that a restart neither lifts the day's cap nor strands a job."""

    day: date = date.min
    count: int = 0  # that day's jobs, less those that failed
    jobs: dict[str, Job] = {}  # by CUPS's name: the open ones, and today's


class Printer:
    """`poll` waits for CUPS. The rest return at once, and any thread may call them."""

    def __init__(self, settings: Printing, ledger: Path) -> None:
        self._settings, self._path = settings, ledger
        self._ledger, self._lock = _Ledger(), RLock()
        # One thread, so that a withdrawal always comes after the job that it undoes.
        self._thread = ThreadPoolExecutor(1, "pencilcam-printer")
        self._latest: Job | None = None
        self._fault: Fault | None = None
        self._faulty_at = 0.0
        self._connecting_since: float | None = None
        self._failure = ""  # why the last job to end did not print
        with suppress(OSError, ValueError):
            self._ledger = _Ledger.model_validate_json(ledger.read_bytes())
            for half_written in ledger.parent.glob(f".{ledger.stem}.*.partial.json"):
                half_written.unlink()

    @property
    def problem(self) -> str:
        """For the operator. Empty unless someone is needed."""
        return fault.message if (fault := self._fault) else self._failure

    @property
    def ready(self) -> bool:
        """Whether visitors may print."""
        fault = self._fault
        return not fault or (not fault.certain and time.monotonic() - self._faulty_at > DOUBT_S)

    @property
    def spent(self) -> bool:
        return self._sent_today >= self._settings.per_day

    @property
    def waiting(self) -> int:
        return sum(job.open for job in list(self._ledger.jobs.values()))

    @property
    def printed_today(self) -> int:
        unfinished = sum(job.open and job.day == date.today() for job in list(self._ledger.jobs.values()))
        return max(0, self._sent_today - unfinished)

    def print(self, sketch: str, pdf: Callable[[], bytes]) -> Job:
        """The job's status changes as it goes. A double tap gets the first tap's job."""
        job = self._latest
        if not job or job.sketch != sketch or not job.just_sent:
            job = self._latest = Job(sketch=sketch, sent_at=time.time())
            self._thread.submit(self._send, job, pdf)
        return job

    def withdraw(self, sketch: str) -> None:
        """Cancel a deleted portrait's jobs, and delete CUPS's copies. Tried again until CUPS answers."""
        self._thread.submit(self._withdraw, sketch)

    def poll(self) -> None:
        """Read the printer's state and each open job's, and cancel the jobs that nobody wants any more."""
        with self._lock:
            before = self._ledger.model_dump_json()
            try:
                self._poll()
            except PencilcamError as error:
                self._report(Fault(str(error)))
            finally:
                if self._ledger.model_dump_json() != before:
                    self._record()

    def close(self) -> None:
        self._thread.shutdown()

    @property
    def _sent_today(self) -> int:
        return self._ledger.count if self._ledger.day == date.today() else 0

    def _send(self, job: Job, pdf: Callable[[], bytes]) -> None:
        try:
            document = pdf()
            with self._lock:
                self._ledger.jobs[cups.submit(self._settings.printer, self._settings.paper, document)] = job
                self._ledger.count, self._ledger.day = self._sent_today + 1, date.today()
                self._record()
        except Exception as error:
            self._failure, job.status = cause_of(error), "failed"
            log.error("%s", self._failure)
        self.poll()

    def _withdraw(self, sketch: str) -> None:
        with self._lock:
            if jobs := [job for job in self._ledger.jobs.values() if job.sketch == sketch]:
                for job in jobs:
                    job.withdrawn = True
                self._record()
                self.poll()

    def _poll(self) -> None:
        name, now = self._settings.printer, time.monotonic()
        # Jobs first: a deleted portrait must not wait while a printer that is off is asked for its state.
        states = {key: self._follow(key, job) for key, job in list(self._ledger.jobs.items())}
        queue = cups.queue_state(name)
        connecting = CONNECTING in queue.reasons
        self._connecting_since = (self._connecting_since or now) if connecting else None
        fault = find_fault(name, queue, now - (self._connecting_since or now) > CONNECT_S)
        for key, state in states.items():
            if state and state.state in (IppJobState.HELD, IppJobState.STOPPED):
                reasons = ", ".join(state.reasons)
                fault = fault or Fault(f"Print job {key} is held up ({reasons}). Check printer {name}.")
        self._report(fault)
        for job in self._ledger.jobs.values():
            if job.open:
                reached = self.ready and not connecting and time.time() - job.sent_at > CONNECT_S
                job.status = "printing" if reached else "sending"

    def _follow(self, name: str, job: Job) -> cups.JobState | None:
        """Returns the job's state if it is still open."""
        state = cups.job_state(self._settings.printer, name) if job.open or job.withdrawn else None
        if job.open:
            self._settle(name, job, state)
        if job.withdrawn and state:
            cups.cancel(self._settings.printer, name, purge=True)
        if not job.open and (job.withdrawn or job.day != date.today()):
            del self._ledger.jobs[name]
        return state if job.open else None

    def _settle(self, name: str, job: Job, state: cups.JobState | None) -> None:
        """Close a job that has ended, or that must."""
        stale = abs(time.time() - job.sent_at) > self._settings.stale_minutes * 60
        # A server that keeps no history forgets a job as it ends.
        if not state or state.state == IppJobState.COMPLETED:
            self._failure, job.status = "", "printed"
            return
        if state.state == IppJobState.ABORTED or "job-completed-with-errors" in state.reasons:
            self._failure = f"Print job {name} failed ({', '.join(state.reasons)}). See CUPS's error log."
        elif state.state != IppJobState.CANCELED and not stale and not job.withdrawn:
            return
        if state.state < IppJobState.CANCELED and not job.withdrawn:
            cups.cancel(self._settings.printer, name)
        log.warning("Print job %s did not print.", name)
        job.status = "failed"
        self._ledger.count -= job.day == self._ledger.day

    def _record(self) -> None:
        try:
            write_privately(self._path, self._ledger.model_dump_json().encode())
        except PencilcamError as error:
            log.error("%s Prints are counted only until the next restart.", error)

    def _report(self, fault: Fault | None) -> None:
        if fault != self._fault:
            log.warning("%s", fault.message if fault else "The printer is ready again.")
            self._faulty_at = time.monotonic()
        self._fault = fault

"""What the soak's visitors do, and what goes wrong round them. Each step checks what the booth did."""

import re
import resource
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from .booth import Kiosk, get
from .browser import Page, until
from .camera import FAULTS as CAMERA_FAULTS
from .camera import Actor, Camera
from .cups import PRINTER, Cups

LEAVE_S = 3
SETTINGS = f"""
[kiosk]
caption = "Soak"
keep_hours = 0.1
keep_megabytes = 20
[kiosk.seconds]
step_up = 0.6
hold_still = 0.8
countdown = 1
reveal = 1.5
leave = {LEAVE_S}
message = 0.5
[kiosk.print]
printer = "{PRINTER}"
per_day = 100000
stale_minutes = 0.2
[kiosk.share]
enabled = true
host = "127.0.0.1"
port = 0
"""
ERRANDS = ("print", "scan", "style", "delete", "retake", "nothing", "done")
FAULTS = (*CAMERA_FAULTS, "printer stopped", "CUPS down", "disk full")
FINISHED = "[data-screen=portrait] [data-phase=finished]"
FAULT_S = 3.0


def expect(truth: object, otherwise: str) -> None:
    if not truth:
        raise AssertionError(otherwise)


class Visits:
    def __init__(self, kiosk: Kiosk, page: Page, camera: Camera, cups: Cups) -> None:
        self._kiosk, self._page, self._camera, self._cups = kiosk, page, camera, cups
        self.recoveries: dict[str, list[float]] = {}

    def visit(self, number: int, fault: str) -> None:
        page, camera = self._page, self._camera
        if number % 4 == 3:
            self._pass_by()
        with self._service_fault(fault):
            couple = [Actor(1, 0.25, 0.1), Actor(0, 0.53, 0.1)]
            camera.actors = couple if number % 5 == 4 else [Actor(number % 2, 0.4)]
            page.wait("[data-screen=mirror], [data-screen=countdown], [data-screen=portrait]")
            if fault in CAMERA_FAULTS:
                self._camera_fault(fault)
                page.wait("[data-screen=mirror], [data-screen=countdown], [data-screen=portrait]")
            if number % 3 == 1 and page.has("[data-screen=mirror]"):
                page.press("x")
            elif number % 3 == 2:
                page.click("#sheet")
            page.wait(FINISHED)
            if fault == "disk full":
                expect(
                    page.has("#take[hidden]") and self._kiosk.health()["storage_problem"],
                    "a full disk went unseen",
                )
            elif fault in ("printer stopped", "CUPS down"):
                page.wait("[data-action=print]:disabled")
            else:
                self._errand(ERRANDS[number % len(ERRANDS)])
        self.leave()

    def leave(self) -> None:
        self._camera.actors, self._camera.fault = [], ""
        # There are only two sitters, and one who is back sooner is not drawn again unasked.
        time.sleep(LEAVE_S + 1)
        until("the booth to reset", lambda: self._page.has("[data-screen=attract] #take[hidden]"))

    def _errand(self, errand: str) -> None:
        page, kiosk = self._page, self._kiosk
        sketch = max(kiosk.sketches.glob("portrait-*.png"), key=lambda path: path.stat().st_mtime)
        if errand == "print":
            before = len(self._cups.printed())
            page.click("[data-action=print]")
            until("the print", lambda: len(self._cups.printed()) > before)
        elif errand == "scan":
            link = re.findall(r"Sharing: (\S+)", kiosk.said)[0] + sketch.name.removeprefix("portrait-")
            expect(
                page.has("#qr[src]") and get(link).data == sketch.read_bytes(), "the link gave something else"
            )
        elif errand in ("style", "retake"):
            page.click("[value=ink]" if errand == "style" else "[data-action=retake]")
            until("the sheet to clear", lambda: not page.has(FINISHED))
            page.wait(FINISHED)
        elif errand in ("delete", "done"):
            page.click(f"[data-action={errand}]")
            until(errand, lambda: not page.has(FINISHED) and sketch.exists() == (errand == "done"))

    def _pass_by(self) -> None:
        self._camera.actors, end = [Actor(1, -0.1, pace=0.7)], time.monotonic() + 1.8
        while time.monotonic() < end:
            expect(self._page.has("[data-screen=attract]"), "a passer-by or the poster started a visit")
            time.sleep(0.2)

    def _camera_fault(self, fault: str) -> None:
        self._camera.fault = fault
        if fault in ("dropped", "refused", "silent"):
            until("/healthz to fail", lambda: self._kiosk.health()["status"] == 503)
        time.sleep(FAULT_S if fault in ("black", "frozen", "resized", "garbled") else 1)
        failed, self._camera.fault, ended = self._kiosk.health()["status"] == 503, "", time.monotonic()
        until("the picture to come back", lambda: self._kiosk.health()["state"] == "live")
        if failed:
            self.recoveries.setdefault(fault, []).append(time.monotonic() - ended)

    @contextmanager
    def _service_fault(self, fault: str) -> Iterator[None]:
        server, unlimited = psutil.Process(self._kiosk.process.pid), resource.RLIM_INFINITY
        if fault == "printer stopped":
            self._cups.run("cupsdisable", PRINTER)
        elif fault == "CUPS down":
            self._cups.stop()
        elif fault == "disk full":  # as near as can be had without mounting one
            server.rlimit(resource.RLIMIT_FSIZE, (100_000, unlimited))
        try:
            yield
        finally:
            if fault == "printer stopped":
                self._cups.run("cupsenable", PRINTER)
            elif fault == "CUPS down":
                self._cups.start()
            elif fault == "disk full":
                server.rlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))

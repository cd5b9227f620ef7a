"""What the soak's visitors do, and what goes wrong round them. Each step checks what the booth did.

The tests play each case once.
"""

import re
import resource
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil
import urllib3

from pencilcam.kiosk.text import Text

from .booth import Kiosk, get, running_kiosk
from .browser import Page, chromium, until
from .camera import FAULTS as CAMERA_FAULTS
from .camera import Actor, Camera, network_camera
from .cups import FAULTS as PRINTER_FAULTS
from .cups import PRINTER, Cups, pdf_printer

WINDOW, PIN, TEXT = (640, 400), "2468", Text()
# The waits are as short as they can be while each screen is still seen.
SETTINGS = f"""
[kiosk]
caption = "Soak"
keep_hours = 0.1
keep_megabytes = 40
seconds = {{ step_up = 0.4, hold_still = 0.2, countdown = 0.2, reveal = 0.2, leave = 0.1, message = 0.3 }}
print = {{ printer = "{PRINTER}", per_visit = 2, per_day = 100000 }}
share = {{ enabled = true, host = "127.0.0.1", port = 0 }}
operator = {{ pin = "{PIN}" }}
"""
FINISHED = "[data-screen=portrait] [data-phase=finished]"
STARTED = "[data-screen=mirror], [data-screen=countdown], [data-screen=portrait]"
HOPPER, COLLINS, TWIN = range(3)
GAP_S = 1.5


def expect(truth: object, otherwise: str) -> None:
    if not truth:
        raise AssertionError(otherwise)


class Visits:
    def __init__(self, kiosk: Kiosk, page: Page, camera: Camera, cups: Cups) -> None:
        self.kiosk, self.page, self.camera, self.cups = kiosk, page, camera, cups
        self.recoveries: dict[str, list[float]] = {}
        self._number = 0

    def visit(self, case: str, number: int = 0) -> None:
        """`number` decides who comes, and how they start."""
        self._number = number
        try:
            (ERRANDS | FAULTS)[case](self)
        finally:
            self.camera.actors, self.camera.fault = [], ""
            until("the camera", lambda: self.kiosk.health()["state"] == "live")
            # After Done or Delete, the mirror comes back for as long as the visitor is still seen.
            until("the booth to rest", lambda: self._holds(0.5, "[data-screen=attract] #take[hidden]"))

    def sit(self, *actors: Actor) -> str:
        """Until the portrait is finished. Returns its link."""
        number, couple = self._number, [Actor(COLLINS, 0.25, 0.1), Actor(HOPPER, 0.53, 0.1)]
        self.camera.actors = list(actors) or (couple if number % 5 == 4 else [Actor(number // 2 % 2, 0.4)])
        self.page.wait(STARTED)
        if number % 3 == 1 and self.page.has("[data-screen=mirror]"):
            self.page.press("x")
        elif number % 3 == 2:
            self.page.click("#sheet")
        self.page.wait(FINISHED)
        return self._newest_link()

    def leave_unasked(self) -> None:
        link = self.sit()
        expect(get(link).status == 200, "a portrait had no page")

    def pass_by(self) -> None:
        self.camera.actors = [Actor(COLLINS, -0.1, pace=0.7)]
        expect(self._holds(1.8, "[data-screen=attract]"), "a passer-by or the poster started a visit")
        self.sit()

    def finish(self) -> None:
        link = self.sit()
        self.page.click("[data-action=done]")
        until("the portrait to go", lambda: not self.page.has(FINISHED))
        expect(get(link).status == 200, "Done took the link down")

    def print_with_a_double_tap(self) -> None:
        self.sit()
        before = len(self.cups.printed())
        self.page.click("[data-action=print]", times=2)
        until("the print", lambda: len(self.cups.printed()) > before)
        self.page.press("p")
        self._wait_for_note(TEXT.printing)
        expect(
            len(self.cups.printed()) == before + 1 and not self.cups.queued(), "a double tap printed twice"
        )

    def change_style(self, button: str) -> None:
        link = self.sit()
        first = get(f"{link}.png").data
        self._redraw(button)
        pictures = re.findall(r'<img src="(\S+)"', page := get(link).data.decode())
        expect(pictures == re.findall(r'href="(\S+\.png)"', page), "the phone saves what it does not show")
        offered = [get(f"{link.rpartition('/')[0]}/{name}").data for name in pictures]
        expect(len(set(offered)) == 2 and offered[-1] == first, "the phone does not offer both styles")

    def scan_with_a_phone(self) -> None:
        self.sit(sitter := Actor(self._number // 2 % 2, 0.4))
        self.page.wait("#qr[src]")
        portraits = self.kiosk.health()["portraits"]
        for held, seconds in (
            (replace(sitter, phone="chest"), 0.5),
            (replace(sitter, phone="face"), 3),
            (sitter, 1.2),
        ):
            self.camera.actors = [held]
            expect(self._holds(seconds, "[data-screen=portrait] #qr[src]"), "a phone took the QR code away")
        expect(self.kiosk.health()["portraits"] == portraits, "lowering the phone took a photo")

    def scan_print_retake_delete(self) -> None:
        first, printed = self.sit(), len(self.cups.printed())
        expect(get(first).status == 200, "a portrait had no page")
        with self._printer_fault("switched off"):
            self.page.click("[data-action=print]")
            until("the job", self.cups.queued)
            self._redraw("[data-action=retake]")
            second = self._newest_link()
            self.page.click("[data-action=delete]")
            until("the job to be cancelled", lambda: not self.cups.queued())
        names = [link.rpartition("/")[2] for link in (first, second)]
        until(
            "the files to go", lambda: not any(list(self.kiosk.sketches.glob(f"*{name}*")) for name in names)
        )
        expect(first != second and get(first).status == get(second).status == 404, "a deleted take is online")
        expect(len(self.cups.printed()) == printed, "a deleted take was printed")

    def be_followed_by_a_look_alike(self, gap: str) -> None:
        """Somebody in the same clothes takes the same place, after an empty room or a dropped stream."""
        link = self.sit(sitter := Actor(HOPPER, 0.4))
        self.page.wait("#qr[src]")
        code = self.page.evaluate("qr.src")
        self.camera.actors, self.camera.fault = ([], "") if gap == "empty room" else ([sitter], gap)
        time.sleep(GAP_S)
        self.camera.actors, self.camera.fault = [replace(sitter, who=TWIN)], ""
        self.page.press("d")
        until("a portrait of their own", lambda: self.page.has(FINISHED) and self._newest_link() != link)
        expect(self.page.evaluate("qr.src") != code, "a stranger was given the last visitor's code")
        expect(get(link).status == 200, "a stranger deleted the last visitor's portrait")

    def be_served_by_the_operator(self) -> None:
        link, url = self.sit(), f"{self.kiosk.url}/operator"
        signed_in = urllib3.request("POST", f"{url}/session", json={"pin": PIN})
        ask = partial(urllib3.request, headers={"Cookie": signed_in.headers["Set-Cookie"].partition(";")[0]})
        portrait, before = f"{url}/portraits/{link.rpartition('/')[2]}", len(self.cups.printed())
        ask("POST", f"{portrait}/1/print")
        until("the reprint", lambda: len(self.cups.printed()) > before)
        expect(ask("GET", f"{url}/portraits.zip").data.startswith(b"PK"), "there was no ZIP")
        expect(
            ask("DELETE", portrait).status == 204 and get(link).status == 404, "the operator could not delete"
        )
        until("the portrait to go", lambda: not self.page.has(FINISHED))

    def lose_the_camera(self, fault: str) -> None:
        """With a portrait up, which must come down."""
        self.sit()
        self.camera.fault = fault
        until("the portrait to go", lambda: not self.page.has(f"{FINISHED}, #qr[src]"))
        if fault != "resized":
            until("/healthz to fail", lambda: self.kiosk.health()["status"] == 503)
        self.camera.actors, self.camera.fault, ended = [], "", time.monotonic()
        until("the picture to come back", lambda: self.kiosk.health()["state"] == "live")
        self.recoveries.setdefault(fault, []).append(time.monotonic() - ended)

    def meet_a_printer_fault(self, fault: str) -> None:
        """One that shows only once a job is sent."""
        self.sit()
        before = len(self.cups.printed())
        with self._printer_fault(fault):
            self.page.click("[data-action=print]")
            self._wait_for_note(TEXT.printer_fault, never=TEXT.printing)
            expect(self.page.has("[data-action=print]:disabled"), "Print is offered with a faulty printer")
            expect(
                PRINTER_FAULTS[fault] in self.kiosk.health()["printer_problem"], "/healthz missed the fault"
            )
        until("the print", lambda: len(self.cups.printed()) > before)
        self._wait_for_note(TEXT.printing)

    def find_no_printer(self, fault: str) -> None:
        self.cups.run("cupsdisable", PRINTER) if fault == "stopped" else self.cups.stop()
        try:
            self.sit()
            self._wait_for_note(TEXT.printer_fault)
            expect(self.page.has("[data-action=print]:disabled"), "Print is offered with no printer")
        finally:
            self.cups.run("cupsenable", PRINTER) if fault == "stopped" else self.cups.start()

    def find_the_disk_full(self) -> None:
        """As near as can be had without mounting one."""
        server, unlimited = psutil.Process(self.kiosk.process.pid), resource.RLIM_INFINITY
        server.rlimit(resource.RLIMIT_FSIZE, (100_000, unlimited))
        try:
            self.sit()
            self._wait_for_note(TEXT.not_saved)
            expect(self.page.has("#take[hidden]"), "an unsaved portrait has a QR code")
            expect(problem := self.kiosk.health()["storage_problem"], "a full disk went unseen")
            expect(not re.search("[0-9a-f]{31}", problem + self.kiosk.said), "a link's name is in the log")
        finally:
            server.rlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))

    def _newest_link(self) -> str:
        saved = sorted(self.kiosk.sketches.glob("portrait-*.png"), key=lambda path: path.stat().st_mtime)
        return re.findall(r"Sharing: (\S+)", self.kiosk.said)[0] + (saved[-1].name[9:41] if saved else "")

    def _redraw(self, button: str) -> None:
        self.page.click(button)
        until("the sheet to clear", lambda: not self.page.has(FINISHED))
        self.page.wait(FINISHED)

    def _wait_for_note(self, words: str, never: str = "") -> None:
        def said() -> bool:
            note = self.page.text("#note")
            expect(not never or never not in note, f"the screen said '{never}'")
            return words in note

        until(f"'{words}'", said)

    def _holds(self, seconds: float, selector: str) -> bool:
        end = time.monotonic() + seconds
        while (shown := self.page.has(selector)) and time.monotonic() < end:
            time.sleep(0.05)
        return shown

    @contextmanager
    def _printer_fault(self, fault: str) -> Iterator[None]:
        self.cups.set_fault(PRINTER_FAULTS[fault])
        try:
            yield
        finally:
            self.cups.set_fault("")


Case = Callable[[Visits], None]
ERRANDS: dict[str, Case] = {
    "nothing": Visits.leave_unasked,
    "print": Visits.print_with_a_double_tap,
    "style": partial(Visits.change_style, button="#styles button:nth-child(2)"),
    "done": Visits.finish,
    "phone": Visits.scan_with_a_phone,
    "retake and delete": Visits.scan_print_retake_delete,
    "passer-by": Visits.pass_by,
    "four styles": partial(Visits.change_style, button="[value=four-styles]"),
    "look-alike": partial(Visits.be_followed_by_a_look_alike, gap="empty room"),
    "operator": Visits.be_served_by_the_operator,
}
FAULTS: dict[str, Case] = {
    "look-alike after a drop": partial(Visits.be_followed_by_a_look_alike, gap="silent"),
    **{f"camera {fault}": partial(Visits.lose_the_camera, fault=fault) for fault in CAMERA_FAULTS},
    **{f"printer {fault}": partial(Visits.meet_a_printer_fault, fault=fault) for fault in PRINTER_FAULTS},
    "printer stopped": partial(Visits.find_no_printer, fault="stopped"),
    "CUPS down": partial(Visits.find_no_printer, fault="down"),
    "disk full": Visits.find_the_disk_full,
}


@contextmanager
def running_visits(home: Path) -> Iterator[Visits]:
    with ExitStack() as stack:
        cups, camera = stack.enter_context(pdf_printer()), stack.enter_context(network_camera())
        kiosk = stack.enter_context(running_kiosk(home, SETTINGS, "--source", camera.url, **cups.environment))
        page = stack.enter_context(chromium(kiosk.url, home / "browser", WINDOW))
        page.wait("[data-screen=attract]")
        yield Visits(kiosk, page, camera, cups)

"""Which screen is up, and what moves it on. Time is passed in."""

import logging
import math
from typing import Any, Literal, NamedTuple

from pencilcam.kiosk.audience import COMPANION, Sighting
from pencilcam.kiosk.best_shot import WINDOW_S, BestShotPicker
from pencilcam.kiosk.config import Seconds
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.jobs import PortraitJobs, Take
from pencilcam.kiosk.person import Person
from pencilcam.kiosk.printer import Job

log = logging.getLogger(__name__)

Screen = Literal["attract", "mirror", "countdown", "portrait", "farewell"]
Action = Literal["start", "style", "retake", "delete", "print", "done"]

EMPTY_MIRROR_S = 1.2
# Someone who cannot hold still is photographed all the same, after this many times `hold_still`.
RESTLESS = 2
# One blurred frame does not take a portrait off the screen.
DOUBT_S = 0.1
_JOB_NOTES = {"sending": "sending", "printing": "printing", "printed": "printing", "failed": "print_failed"}


class _Retaken(NamedTuple):
    """What is kept of an earlier take: not its photo."""

    name: str
    party: tuple[Person, ...]
    choice: str


class Visit:
    def __init__(self, design: Design, jobs: PortraitJobs) -> None:
        self.design, self._jobs = design, jobs
        self.screen: Screen = "attract"
        self.portraits = 0
        self.pressed = False  # for the audience to learn with the next frame
        self._take: Take | None = None
        self._retaken: list[_Retaken] = []  # this visit's earlier takes
        self._print_jobs: dict[str, Job] = {}  # the latest for each portrait of this take
        self._picker, self._sighting = BestShotPicker(), Sighting()
        self._since = self._visited_at = self._attended_at = -math.inf
        self._message, self._hidden = "", False

    @property
    def take(self) -> Take | None:
        """The take that may be shown."""
        return None if self._hidden else self._take

    @property
    def attended(self) -> bool:
        """Whether the take's own visitors are there, to be given its QR code and its buttons."""
        return bool(self.take and _present(self.take.party))

    @property
    def mirror_style(self) -> str:
        """A retake is drawn as the last take was."""
        styles = self.design.config.styles
        return last if self._retaken and (last := self._retaken[-1].choice) in styles else styles[0]

    def see(self, shot: Shot, sighting: Sighting, now: float) -> None:
        self._sighting = sighting
        if sighting.visitors:
            self._visited_at = now
        if self._take:
            self._guard(self._take, now)
        elif self.screen == "attract" and sighting.visitors:
            self._show("mirror", now)
        elif self.screen in ("mirror", "countdown") and now - self._visited_at > EMPTY_MIRROR_S:
            self.end(now)
        elif self.screen == "mirror" and self._stillness(now) == 1:
            self._show("countdown", now)
        elif self.screen == "countdown" and sighting.visitors:
            if self._left(now) <= WINDOW_S and all(person.seen_at == now for person in sighting.visitors):
                self._picker.add(shot, sighting.visitors)
            if self._left(now) <= 0 and self._picker:
                self._photograph(now)

    def tick(self, now: float) -> None:
        if take := self._take:
            if not take.portrait:
                self._since = now
            if take.failed:
                self._farewell("failed", now)
            elif now - self._since > self._seconds.reveal + self._seconds.review:
                self._farewell("goodbye", now)
        elif self.screen == "farewell" and now - self._since > self._seconds.message:
            self.end(now)

    def act(self, action: Action, choice: str, now: float) -> None:
        """An action that the screen does not offer at this moment does nothing."""
        if action == "start" and self.screen in ("attract", "mirror"):
            if any(person.has_moved for person in self._sighting.near):
                self.pressed, self._visited_at = True, now
                self._show("countdown", now)
        elif self.attended and (take := self.take) and take.portrait:
            self._since = now
            if action == "style" and choice in take.design.config.choices:
                take.choice = choice
                self._jobs.draw(take)
            elif action == "print":
                self._print(take)
            elif action == "retake":
                self._jobs.discard(take)
                self._retaken.append(_Retaken(take.name, take.party, take.choice))
                self._visited_at = now
                self._show("countdown", now)
            elif action == "delete":
                self._jobs.delete([*(earlier.name for earlier in self._retaken), take.name])
                self._farewell("deleted", now)
            elif action == "done":
                self._farewell("goodbye", now)

    def end(self, now: float) -> None:
        self._show("attract", now)

    def end_if_showing(self, name: str, now: float) -> None:
        if self._take and self._take.name == name:
            self.end(now)

    def lose_sight(self, now: float) -> None:
        """Nobody can tell who is standing there any more."""
        self._sighting = Sighting()
        if self.screen != "farewell":
            self.end(now)

    def state(self, now: float) -> dict[str, Any]:
        """All that the page is told. `message` and `notes` are keys of the text."""
        state: dict[str, Any] = {"screen": "attract" if self._hidden else self.screen}
        if self.screen == "farewell":
            state["message"] = self._message
        elif self.screen == "mirror":
            state |= {"stillness": round(self._stillness(now), 2), "automatic": self._automatic}
        elif self.screen == "countdown":
            state["count"] = max(1, math.ceil(self._left(now)))
        elif take := self.take:
            portrait = take.portrait
            state |= {"style": take.choice, "portrait": portrait and portrait.id, "attended": self.attended}
            state["qr"] = take.qr if self.attended else ""
            if portrait:
                obstacle = self._print_obstacle(take)
                state |= {"can_print": not obstacle, "notes": self._notes(take, portrait.id, obstacle)}
        return state

    @property
    def _seconds(self) -> Seconds:
        return self.design.config.seconds

    def _print(self, take: Take) -> None:
        portrait = take.portrait
        if portrait and not self._print_obstacle(take) and (job := self._jobs.print(take.name, portrait.png)):
            self._print_jobs[portrait.id] = job
            for person in take.party:
                person.print_jobs.append(job)

    def _print_obstacle(self, take: Take) -> str:
        printer = self._jobs.printer
        if not printer or not printer.ready:
            return "printer_fault"
        if any(job.status == "sending" or job.just_sent for job in self._print_jobs.values()):
            return "sending"
        # Counted by the person, so that a retake does not start again from none.
        prints = max(sum(job.status != "failed" for job in person.print_jobs) for person in take.party)
        return "print_limit" if printer.spent or prints >= self.design.config.print.per_visit else ""

    def _notes(self, take: Take, portrait: str, obstacle: str) -> list[str]:
        notes = [] if take.choice in take.saved else ["not_saved"]
        if not self._jobs.printer:
            return notes
        if (job := self._print_jobs.get(portrait)) and obstacle != "printer_fault":
            notes.append(_JOB_NOTES[job.status])
        return [*notes, obstacle] if obstacle in ("printer_fault", "print_limit") else notes

    def _photograph(self, now: float) -> None:
        shot, party = self._picker.best()
        # Somebody else may have stepped in during a retake's countdown.
        self._retaken = [take for take in self._retaken if set(_present(take.party)) & set(party)]
        last, choices = [take.choice for take in self._retaken[-1:]], self.design.config.choices
        take = Take(shot, party, self.design, next(each for each in (*last, *choices) if each in choices))
        self._show("portrait", now)
        for person in party:
            person.drawn = True
        self._take, self._attended_at, self.portraits = take, now, self.portraits + 1
        log.info("Portrait %d, of %d.", self.portraits, len(party))
        self._jobs.draw(take)

    def _guard(self, take: Take, now: float) -> None:
        """Takes the portrait off the screen when somebody else may be standing in its visitors' place."""
        present = _present(take.party)
        strangers = [person for person in self._sighting.near if person not in take.party]
        if not present:
            if strangers or self._hidden or now - self._attended_at > self._seconds.leave:
                self.end(now)
            return
        self._attended_at = now
        # They may have stepped back and still be in view.
        size = max(person.pose.size for person in present)
        ahead = [person for person in strangers if person.pose.size * COMPANION > size]
        self._hidden = bool(ahead) or all(
            now - (person.displaced_since or now) > DOUBT_S or bool(strangers and person.absent_since)
            for person in present
        )
        if any(person.stepped_up for person in ahead):
            self.end(now)

    @property
    def _automatic(self) -> bool:
        """Someone who stays on after their portrait is not photographed again unasked."""
        return not all(person.drawn for person in self._sighting.visitors)

    def _stillness(self, now: float) -> float:
        if not self._automatic:
            return 0
        visitors = self._sighting.visitors
        still_s = now - max(self._since, *(person.still.since for person in visitors))
        there_s = now - max(self._since, *(person.arrived_at for person in visitors))
        return min(1, max(still_s, there_s / RESTLESS) / self._seconds.hold_still)

    def _left(self, now: float) -> float:
        return self._since + self._seconds.countdown - now

    def _farewell(self, message: str, now: float) -> None:
        self._show("farewell", now)
        self._message = message

    def _show(self, screen: Screen, now: float) -> None:
        if self._take:
            self._take.over = True
        if screen in ("attract", "farewell"):
            self._retaken = []
        self._picker.clear()
        self._print_jobs = {}
        self.screen, self._since, self._take, self._hidden = screen, now, None, False


def _present(party: tuple[Person, ...]) -> list[Person]:
    return [person for person in party if not person.gone]

"""Which screen is up, and what moves it on. Time is passed in."""

import logging
import math
from typing import Any, Literal

from pencilcam.core.faults import SILENCE_S
from pencilcam.kiosk.audience import COMPANION, FLICKER_S, Sighting
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.desk import Desk, Sitting
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.moment import MOMENT_S, Moment

log = logging.getLogger(__name__)

Screen = Literal["attract", "mirror", "countdown", "portrait", "farewell"]
Action = Literal["start", "style", "retake", "delete", "print", "done"]

EMPTY_MIRROR_S = 1.2
# Long enough for a visitor who was mistaken for a stranger to be known again.
MISTAKE_S = 2.0
# A face this large beside the visitor's is at the booth, and not in the queue.
AS_NEAR = 0.8


class Visit:
    def __init__(self, config: Config, desk: Desk, moment: Moment) -> None:
        self._config, self._seconds, self._desk, self._moment = config, config.seconds, desk, moment
        self.screen: Screen = "attract"
        self.style, self.portraits = config.styles[0], 0
        self._sitting: Sitting | None = None
        self._sighting = Sighting()
        self._since = self._visited_at = self._message_until = -math.inf
        self._message, self._veiled = "", False

    @property
    def sitting(self) -> Sitting | None:
        """The sitting that may be shown."""
        return None if self._veiled else self._sitting

    def see(self, shot: Shot, sighting: Sighting, now: float) -> None:
        self.tick(now)  # what ran out while no frames came
        self._sighting = sighting
        if sighting.visitors:
            self._visited_at = now
        if self._sitting:
            self._guard(self._sitting, now)
        elif self.screen == "attract" and sighting.visitors:
            self._show("mirror", now)
        elif self.screen == "mirror" and self._stillness(now) == 1:
            self._show("countdown", now)
        elif self.screen == "countdown" and sighting.visitors:
            if self._left(now) <= MOMENT_S:
                self._moment.add(shot, sighting.visitors)
            if self._left(now) <= 0:
                self._sit(now)

    def tick(self, now: float) -> None:
        seconds, sitting = self._seconds, self._sitting
        if sitting:
            if sitting.news:
                self._say(sitting.news, now)
                sitting.news = ""
            if not sitting.portrait:
                self._since = now
            if sitting.over:
                self._farewell("failed", now)
            elif now - max(person.here_at for person in sitting.party) > seconds.leave:
                self._show("attract", now)
            elif now - self._since > seconds.reveal + seconds.review:
                self._farewell("goodbye", now)
        elif self.screen == "farewell":
            if now > self._message_until:
                self._show("attract", now)
        elif self.screen != "attract":
            # A frame that is late does not show that they have gone.
            patience = SILENCE_S if self._sighting.visitors else EMPTY_MIRROR_S
            if now - self._visited_at > patience:
                self._show("attract", now)

    def act(self, action: Action, style: str, now: float) -> None:
        """An action that the screen does not offer at this moment does nothing."""
        near = [person for person in self._sighting.near if person.alive]
        if action == "start" and self.screen in ("attract", "mirror") and near:
            if not self._sighting.visitors:  # whoever pressed need not wait to be noticed
                max(near, key=lambda person: person.pose.size).stepped_up = True
            self._visited_at = now
            self._show("countdown", now)
        elif (sitting := self.sitting) and sitting.portrait:
            self._since = now
            self._act_on(sitting, action, style, now)

    def state(self, now: float) -> dict[str, Any]:
        """All that the page is told."""
        state: dict[str, Any] = {"screen": "attract" if self._veiled else self.screen}
        if now < self._message_until and not self._veiled:
            state["message"] = self._message
        if self.screen == "mirror":
            state |= {"stillness": round(self._stillness(now), 2), "automatic": self._automatic}
        elif self.screen == "countdown":
            state["count"] = max(1, math.ceil(self._left(now)))
        elif sitting := self.sitting:
            state |= {"style": sitting.style, "portrait": None}
            if portrait := sitting.portrait:
                state |= {
                    "portrait": portrait.id,
                    "saved": sitting.saved,
                    "no_print": self._no_print(sitting),
                }
        return state

    def _act_on(self, sitting: Sitting, action: Action, style: str, now: float) -> None:
        if action == "style" and style in self._config.styles:
            self.style = sitting.style = style
            self._desk.draw(sitting)
        elif action == "retake":
            self._desk.discard(sitting)
            self._visited_at = now
            self._show("countdown", now)
        elif action == "delete":
            self._desk.delete(sitting)
            self._farewell("deleted", now)
        elif action == "print" and not self._no_print(sitting):
            self._desk.print(sitting)
        elif action == "done":
            self._farewell("goodbye", now)

    def _no_print(self, sitting: Sitting) -> str:
        """Why it cannot be printed just now, if it cannot."""
        printer = self._desk.printer
        if not printer or printer.problem:
            return "printer_fault"
        if sitting.printing:
            return "printing"
        return "print_limit" if printer.spent or sitting.prints >= self._config.print.per_visit else ""

    def _sit(self, now: float) -> None:
        sitting = Sitting(*self._moment.best(), self.style)
        self._show("portrait", now)
        for person in sitting.party:
            person.drawn = True
        self._sitting, self.portraits = sitting, self.portraits + 1
        log.info("Portrait %d, of %d.", self.portraits, len(sitting.party))
        self._desk.draw(sitting)

    def _guard(self, sitting: Sitting, now: float) -> None:
        """The portrait goes from the screen as soon as somebody else stands in its visitors' place."""
        party, near = sitting.party, self._sighting.near
        if theirs := max((person.pose.size for person in party if person in near), default=0):
            # They may have stepped back and still be in view.
            ahead = [person for person in near if person.pose.size * COMPANION > theirs]
            self._veiled = bool(ahead)
            if any(person.stepped_up for person in ahead):
                self._show("attract", now)
            return
        if now - max(person.here_at for person in party) <= FLICKER_S:
            near = tuple(p for p in near if p.pose.size >= AS_NEAR * max(q.pose.size for q in party))
        self._veiled = self._veiled or bool(near)
        if any(p.stepped_up for p in near) and now - max(person.seen_at for person in party) > MISTAKE_S:
            self._show("attract", now)

    @property
    def _automatic(self) -> bool:
        """Someone who stays on after their portrait is not photographed again unasked."""
        return not all(person.drawn for person in self._sighting.visitors)

    def _stillness(self, now: float) -> float:
        if not self._automatic:
            return 0
        since = max(self._since, *(person.still.since for person in self._sighting.visitors))
        return min(1, (now - since) / self._seconds.hold_still)

    def _left(self, now: float) -> float:
        return self._since + self._seconds.countdown - now

    def _farewell(self, message: str, now: float) -> None:
        self._show("farewell", now)
        self._say(message, now)

    def _say(self, message: str, now: float) -> None:
        self._message, self._message_until = message, now + self._seconds.message

    def _show(self, screen: Screen, now: float) -> None:
        if self._sitting:
            self._sitting.over = True
        if screen == "attract":
            self.style = self._config.styles[0]
        self._moment.clear()
        self.screen, self._since, self._sitting = screen, now, None
        self._veiled, self._message_until = False, -math.inf

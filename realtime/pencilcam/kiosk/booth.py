"""What the live loop draws with in place of a Sketcher: it watches the audience, and draws the mirror."""

import math
import time
from collections.abc import Callable
from threading import Lock
from typing import Any

import numpy as np

from pencilcam.core.faults import SILENCE_S
from pencilcam.core.frame import Frame
from pencilcam.kiosk.audience import Audience
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.jobs import PortraitJobs, Take
from pencilcam.kiosk.mirror import Mirror
from pencilcam.kiosk.visit import Action, Visit
from pencilcam_engines.canvas import Pixels

NO_MIRROR = np.full((8, 8, 3), 255, np.uint8)
# Two people can change places in a longer wait for a new frame, so it ends the visit.
CAMERA_GAP_S = 1.0
# The operator's page asks more often than this while it is on the booth's screen.
SUSPEND_S = 3.0
STUCK_S = 60.0


class Booth:
    """`draw_frame` and `reset` belong to the loop's thread. Any thread may call the rest."""

    def __init__(
        self,
        design: Design,
        audience: Audience,
        mirror: Mirror,
        jobs: PortraitJobs,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._audience, self._mirror, self.jobs, self._clock = audience, mirror, jobs, clock
        self._visit, self._lock = Visit(design, jobs), Lock()
        self.paused = False  # by the operator. A portrait that is up stays until its visit ends.
        self._suspended_until = -math.inf
        self._last_rows = b""
        self._busy_since: float | None = None
        # The booth has lost sight of its visitors once this time passes.
        self._watched_until, self._lost_sight = -math.inf, True

    @property
    def design(self) -> Design:
        return self._visit.design

    @design.setter
    def design(self, design: Design) -> None:
        with self._lock:
            self._visit.design = design

    @property
    def backend(self) -> str:
        return self._mirror.backend

    @property
    def portraits(self) -> int:
        return self._visit.portraits

    @property
    def stuck(self) -> bool:
        now = self._clock()
        return any(since and now - since > STUCK_S for since in (self._busy_since, self.jobs.busy_since))

    def draw_frame(self, frame: Frame) -> Frame:
        # A frozen camera repeats itself, and says no more of who is there than a silent one.
        rows, last_rows = frame.image[::4].tobytes(), self._last_rows
        self._last_rows = rows
        picture = NO_MIRROR if rows == last_rows else self._watch(frame.image)
        return Frame(picture, frame.timestamp, frame.captured_at)

    def reset(self) -> None:
        """After drawing has raised. It ends the visit, and with that the mirror starts afresh."""
        self._watched_until = -math.inf

    def act(self, action: Action, choice: str) -> None:
        with self._lock:
            now = self._tick()
            if not self._closed(now) or action not in ("start", "retake"):
                self._visit.act(action, choice, now)

    def state(self) -> dict[str, Any]:
        with self._lock:
            return self._visit.state(self._tick())

    def shown_take(self) -> Take | None:
        with self._lock:
            self._tick()
            return self._visit.take

    def suspend(self) -> None:
        """Photograph nobody for a while: the screen is showing the operator's page."""
        with self._lock:
            self._suspended_until = self._clock() + SUSPEND_S
            self._visit.end(self._clock())

    def delete(self, name: str) -> None:
        """For the operator."""
        with self._lock:
            self._visit.end_if_showing(name, self._clock())
            self.jobs.delete([name])

    def _closed(self, now: float) -> bool:
        return self.paused or now < self._suspended_until

    def _tick(self) -> float:
        """Moves the visit on to the time that it returns. Call it with the lock."""
        now = self._clock()
        if now > self._watched_until:
            self._lost_sight = True
            self._visit.lose_sight(now)
        elif self._closed(now) and self._visit.screen in ("mirror", "countdown"):
            self._visit.end(now)
        self._visit.tick(now)
        return now

    def _watch(self, image: Pixels) -> Pixels:
        with self._lock:
            self._busy_since = now = self._tick()
            lost_sight, self._lost_sight = self._lost_sight, False
            pressed, self._visit.pressed = self._visit.pressed, False
            self._watched_until = now + SILENCE_S  # a slow frame is not a gap, unless it is very slow
        try:
            if lost_sight:
                self._audience.forget_everyone()
            sighting = self._audience.watch(image, now, pressed)
            shot = Shot(image, tuple(person.track for person in sighting.visitors), sighting.others)
            with self._lock:
                self._visit.see(shot, sighting, now)
                self._tick()
                mirrored, style = self._visit.screen in ("mirror", "countdown"), self._visit.mirror_style
            if not mirrored:
                self._mirror.reset()
            return self._mirror.draw(shot, style, now) if mirrored and shot.visitors else NO_MIRROR
        finally:
            with self._lock:
                self._busy_since, self._watched_until = None, self._tick() + CAMERA_GAP_S

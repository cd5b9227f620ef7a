"""What the live loop draws with in place of a Sketcher: it watches the audience, and draws the mirror."""

import time
from threading import Lock
from typing import Any

import numpy as np

from pencilcam.core.frame import Frame
from pencilcam.kiosk.audience import Audience
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.desk import Desk, Sitting
from pencilcam.kiosk.framing import TALL, Box, Shot
from pencilcam.kiosk.moment import Moment
from pencilcam.kiosk.visit import Action, Visit
from pencilcam.live.quality import AdaptiveQuality
from pencilcam.sketcher import Sketcher
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.canvas import Pixels

NO_MIRROR = np.full((8, 8, 3), 255, np.uint8)
# The mirror is this much taller than the camera's frame, up to a limit. More would add no detail.
MIRROR_ZOOM, TALLEST_MIRROR_PX = 1.25, 900
STUCK_S = 60.0


class Booth:
    """`draw_frame` belongs to the loop's thread. Any thread may call the rest."""

    def __init__(self, config: Config, sketcher: Sketcher, finder: FaceFinder, desk: Desk) -> None:
        self.config, self.sketcher, self.desk = config, sketcher, desk
        self._audience = Audience(
            finder, config.nearness, config.seconds.step_up, config.seconds.leave, config.layout == "portrait"
        )
        self._visit, self._lock = Visit(config, desk, Moment(finder)), Lock()
        self._box: Box | None = None
        self._then, self._pace = 0.0, AdaptiveQuality()
        self._busy_since: float | None = None

    def draw_frame(self, frame: Frame) -> Frame:
        self._busy_since = now = time.monotonic()
        try:
            return Frame(self._mirror(frame.image, now), frame.timestamp, frame.captured_at)
        finally:
            self._busy_since, self._then = None, now
            self._pace.note(now, time.monotonic())

    def reset(self) -> None:
        self.sketcher.reset()

    def act(self, action: Action, style: str) -> None:
        with self._lock:
            self._visit.act(action, style, time.monotonic())

    def state(self) -> dict[str, Any]:
        with self._lock:
            self._visit.tick(now := time.monotonic())
            return self._visit.state(now)

    @property
    def backend(self) -> str:
        return self.sketcher.backend

    @property
    def sitting(self) -> Sitting | None:
        return self._visit.sitting

    @property
    def portraits(self) -> int:
        return self._visit.portraits

    @property
    def stuck(self) -> bool:
        now = time.monotonic()
        return any(since and now - since > STUCK_S for since in (self._busy_since, self.desk.busy_since))

    def _mirror(self, image: Pixels, now: float) -> Pixels:
        sighting = self._audience.watch(image, now)
        shot = Shot(image, tuple(person.pose for person in sighting.visitors), sighting.others)
        with self._lock:
            self._visit.see(shot, sighting, now)
            mirrored, style = self._visit.screen in ("mirror", "countdown"), self._visit.style
        if not mirrored:
            self._box = None
        if not mirrored or not shot.visitors:
            return NO_MIRROR
        goal = Box.around(shot.visitors, image.shape, self._box.aspect if self._box else TALL)
        self._box = box = self._box.towards(goal, now - self._then) if self._box else goal
        if self.sketcher.style != style:
            self.sketcher.style = style
        height = min(TALLEST_MIRROR_PX, min(image.shape[:2]) * MIRROR_ZOOM) * (
            1 if box.aspect == TALL else 0.8
        )
        return shot.draw(
            lambda photo: self.sketcher.sketch(photo, now, skip=self._pace.skip).image, box, round(height)
        )

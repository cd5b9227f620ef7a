"""Pausing a live run: holding the last drawing, or showing the away sheet."""

import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from pencilcam.core.faults import PLACEHOLDER_FPS, Outage
from pencilcam.core.frame import Frame, Layers
from pencilcam.core.pacing import RateLimit
from pencilcam.core.settings import Settings
from pencilcam.core.video_mode import VideoMode
from pencilcam.live.away_sheet import away_sheet


class Pause:
    """One for each stream. It outlasts a run of the loop, so that a freeze survives having no viewers."""

    def __init__(
        self, settings: Callable[[], Settings] = Settings, size: tuple[int, int] = VideoMode.size
    ) -> None:
        """`size` (width, height) is the sheet's, if nothing has been drawn yet."""
        self._settings, self._shape = settings, size[::-1]
        self._last_drawing: Frame | None = None
        self._held: Frame | None = None
        self._repeats = RateLimit(PLACEHOLDER_FPS)

    @property
    def mode(self) -> str:
        return self._settings().pause

    def remember(self, drawing: Frame) -> Frame:
        """Notes the drawing that a freeze would hold."""
        self._last_drawing, self._shape = drawing, drawing.image.shape[:2]
        return drawing

    def still(self) -> Frame | None:
        """What stands in for the live picture, if it is paused."""
        settings, now = self._settings(), time.monotonic()
        if settings.pause == "off":
            return None
        if settings.pause == "freeze" and self._last_drawing:
            return replace(self._last_drawing, captured_at=now, pause="freeze")
        sheet = away_sheet(settings.away_text if settings.pause == "away" else "", *self._shape)
        # Opaque on the overlay too, which shows only what the people's mask covers.
        layers = replace(Layers.blank(sheet), people=np.full((8, 8), 255, np.uint8))
        return Frame(sheet, now, now, layers, pause=settings.pause)

    def shown(self, result: Frame | None, outage: Outage) -> Frame | None:
        """What the outputs get now, given a sketch, a notice, or nothing new."""
        if still := self.still():
            outage.restart()
            self._held = still
        elif frame := outage.shown(result):
            self._held = None
            return frame if frame.fault else self.remember(frame)
        # Calls and recordings must be kept fed, also while the camera starts again after a pause.
        now = time.monotonic()
        return replace(self._held, captured_at=now) if self._held and self._repeats.allows(now) else None

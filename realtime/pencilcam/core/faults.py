"""How a fault travels: as a notice from where it happens, and as a placeholder to the outputs."""

import logging
import time
from functools import lru_cache

import cv2
import numpy as np

from pencilcam.core.frame import Frame, Layers
from pencilcam.core.pacing import RateLimit
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

PLACEHOLDER_FPS = 10
# Long enough for a slow camera to start.
SILENCE_S = 5.0
NO_PICTURE = "No picture is coming. Check the source, or run pencilcam doctor."
_GRAPHITE = (150, 150, 150)


class LastingError(PencilcamError):
    """Trying again would not help."""


def notice(cause: str) -> Frame:
    """Says that there is no picture. It holds until the next frame."""
    return Frame(np.empty((0, 0, 3), np.uint8), time.monotonic(), fault=cause)


def cause_of(error: Exception) -> str:
    if isinstance(error, PencilcamError):
        return str(error)
    log.debug("Unexpected error", exc_info=error)
    summary = f"{type(error).__name__}: {error}".splitlines()[0].rstrip(". :")
    return f"Unexpected {summary}. Run with --verbose to see where."


class Outage:
    """Follows one stream's faults, logs each once, and fills the gaps with placeholders."""

    def __init__(self) -> None:
        self.cause: str | None = None
        self.silence = NO_PICTURE  # the cause to give when nothing comes
        self._logged: set[str] = set()
        self._size = (720, 1280)
        self._picture_at, self._placeholders = time.monotonic(), RateLimit(PLACEHOLDER_FPS)

    def restart(self) -> None:
        """No picture is expected now, so the wait for one begins again."""
        self.cause, self._picture_at = None, time.monotonic()

    def shown(self, frame: Frame | None) -> Frame | None:
        """What the outputs get now, given a sketch, a notice, or nothing new."""
        now = time.monotonic()
        if frame and not frame.fault:
            if self.cause:
                log.info("The picture is back.")
                self._logged.clear()
            self.cause, self._size, self._picture_at = None, frame.image.shape[:2], now
            return frame
        cause = frame.fault if frame else self.cause
        if not cause and now - self._picture_at > SILENCE_S:
            cause = self.silence
        if not cause or not (self._placeholders.allows(now) or cause != self.cause):
            return None
        # Only the first few: an error's text can differ every time.
        if cause not in self._logged and len(self._logged) < 10:
            log.warning("%s", cause)
            self._logged.add(cause)
        self.cause = cause
        picture = _crossed_camera(*self._size)
        return Frame(picture, now, now, Layers.blank(picture), cause)


@lru_cache(maxsize=1)
def _crossed_camera(height: int, width: int) -> Pixels:
    """No words: a call sees this, and a cause can name devices and hosts."""
    paper = np.full((height, width, 3), 255, np.uint8)
    unit = min(height, width) / 80
    body, lens = [(-9, -5), (4, -5), (4, 5), (-9, 5)], [(4, -1), (9, -4), (9, 4), (4, 1)]
    lines = [
        np.rint(np.multiply(points, unit) + np.array([width, height]) / 2).astype(np.int32)
        for points in (body, lens, [(-10, -8), (6, 8)])
    ]
    return cv2.polylines(paper, lines, True, _GRAPHITE, max(1, round(unit / 2)), cv2.LINE_AA)

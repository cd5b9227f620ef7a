"""Pacing: playing frames at their timestamps, and capping a rate."""

import math
import time
from collections.abc import Iterable, Iterator
from threading import Event
from typing import SupportsFloat

from pencilcam.core.frame import Frame
from pencilcam_engines.canvas import Pixels

# After a longer stall or jump, playback carries on from where it is.
MAX_DRIFT_S = 2.0


def in_real_time(frames: Iterable[tuple[Pixels, SupportsFloat]], stop: Event) -> Iterator[Frame]:
    """Releases each frame when its timestamp comes round."""
    origin = None
    for image, stamp in frames:
        seconds, now = float(stamp), time.monotonic()
        if origin is None or abs(now - origin - seconds) > MAX_DRIFT_S:
            origin = now - seconds
        if stop.wait(max(0, origin + seconds - now)):
            return
        yield Frame(image, seconds)


class RateLimit:
    """At most `fps` a second on average, or any number if that is None. Times are in seconds."""

    def __init__(self, fps: float | None) -> None:
        self._interval = 1 / fps if fps else 0.0
        self._due = self._latest = -math.inf

    def allows(self, now: float) -> bool:
        """Whether a frame at this time may pass. If so, it is counted."""
        if now < self._latest:  # the source's clock has jumped back
            self._due = -math.inf
        self._latest = now
        # A little early is on time: cameras jitter, and a 30 fps cap must not halve a 30 fps camera.
        if now < self._due - 0.3 * self._interval:
            return False
        self.delay(now)
        return True

    def delay(self, now: float) -> float:
        """Counts a frame that cannot be dropped, and gives the time that it must wait."""
        wait = max(0.0, self._due - now)
        self._due = max(self._due, now - 0.5 * self._interval) + self._interval
        return wait

"""Holding the frame rate on a slow machine, by redrawing parts of the picture less often."""

import logging
import math

from pencilcam.core.video_mode import VideoMode
from pencilcam.pipeline.schedule import SKIP_LEVELS

log = logging.getLogger(__name__)

WINDOW_S = 2.0
# Shares of the time spent drawing. Raising quality at most doubles the work, so IDLE is under half of BUSY.
BUSY, IDLE = 0.92, 0.42
# How long the machine must be idle before quality is raised again.
FIRST_WAIT_S = 6.0


class AdaptiveQuality:
    """Chooses `skip`, for `Sketcher.sketch`, from how long frames are taking."""

    def __init__(self, fps: int | None = None) -> None:
        self._frame_s = 1 / max(fps or 0, VideoMode.fps)
        self.skip, self._wait_s, self._raised = 0, FIRST_WAIT_S, False
        self._durations: list[float] = []
        self._since, self._idle_s, self._last_end = 0.0, 0.0, -math.inf

    def note(self, start: float, end: float) -> None:
        """One frame was drawn between these times, in seconds."""
        if start - self._last_end > WINDOW_S:  # a first frame loads models, so it is not timed
            self._durations, self._since = [], end
        else:
            self._durations.append(end - start)
        self._last_end = end
        if (elapsed := end - self._since) >= WINDOW_S:
            self._judge(sum(self._durations) / elapsed, sum(self._durations) / len(self._durations), elapsed)
            self._durations, self._since = [], end

    def _judge(self, load: float, mean_s: float, elapsed: float) -> None:
        self._idle_s = self._idle_s + elapsed if load < IDLE or mean_s < IDLE * self._frame_s else 0
        if load > BUSY and mean_s > self._frame_s and self.skip < len(SKIP_LEVELS) - 1:
            log.debug("Drawing takes %.0f ms a frame, so parts are redrawn less often.", mean_s * 1000)
            # Each step up that has to be taken back makes the next wait longer.
            self._wait_s *= 2 if self._raised else 1
            self.skip, self._raised = self.skip + 1, False
        elif self.skip and self._idle_s >= self._wait_s:
            self.skip, self._raised, self._idle_s = self.skip - 1, True, 0

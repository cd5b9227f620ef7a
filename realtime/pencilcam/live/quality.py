"""Holding the frame rate on a slow machine, by redrawing parts of the picture less often."""

import logging
import math

from pencilcam.pipeline.schedule import SKIP_LEVELS

log = logging.getLogger(__name__)

FRAME_S = 1 / 30
WINDOW_S = 2.0
# Shares of the time spent drawing. A step up at most doubles the work, so these leave a gap.
BUSY, IDLE = 0.92, 0.42
FIRST_PATIENCE_S = 6.0


class AdaptiveQuality:
    """Chooses `skip`, for `Sketcher.sketch`, from how long frames are taking."""

    def __init__(self) -> None:
        self.skip, self._patience_s, self._raised = 0, FIRST_PATIENCE_S, False
        self._durations: list[float] = []
        self._since, self._idle_s, self._last_end = 0.0, 0.0, -math.inf

    def note(self, start: float, end: float) -> None:
        """One frame was drawn between these times, in seconds."""
        if start - self._last_end > WINDOW_S:  # a first frame loads models, and says nothing
            self._durations, self._since = [], end
        else:
            self._durations.append(end - start)
        self._last_end = end
        if (elapsed := end - self._since) >= WINDOW_S:
            self._judge(sum(self._durations) / elapsed, sum(self._durations) / len(self._durations), elapsed)
            self._durations, self._since = [], end

    def _judge(self, load: float, mean_s: float, elapsed: float) -> None:
        self._idle_s = self._idle_s + elapsed if load < IDLE or mean_s < IDLE * FRAME_S else 0
        if load > BUSY and mean_s > FRAME_S and self.skip < len(SKIP_LEVELS) - 1:
            log.debug("Drawing takes %.0f ms a frame, so parts are redrawn less often.", mean_s * 1000)
            # Each step up that has to be taken back makes the next wait longer.
            self._patience_s *= 2 if self._raised else 1
            self.skip, self._raised = self.skip + 1, False
        elif self.skip and self._idle_s >= self._patience_s:
            self.skip, self._raised, self._idle_s = self.skip - 1, True, 0

"""Ending a run that is meant to finish, when its picture does not come."""

import time

from pencilcam.core.frame import Frame
from pencilcam.outputs.base import Output
from pencilcam_engines.errors import PencilcamError

TIMEOUT_S = 10.0


class FaultTimeout(Output):
    def __init__(self, only_at_start: bool) -> None:
        self._only_at_start, self._started = only_at_start, False
        self._deadline: float | None = None

    def send(self, sketch: Frame) -> None:
        if not sketch.fault:
            self._started, self._deadline = True, None
        elif not (self._started and self._only_at_start):
            self._deadline = self._deadline or time.monotonic() + TIMEOUT_S
            if time.monotonic() > self._deadline:
                raise PencilcamError(f"Gave up after {TIMEOUT_S:.0f} s. {sketch.fault}")

    def close(self) -> None:
        """It holds nothing."""

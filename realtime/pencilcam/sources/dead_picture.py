"""Noticing that a camera or a stream is frozen or black, although its frames keep coming."""

import time
from collections.abc import Iterable, Iterator

from pencilcam.core.faults import notice
from pencilcam.core.frame import Frame
from pencilcam_engines.errors import PencilcamError

BLACK_LEVEL = 20  # video's black is 16
DEAD_AFTER_S = 2.0
# Reconnecting cures a stuck driver. If it has not by then, this is a shutter or a dark room: do it rarely.
SLOW_RETRY_S = 30.0


class DeadPictureWatch:
    """One for each source. It remembers a dead picture from one connection to the next."""

    def __init__(self) -> None:
        self._dead_since: float | None = None

    def checked(self, frames: Iterable[Frame], name: str, cure_for_frozen: str) -> Iterator[Frame]:
        """One connection's frames, with notices in place of dead ones. Raises to have it reopened."""
        previous, alive_at = None, None
        for frame in frames:
            now, rows = time.monotonic(), frame.image[::4]
            alive_at = alive_at or now
            # A sensor's noise makes every real frame differ from the last.
            black, sample = rows.max() <= BLACK_LEVEL, rows.tobytes()
            if not black and previous not in (None, sample):
                alive_at, self._dead_since = now, None
            previous = sample
            cause = (
                f"{name} gives only black. Open its shutter, or turn on a light."
                if black
                else f"{name} repeats one frame. {cure_for_frozen}"
            )
            long_dead = self._dead_since and alive_at - self._dead_since > SLOW_RETRY_S
            if now - alive_at > (SLOW_RETRY_S if long_dead else DEAD_AFTER_S):
                self._dead_since = self._dead_since or now
                raise PencilcamError(cause)
            if not self._dead_since:
                yield frame
            elif now > alive_at:
                yield notice(cause)

"""What every source does."""

import time
from collections.abc import Iterable, Iterator
from threading import Event
from typing import Protocol, SupportsFloat

from pencilcam.core.frame import Frame
from pencilcam_engines.canvas import Pixels

# After a longer stall or jump, playback carries on from where it is.
MOST_DRIFT_S = 2.0


class Source(Protocol):
    def frames(self, stop: Event) -> Iterator[Frame]:
        """Frames as they happen, until the source ends or `stop` is set. A passing fault is a notice."""

    def close(self) -> None: ...


def in_real_time(frames: Iterable[tuple[Pixels, SupportsFloat]], stop: Event) -> Iterator[Frame]:
    """Release each frame when its timestamp comes round."""
    origin = None
    for image, stamp in frames:
        seconds, now = float(stamp), time.monotonic()
        if origin is None or abs(now - origin - seconds) > MOST_DRIFT_S:
            origin = now - seconds
        if stop.wait(max(0, origin + seconds - now)):
            return
        yield Frame(image, seconds)

"""What every source does."""

from collections.abc import Iterator
from threading import Event
from typing import Protocol

from pencilcam.core.frame import Frame


class Source(Protocol):
    def frames(self, stop: Event) -> Iterator[Frame]:
        """Frames as they happen, until the source ends or `stop` is set. A passing fault is a notice.

        A camera is held only while the iterator lives. Calling this again carries on.
        """

    def close(self) -> None: ...

"""A stream URL across all its connections."""

from collections.abc import Iterator
from contextlib import closing
from threading import Event

import av

from pencilcam.core.faults import LastingError
from pencilcam.core.frame import Frame
from pencilcam.sources.playback import Playback
from pencilcam.sources.reconnecting import Reconnecting
from pencilcam_engines.errors import PencilcamError

# Nobody is there yet, as against an answer that refuses us or is no video. ExitError is PyAV's timeout.
_UNREACHABLE = (OSError, av.ExitError, av.HTTPServerError, av.EOFError)
_CURE = "Check its sender and the network."


def network_stream(url: str) -> Reconnecting:
    return Reconnecting(_Stream(url).connect, f"The stream sends no frames. {_CURE}")


class _Stream:
    def __init__(self, url: str) -> None:
        self._url, self._live = url, False

    def connect(self, stop: Event) -> Iterator[Frame]:
        """A clip or a picture plays once. A live stream has no end, so any end is a drop."""
        count = 0
        try:
            with closing(Playback(self._url)) as playback:
                for count, frame in enumerate(playback.frames(stop), 1):
                    self._live = self._live or (playback.endless and count > 1)
                    yield frame
        except PencilcamError as error:
            if self._live or (not count and isinstance(error.__cause__, _UNREACHABLE)):
                raise
            raise LastingError(str(error)) from error
        if self._live:
            raise PencilcamError(f"The stream has dropped. {_CURE}")

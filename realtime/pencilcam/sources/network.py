"""A stream URL across all its connections."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import closing
from threading import Event

import av

from pencilcam.core.faults import LastingError
from pencilcam.core.frame import Frame
from pencilcam.core.urls import ESCAPING, may_need_escaping, without_urls
from pencilcam.sources.dead_picture import DeadPictureWatch
from pencilcam.sources.playback import Playback
from pencilcam.sources.reconnecting import Reconnecting
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

# Nobody is there yet, as against an answer that refuses us or is no video. ExitError is PyAV's timeout.
_UNREACHABLE = (OSError, av.ExitError, av.HTTPServerError, av.EOFError)
_CURE = "Check its sender and the network."


def network_stream(url: str, size: tuple[int, int] | None) -> Reconnecting:
    return Reconnecting(_Connector(url, size).connect, f"The stream sends no frames. {_CURE}")


class _Connector:
    def __init__(self, url: str, size: tuple[int, int] | None) -> None:
        self._url, self._size, self._live = url, size, False
        self._watch = DeadPictureWatch()

    def connect(self, stop: Event) -> Iterator[Frame]:
        """A clip or a picture plays once. A live stream has no end, so any end is a drop."""
        count = 0
        try:
            with closing(Playback(self._url, self._size)) as playback:
                frames = playback.frames(stop)
                if playback.endless:  # a clip may well hold still, or fade to black
                    frames = self._watch.checked(frames, "The stream", "Restart its camera.")
                for count, frame in enumerate(frames, 1):
                    self._live = self._live or (playback.endless and count > 1)
                    yield frame
        except Exception as error:
            # FFmpeg's errors quote the URL with its password, so none of them leaves this function.
            raise self._explained(error, count) from None
        if self._live:
            raise PencilcamError(f"The stream has dropped. {_CURE}")

    def _explained(self, error: Exception, frames_played: int) -> PencilcamError:
        if not isinstance(error, PencilcamError):
            log.debug("%s", without_urls("".join(traceback.format_exception(error))))
            return PencilcamError(f"Unexpected {type(error).__name__}. Run with --verbose to see where.")
        if self._live:
            return PencilcamError(str(error))
        message = f"{error} {ESCAPING}" if may_need_escaping(self._url) else str(error)
        passing = not frames_played and isinstance(error.__cause__, _UNREACHABLE)
        return PencilcamError(message) if passing else LastingError(message)

"""A source that reconnects when its camera or stream fails."""

import time
from collections.abc import Callable, Iterator
from threading import Event, Thread

from pencilcam.core.faults import LastingError, cause_of, notice
from pencilcam.core.frame import Frame
from pencilcam.core.frame_thread import POLL_S, FrameThread

# Opens the camera or stream, gives its frames until the event is set, and closes it.
Connect = Callable[[Event], Iterator[Frame]]

RETRY_S, SILENCE_S, RELEASE_S = 0.5, 2.0, 1.0
# A source may be silent for this long at the start before that is reported.
WARM_UP_S = 4.0
# A thread that is stuck in a driver cannot be ended.
MAX_THREADS = 8


class _Connection(FrameThread):
    def __init__(self, connect: Connect, starting_s: float) -> None:
        self.closing, self.silent_at = Event(), time.monotonic() + starting_s
        super().__init__("connection", connect(self.closing))


class Reconnecting:
    """Gives a notice when its connection fails, and makes another. It can be played again after `close`.

    A silent connection may only be slow, so it is kept while another is tried. The first to deliver wins.
    """

    def __init__(self, connect: Connect, silence: str, starting_s: float = SILENCE_S) -> None:
        """`silence` is the cause to report for a silent connection. A new one is given `starting_s`."""
        self._connect, self._silence, self._starting_s = connect, silence, starting_s
        self._threads: list[Thread] = []

    def frames(self, stop: Event) -> Iterator[Frame]:
        connections: list[_Connection] = []
        try:
            yield from self._frames(connections, stop)
        finally:
            for connection in connections:
                connection.closing.set()

    def close(self) -> None:
        """Waits a moment for the device to be free."""
        deadline = time.monotonic() + RELEASE_S
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _frames(self, connections: list[_Connection], stop: Event) -> Iterator[Frame]:
        retry_at, warm_at = 0.0, time.monotonic() + WARM_UP_S
        while not stop.wait(0 if connections else POLL_S):
            now = time.monotonic()
            if now >= retry_at and all(now >= connection.silent_at for connection in connections):
                self._threads = [thread for thread in self._threads if thread.is_alive()]
                can_connect = len(self._threads) < MAX_THREADS
                if (connections and now >= warm_at) or not can_connect:
                    yield notice(self._silence)
                if can_connect:
                    connections.append(_Connection(self._connect, self._starting_s))
                    self._threads.append(connections[-1].thread)
                retry_at = now + RETRY_S
            for connection in tuple(connections):
                try:
                    frame = connection.take(POLL_S / len(connections))
                except LastingError:
                    raise
                except Exception as error:
                    # A later one may fail only because the first is stuck and holds the device.
                    if connection is connections[0]:
                        yield notice(cause_of(error))
                    connections.remove(connection)
                    continue
                if connection.finished:
                    return
                if frame:
                    for other in set(connections) - {connection}:
                        other.closing.set()
                    connections[:] = [connection]
                    connection.silent_at, warm_at = time.monotonic() + SILENCE_S, 0.0
                    yield frame
                    break

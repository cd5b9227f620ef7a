"""A thread that makes frames, of which only the newest is kept."""

from collections.abc import Iterator
from threading import Condition, Event, Thread

from pencilcam.core.frame import Frame

POLL_S = 0.03


class FrameThread:
    """Runs an iterator on its own thread. A driver can block for ever, so the thread is a daemon."""

    def __init__(self, name: str, frames: Iterator[Frame]) -> None:
        self._changed = Condition()
        self._newest: Frame | None = None
        self._ended = self.finished = False
        self._errors: list[Exception] = []
        self.thread = Thread(target=self._run, args=(frames,), name=f"pencilcam-{name}", daemon=True)
        self.thread.start()

    def take(self, seconds: float = POLL_S) -> Frame | None:
        """A new frame, if one comes in time. After the last, it is `finished`, and raises its error."""
        with self._changed:
            self._changed.wait_for(lambda: self._newest or self._ended, seconds)
            frame, self._newest = self._newest, None
            self.finished = self._ended and frame is None
        if self.finished and self._errors:
            raise self._errors.pop()  # kept, its traceback would hold a dead connection's frames
        return frame

    def results(self, stop: Event) -> Iterator[Frame | None]:
        """Its frames, with None at each poll that found none."""
        while not stop.is_set() and not self.finished:
            yield self.take()

    def _run(self, frames: Iterator[Frame]) -> None:
        try:
            for frame in frames:
                with self._changed:
                    self._newest = frame
                    self._changed.notify()
        except Exception as error:
            self._errors.append(error)
        with self._changed:
            self._ended = True
            self._changed.notify()

"""The live loop. Capture, drawing and output each have a thread, and the newest frame wins."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from threading import Condition, Event, Thread

from pencilcam.frame import Frame
from pencilcam.outputs.base import Output
from pencilcam.sources.base import Source

Draw = Callable[[Frame], Frame]

POLL_S = 0.03
# A driver can block in a read for ever. Quitting does not wait for it.
RELEASE_TIMEOUT_S = 2.0


class Stage:
    """Runs an iterator on its own thread, and keeps only its newest frame."""

    def __init__(self, name: str, frames: Iterator[Frame]) -> None:
        self._changed = Condition()
        self._newest: Frame | None = None
        self._ended = False
        self._error: Exception | None = None
        self.thread = Thread(target=self._run, args=(frames,), name=f"pencilcam-{name}", daemon=True)
        self.thread.start()

    def results(self, stop: Event) -> Iterator[Frame | None]:
        """Its frames, with None at each poll that found none; then its error, if it failed."""
        while not stop.is_set():
            with self._changed:
                self._changed.wait_for(lambda: self._newest or self._ended, POLL_S)
                frame, self._newest, ended = self._newest, None, self._ended
            if frame is None and ended:
                if self._error:
                    raise self._error
                return
            yield frame

    def _run(self, frames: Iterator[Frame]) -> None:
        try:
            for frame in frames:
                with self._changed:
                    self._newest = frame
                    self._changed.notify()
        except Exception as error:
            self._error = error
        with self._changed:
            self._ended = True
            self._changed.notify()


def run_live(
    source: Source, draw: Draw, outputs: Sequence[Output], limit: int | None = None, fps: int | None = None
) -> None:
    """Until the source ends, an output asks to stop, or `limit` frames are out. Closes the source."""
    stop = Event()

    def captured() -> Iterator[Frame]:
        with closing(source):
            yield from _at_most(fps, source.frames(stop)) if fps else source.frames(stop)

    capture = Stage("capture", captured())
    # Outputs are only ever handed what `draw` returns. If it fails, they get nothing.
    drawing = Stage("draw", (draw(frame) for frame in capture.results(stop) if frame))
    try:
        sent = 0
        for sketch in drawing.results(stop):
            if sketch:
                for output in outputs:
                    output.send(sketch)
                sent += 1
            if sent == limit or not all(output.poll() for output in outputs):
                return
    finally:
        stop.set()
        drawing.thread.join()
        capture.thread.join(RELEASE_TIMEOUT_S)


def _at_most(fps: int, frames: Iterator[Frame]) -> Iterator[Frame]:
    due = -math.inf
    for frame in frames:
        # A little early is on time: cameras jitter, and a 30 fps cap must not halve a 30 fps camera.
        if frame.timestamp >= due - 0.3 / fps:
            due = max(due, frame.timestamp - 0.5 / fps) + 1 / fps
            yield frame

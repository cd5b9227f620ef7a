"""The live loop. Capture, drawing and output each have a thread, and the newest frame wins."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from threading import Event
from typing import Protocol

from pencilcam.core.faults import NO_PICTURE, Outage, cause_of, notice
from pencilcam.core.frame import Frame
from pencilcam.core.frame_thread import POLL_S, FrameThread
from pencilcam.core.pacing import RateLimit
from pencilcam.live.pause import Pause
from pencilcam.outputs.base import Output
from pencilcam.sources.base import Source
from pencilcam_engines.errors import PencilcamError

# A driver can block in a read for ever. Quitting does not wait for it.
RELEASE_TIMEOUT_S = 2.0
SLOW_DRAWING = "Drawing is taking too long. Close other programs, or use a smaller --size."


class Drawer(Protocol):
    """A LiveDrawer, or the kiosk's booth."""

    @property
    def backend(self) -> str: ...

    def draw_frame(self, frame: Frame) -> Frame: ...

    def reset(self) -> None:
        """Forgets earlier frames."""


def run_live(
    source: Source,
    drawer: Drawer,
    outputs: Sequence[Output],
    limit: int | None = None,
    fps: int | None = None,
    pause: Pause | None = None,
) -> None:
    """Until the source ends, an output asks to stop, or `limit` pictures are out. Closes the source.

    During a passing fault the outputs get placeholders, whose `fault` is the cause. A lasting one is raised.
    """
    stop, busy, outage, pause = Event(), Event(), Outage(), pause or Pause()
    capture = FrameThread("capture", _captured(source, RateLimit(fps), pause, stop))
    # Outputs are only ever handed what the drawer returns, a placeholder, or the away sheet.
    drawing = FrameThread("draw", _drawn(drawer, filter(None, capture.results(stop)), busy))
    try:
        sent, loaded = 0, False
        for result in drawing.results(stop):
            loaded = loaded or bool(result and not result.fault)
            # The first frame loads the networks, however long that takes.
            if busy.is_set() and not loaded and not outage.cause:
                outage.restart()
            outage.silence = SLOW_DRAWING if busy.is_set() else NO_PICTURE
            if frame := pause.shown(result, outage):
                for output in outputs:
                    output.send(frame)
                sent += not frame.fault
            if sent == limit or not all(output.poll() for output in outputs):
                return
        if outage.cause and not sent:
            raise PencilcamError(f"Nothing was drawn. {outage.cause}")
    finally:
        stop.set()
        drawing.thread.join()
        capture.thread.join(RELEASE_TIMEOUT_S)


def _captured(source: Source, limit: RateLimit, pause: Pause, stop: Event) -> Iterator[Frame]:
    """The frames to draw, and the source's notices. While the user is away, the source is not played."""
    with closing(source):
        while not stop.is_set():
            if pause.mode == "away":
                stop.wait(POLL_S)
                continue
            for frame in source.frames(stop):
                if pause.mode == "away":
                    break  # dropping the iterator releases a camera
                if pause.mode == "off" and (frame.fault or limit.allows(frame.timestamp)):
                    yield frame
            else:
                return


def _drawn(drawer: Drawer, frames: Iterable[Frame], busy: Event) -> Iterator[Frame]:
    """`busy` is set while a frame is being drawn."""
    for frame in frames:
        if frame.fault:
            yield frame
            continue
        busy.set()
        try:
            yield drawer.draw_frame(frame)
        except PencilcamError:  # a refusal, which names its cure
            raise
        except Exception as error:
            drawer.reset()  # what it remembers may be the cause
            yield notice(cause_of(error))
        busy.clear()

"""The live loop. Capture, drawing and output each have a thread, and the newest frame wins."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from threading import Event

from pencilcam.core.faults import Outage, cause_of, notice
from pencilcam.core.frame import Frame
from pencilcam.core.frame_thread import FrameThread
from pencilcam.outputs.base import Output
from pencilcam.pipeline.memory import LONGEST_GAP_S
from pencilcam.sources.base import Source
from pencilcam_engines.errors import PencilcamError

Draw = Callable[[Frame], Frame]

# A driver can block in a read for ever. Quitting does not wait for it.
RELEASE_TIMEOUT_S = 2.0
# Just over the gap after which a Sketcher starts afresh, forgetting whatever it kept failing on.
REST_S = LONGEST_GAP_S + 0.1


def run_live(
    source: Source, draw: Draw, outputs: Sequence[Output], limit: int | None = None, fps: int | None = None
) -> None:
    """Until the source ends, an output asks to stop, or `limit` sketches are out. Closes the source.

    During a passing fault the outputs get placeholders, whose `fault` is the cause. A lasting one is raised.
    """
    stop, outage = Event(), Outage()

    def captured() -> Iterator[Frame]:
        with closing(source):
            yield from _at_most(fps, source.frames(stop)) if fps else source.frames(stop)

    capture = FrameThread("capture", captured())
    # Outputs are only ever handed what `draw` returns, or a placeholder.
    drawing = FrameThread("draw", _drawn(draw, filter(None, capture.results(stop))))
    try:
        sent = 0
        for result in drawing.results(stop):
            if frame := outage.shown(result):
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


def _drawn(draw: Draw, frames: Iterable[Frame]) -> Iterator[Frame]:
    failing, resume_at = False, -math.inf
    for frame in frames:
        if frame.fault:
            yield frame
        elif time.monotonic() >= resume_at:
            try:
                yield draw(frame)
                failing = False
            except PencilcamError:  # a refusal, which names its cure
                raise
            except Exception as error:
                failing, resume_at = True, time.monotonic() + REST_S * failing
                yield notice(cause_of(error))


def _at_most(fps: int, frames: Iterator[Frame]) -> Iterator[Frame]:
    due = latest = -math.inf
    for frame in frames:
        if frame.fault:
            yield frame
            continue
        if frame.timestamp < latest:  # the source's clock has jumped back
            due = -math.inf
        latest = frame.timestamp
        # A little early is on time: cameras jitter, and a 30 fps cap must not halve a 30 fps camera.
        if frame.timestamp >= due - 0.3 / fps:
            due = max(due, frame.timestamp - 0.5 / fps) + 1 / fps
            yield frame

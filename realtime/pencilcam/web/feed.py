"""Runs the server's camera while anything is watching, and keeps trying when it fails."""

import logging
import time
from collections.abc import Callable, Sequence

from pencilcam.frame import Frame
from pencilcam.loop import run_live
from pencilcam.outputs.base import Output
from pencilcam.sketcher import Sketcher
from pencilcam.sources.base import Source
from pencilcam.web.broadcast import Broadcast
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

IDLE_POLL_S, RETRY_S = 0.05, 1.0
# Long enough for a slow camera to start.
UNHEALTHY_AFTER_S = 5.0


class _Expendable(Output):
    """An output whose failure, a full disk say, is reported once and stops no other."""

    def __init__(self, output: Output) -> None:
        self._output, self._failed = output, False

    def send(self, sketch: Frame) -> None:
        try:
            if not self._failed:
                self._output.send(sketch)
        except PencilcamError as error:
            log.error("%s That output has stopped.", error)
            self._failed = True

    def poll(self) -> bool:
        return self._output.poll()

    def close(self) -> None:
        self._output.close()


class Feed:
    def __init__(
        self,
        open_source: Callable[[], Source],
        sketcher: Sketcher,
        outputs: Sequence[Output],
        fps: int | None,
    ) -> None:
        self._open_source, self.sketcher, self._outputs, self.fps = (
            open_source,
            sketcher,
            [*map(_Expendable, outputs)],
            fps,
        )
        self.broadcast = Broadcast()
        # Nothing tells a virtual camera whether a call is showing it.
        self.broadcast.always_wanted = bool(outputs)
        self.problem = ""
        self._wanted_since: float | None = None

    @property
    def health(self) -> str:
        """`idle`, `starting`, `live`, or `stalled`: frames are wanted and none come."""
        if (since := self._wanted_since) is None:
            return "idle"
        if time.monotonic() - max(since, self.broadcast.sent_at) > UNHEALTHY_AFTER_S:
            return "stalled"
        return "live" if self.broadcast.sent_at > since else "starting"

    def run(self) -> None:
        """Until interrupted. Call it on the main thread, which is where macOS lets a camera open."""
        while not self.broadcast.closed:
            if self.broadcast.poll():
                self._wanted_since = self._wanted_since or time.monotonic()
                self._play()
            else:
                self._wanted_since, self.problem = None, ""
                time.sleep(IDLE_POLL_S)

    def _play(self) -> None:
        try:
            source = self._open_source()
            self.problem = ""
            run_live(source, self.sketcher.draw_frame, [self.broadcast, *self._outputs], fps=self.fps)
            pause = IDLE_POLL_S
        except PencilcamError as error:
            if str(error) != self.problem:
                log.warning("%s", error)
            self.problem, pause = str(error), RETRY_S
        self.broadcast.clear()
        for output in self._outputs:
            output.poll()
        time.sleep(pause)

"""Runs the server's camera while anything is watching, and keeps trying when it fails."""

import logging
import time
from collections.abc import Callable, Sequence

from pencilcam.core.faults import SILENCE_S, Outage, cause_of, notice
from pencilcam.core.frame import Frame
from pencilcam.live.loop import Drawer, run_live
from pencilcam.live.pause import Pause
from pencilcam.outputs.base import Output
from pencilcam.serving.broadcast import Broadcast
from pencilcam.sources.base import Source
from pencilcam.sources.reconnecting import Reconnecting
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

IDLE_POLL_S, RETRY_S = 0.05, 1.0


class _Isolated(Output):
    """An output whose failure stops no other. After a lasting fault, such as a full disk, it is dropped."""

    def __init__(self, output: Output) -> None:
        self._output, self._given_up, self._failing = output, False, False

    def send(self, sketch: Frame) -> None:
        if self._given_up:
            return
        try:
            self._output.send(sketch)
            self._failing = False
        except PencilcamError as error:
            log.error("%s That output has stopped.", error)
            self._given_up = True
        except Exception as error:
            if not self._failing:
                log.error("An output failed. %s", cause_of(error))
            self._failing = True

    def poll(self) -> bool:
        return self._output.poll()

    def close(self) -> None:
        self._output.close()


class _Monitor(Output):
    """Notes what the outputs are being given."""

    def __init__(self, broadcast: Broadcast) -> None:
        self._broadcast, self.fault, self.picture_at = broadcast, "", -float("inf")

    def send(self, sketch: Frame) -> None:
        self.fault = sketch.fault or ""
        if not sketch.fault:
            self.picture_at = time.monotonic()

    def poll(self) -> bool:
        return not self._broadcast.closed

    def close(self) -> None:
        """It holds nothing."""


class Feed:
    def __init__(
        self,
        open_source: Callable[[], Source],
        drawer: Drawer,
        outputs: Sequence[Output],
        fps: int | None,
        pause: Pause | None = None,
    ) -> None:
        self._pause = pause or Pause()
        self._open_source, self.drawer, self.fps = open_source, drawer, fps
        self.broadcast = Broadcast()
        # Nothing tells a virtual camera whether a call is showing it.
        self.broadcast.always_wanted = bool(outputs)
        self._monitor = _Monitor(self.broadcast)
        self._outputs = [self._monitor, *map(_Isolated, [self.broadcast, *outputs])]
        self._source: Source | None = None
        self._outage = Outage()
        self._wanted_since: float | None = None

    @property
    def problem(self) -> str:
        """Why there is no picture, if there is none."""
        return self._monitor.fault

    @property
    def health(self) -> str:
        """`idle`, `starting`, `live`, `paused`, or `stalled`: frames are wanted and none come."""
        if (since := self._wanted_since) is None:
            return "idle"
        if self.problem:
            return "stalled"
        if self._monitor.picture_at < since:
            return "starting"
        if time.monotonic() - self._monitor.picture_at > SILENCE_S:  # the loop itself has hung
            return "stalled"
        return "live" if self._pause.mode == "off" else "paused"

    def run(self) -> None:
        """Until interrupted. Call it on the main thread, which is where macOS asks for the camera."""
        while not self.broadcast.closed:
            if self.broadcast.poll():
                self._wanted_since = self._wanted_since or time.monotonic()
                self._play()
            else:
                self._wanted_since, self._monitor.fault = None, ""
                self.broadcast.clear()
            time.sleep(IDLE_POLL_S)

    def _play(self) -> None:
        """What would end `pencilcam live` is only shown here, and tried again."""
        started = time.monotonic()
        try:
            # A file is opened again to play from its start. A camera is kept, to find the same device.
            if not isinstance(self._source, Reconnecting):
                self._source = self._open_source()
            run_live(self._source, self.drawer, self._outputs, fps=self.fps, pause=self._pause)
        except Exception as error:
            if self._monitor.picture_at > started:
                self._outage = Outage()
            self._show(notice(cause_of(error)))

    def _show(self, fault: Frame) -> None:
        retry_at = time.monotonic() + RETRY_S
        while time.monotonic() < retry_at:
            if frame := self._pause.shown(fault, self._outage):
                for output in self._outputs:
                    output.send(frame)
            time.sleep(IDLE_POLL_S)

"""One camera across all its connections: finding it again, and telling a dead picture from a live one."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from threading import Event

from pencilcam.core.faults import notice
from pencilcam.core.frame import Frame
from pencilcam.sources.camera import (
    Camera,
    Device,
    NoCameraError,
    ask_permission,
    find_device,
    list_devices,
    matching,
)
from pencilcam.sources.reconnecting import SILENCE_S, Reconnecting
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

BLACK_LEVEL = 20  # video's black is 16
DEAD_AFTER_S = 2.0
# Reopening cures a wedged driver. If it has not by then, this is a shutter or a dark room: do it rarely.
SETTLED_AFTER_S = 30.0
# Only V4L2 refuses a second capture of one device; elsewhere it could upset a first that is still starting.
STARTING_S = SILENCE_S if sys.platform == "linux" else 10.0


def watched_camera(wanted: str | None) -> Reconnecting:
    """Call it on the main thread."""
    ask_permission()
    silence = "The camera does not answer. Unplug it and plug it in again."
    return Reconnecting(_Watch(wanted).connect, silence, STARTING_S)


class _Watch:
    def __init__(self, wanted: str | None) -> None:
        self._wanted, self._format = wanted, ""
        self._device: Device | None = None
        self._others: list[Device] = []
        self._dead_since: float | None = None

    def connect(self, stop: Event) -> Iterator[Frame]:
        with closing(Camera(self._find())) as camera:
            if camera.format != self._format:
                log.info("%s", camera.format)
                self._format = camera.format
            # A virtual camera may well be showing a still picture, or nothing.
            frames = camera.frames(stop)
            yield from frames if camera.device.virtual else self._checked(frames, camera.device)

    def _find(self) -> Device:
        """The same camera under any index, or a new one that fits. Never one that was passed over before."""
        devices = list_devices()
        if (known := self._device) is None:
            device = find_device(self._wanted)
        else:
            passed_over = {other.name for other in self._others}
            same = [each for each in devices if each.name == known.name and each not in self._others]
            new = matching(self._wanted, [each for each in devices if each.name not in passed_over])
            if not same and not new:
                raise NoCameraError(f"Camera {known} has gone. Plug it in again.")
            device = known if known in same else [*same, *new][0]
        self._device, self._others = device, [each for each in devices if each != device]
        return device

    def _checked(self, frames: Iterator[Frame], device: Device) -> Iterator[Frame]:
        previous, alive_at = None, None
        for frame in frames:
            now, rows = time.monotonic(), frame.image[::4]
            alive_at = alive_at or now
            # A sensor's noise makes every real frame differ from the last.
            black, sample = rows.max() <= BLACK_LEVEL, rows.tobytes()
            if not black and previous not in (None, sample):
                alive_at, self._dead_since = now, None
            previous = sample
            cause = (
                f"Camera {device} gives only black. Open its shutter, or turn on a light."
                if black
                else f"Camera {device} repeats one frame. Unplug it and plug it in again."
            )
            settled = self._dead_since and alive_at - self._dead_since > SETTLED_AFTER_S
            if now - alive_at > (SETTLED_AFTER_S if settled else DEAD_AFTER_S):
                self._dead_since = self._dead_since or now
                raise PencilcamError(cause)
            if not self._dead_since:
                yield frame
            elif now > alive_at:
                yield notice(cause)

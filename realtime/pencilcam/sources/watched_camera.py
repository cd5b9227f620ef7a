"""One camera across all its connections: finding it again after it is unplugged or stops working."""

import logging
import sys
from collections.abc import Iterator
from contextlib import closing
from threading import Event

from pencilcam.core.frame import Frame
from pencilcam.core.video_mode import VideoMode
from pencilcam.media.devices import Device, list_devices
from pencilcam.sources.camera import Camera, NoCameraError, ask_permission, find_device, matching
from pencilcam.sources.dead_picture import DeadPictureWatch
from pencilcam.sources.reconnecting import SILENCE_S, Reconnecting

log = logging.getLogger(__name__)

# Only V4L2 refuses a second capture of one device; elsewhere it could upset a first that is still starting.
STARTING_S = SILENCE_S if sys.platform == "linux" else 10.0
_CURE = "Unplug it and plug it in again."


def watched_camera(wanted: str | None, mode: VideoMode) -> Reconnecting:
    """Call it on the main thread."""
    ask_permission()
    return Reconnecting(_Connector(wanted, mode).connect, f"The camera does not answer. {_CURE}", STARTING_S)


class _Connector:
    def __init__(self, wanted: str | None, mode: VideoMode) -> None:
        self._wanted, self._mode, self._granted = wanted, mode, ""
        self._device: Device | None = None
        self._others: list[Device] = []
        self._watch = DeadPictureWatch()

    def connect(self, stop: Event) -> Iterator[Frame]:
        with closing(Camera(device := self._find(), self._mode)) as camera:
            if camera.granted != self._granted:
                log.info("%s", camera.granted)
                self._granted = camera.granted
            # A virtual camera may well be showing a still picture, or nothing.
            frames = camera.frames(stop)
            yield from frames if device.virtual else self._watch.checked(frames, f"Camera {device}", _CURE)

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

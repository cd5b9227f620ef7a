"""A virtual camera, through pyvirtualcam."""

import math
import sys
import time
from importlib.util import find_spec

import numpy as np

from pencilcam.core.frame import Frame, without_alpha
from pencilcam.core.video_mode import VideoMode
from pencilcam.media.devices import list_devices
from pencilcam.media.fitting import fitted
from pencilcam.outputs.base import Output
from pencilcam_engines.errors import PencilcamError

BLANK_AFTER_S = 1.0

NO_DRIVER = {
    "linux": "Install v4l2loopback-dkms, then run: "
    "sudo modprobe v4l2loopback exclusive_caps=1 card_label=pencilcam",
    "win32": "Install OBS Studio, which brings the driver. OBS need not be running.",
    "darwin": "Install OBS Studio 30 or later, click Start Virtual Camera once, "
    "allow its extension, and stop it.",
}
BUSY = {
    "linux": "Stop the program that feeds it, or load v4l2loopback with devices=2 exclusive_caps=1,1.",
    "win32": "Click Stop Virtual Camera in OBS, and close any other pencilcam.",
    "darwin": "Click Stop Virtual Camera in OBS, and close any other pencilcam.",
}
# pyvirtualcam tells its failures apart only by their text.
_BUSY_WORDS = ("could not be started", "could not be configured", "already in use")


class VirtualCamera(Output):
    def __init__(self, mode: VideoMode) -> None:
        """It keeps one size, because call apps cope badly with a size that changes."""
        if not find_spec("pyvirtualcam"):
            raise PencilcamError(
                f'The virtual camera needs an extra. Run: "{sys.executable}" -m pip install pyvirtualcam'
            )
        import pyvirtualcam

        try:
            self._camera = pyvirtualcam.Camera(*mode.size, mode.fps, fmt=pyvirtualcam.PixelFormat.BGR)
        except RuntimeError as error:
            raise _explained(str(error)) from error
        self._shape, self._sent_at = mode.size[::-1], -math.inf
        self.poll()
        # Only now: a loopback device is not listed as a camera until something feeds it.
        self.device = next((each for each in list_devices() if each.is_called(self._camera.device)), None)
        # pyvirtualcam gives a path on Linux, but call apps show the device's name.
        self.name: str = self.device.name if self.device else self._camera.device

    def send(self, sketch: Frame) -> None:
        self._camera.send(fitted(without_alpha(sketch.image), *self._shape))
        self._sent_at = time.monotonic()

    def poll(self) -> bool:
        # If frames stop, a frozen face would look live to a call, so it gets blank paper.
        if time.monotonic() - self._sent_at >= BLANK_AFTER_S:
            self.send(Frame(np.full((*self._shape, 3), 255, np.uint8), 0))
        return True

    def close(self) -> None:
        self._camera.close()


def _explained(failure: str) -> PencilcamError:
    if "permissions" in failure:
        return PencilcamError(
            "The virtual camera is not yours to use. Run: sudo usermod -aG video $USER, and log in again."
        )
    # On Linux, a loopback device that is already fed stops offering itself as an output.
    taken = sys.platform == "linux" and any(device.virtual for device in list_devices())
    if taken or any(words in failure for words in _BUSY_WORDS):
        return PencilcamError(f"The virtual camera is busy. {BUSY[sys.platform]}")
    return PencilcamError(f"There is no virtual camera. {NO_DRIVER[sys.platform]}")

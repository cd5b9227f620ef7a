"""A virtual camera, through pyvirtualcam."""

import logging
import math
import sys
import time
from importlib.util import find_spec

import numpy as np

from pencilcam.core.frame import Frame
from pencilcam.outputs.base import Output, fitted
from pencilcam.pipeline.finish import without_alpha
from pencilcam.sources.camera import list_devices
from pencilcam.sources.choose import source_device
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

# Call apps cope badly with any other size, and with a size that changes.
WIDTH, HEIGHT, RATE = 1280, 720, 30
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
    def __init__(self, source: str | None) -> None:
        """`source` is what --source was given."""
        if not find_spec("pyvirtualcam"):
            raise PencilcamError(
                f'The virtual camera needs an extra. Run: "{sys.executable}" -m pip install pyvirtualcam'
            )
        import pyvirtualcam

        try:
            self._camera = pyvirtualcam.Camera(WIDTH, HEIGHT, RATE, fmt=pyvirtualcam.PixelFormat.BGR)
        except RuntimeError as error:
            raise _explained(str(error)) from error
        self._sent_at = -math.inf
        self.poll()
        # Only now: a loopback device is not listed as a camera until something feeds it.
        device = source_device(source)
        if device and self._camera.device in (device.name, f"/dev/video{device.index}"):
            self._camera.close()
            raise PencilcamError(
                f"Camera {device} cannot be both input and output. Give --source a real camera."
            )
        log.info("Choose '%s' as the camera in your call.", self._camera.device)

    def send(self, sketch: Frame) -> None:
        self._camera.send(fitted(without_alpha(sketch.image), HEIGHT, WIDTH))
        self._sent_at = time.monotonic()

    def poll(self) -> bool:
        # Blank paper tells a call that the picture has stopped; a frozen face would not.
        if time.monotonic() - self._sent_at >= BLANK_AFTER_S:
            self.send(Frame(np.full((HEIGHT, WIDTH, 3), 255, np.uint8), 0))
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

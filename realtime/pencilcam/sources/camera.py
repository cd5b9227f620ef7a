"""Cameras, through OpenCV."""

import sys
import time
from collections.abc import Iterator
from threading import Event

import cv2

from pencilcam.core.frame import Frame
from pencilcam.core.video_mode import VideoMode
from pencilcam.media.devices import API, Device, list_devices
from pencilcam_engines.errors import PencilcamError

# Cameras drop a frame now and then, most of all as they start.
# On Linux a read waits for a camera that is starting, so one that keeps failing is busy.
FIRST_FRAME_TIMEOUT_S, FRAME_TIMEOUT_S = 1.0 if sys.platform == "linux" else 3.0, 1.0


class NoCameraError(PencilcamError):
    pass


def matching(wanted: str | None, devices: list[Device]) -> list[Device]:
    """By index, or by any part of the name, best first. With neither, those that are not virtual."""
    if wanted is None:
        # A virtual camera may be showing our own output.
        return [device for device in devices if not device.virtual]
    if wanted.removeprefix("/dev/video").isdecimal():
        return [device for device in devices if device.index == int(wanted.removeprefix("/dev/video"))]
    return sorted(
        (device for device in devices if wanted.casefold() in device.name.casefold()),
        key=lambda device: (wanted.casefold() != device.name.casefold(), device.virtual),
    )


def find_device(wanted: str | None) -> Device:
    devices = list_devices()
    if matches := matching(wanted, devices):
        return matches[0]
    missing = "No camera found" if wanted is None else f"No camera or file '{wanted}'"
    cure = f"The cameras are {', '.join(map(str, devices))}" if devices else "Plug a camera in"
    raise NoCameraError(f"{missing}. {cure}; --source also takes a video file, a URL or demo.")


def ask_permission() -> None:
    """macOS prompts only from the main thread. OpenCV asks before it looks at the index, so nothing opens."""
    if sys.platform == "darwin":
        cv2.VideoCapture(99, API).release()


def _requests(mode: VideoMode) -> list[tuple[int, int]]:
    """In the order that the system needs. Uncompressed, USB 2 carries only about 10 fps of 720p."""
    compressed = (cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
    size_and_rate = [
        (cv2.CAP_PROP_FRAME_WIDTH, mode.size[0]),
        (cv2.CAP_PROP_FRAME_HEIGHT, mode.size[1]),
        (cv2.CAP_PROP_FPS, mode.fps),
    ]
    # V4L2 limits the rate by the format in force. DirectShow forgets the format when the size or rate is set.
    return [compressed, *size_and_rate] if API == cv2.CAP_V4L2 else [*size_and_rate, compressed]


class Camera:
    """One connection to a device."""

    def __init__(self, device: Device, mode: VideoMode) -> None:
        self.device = device
        self._capture = capture = cv2.VideoCapture(device.index, API)
        if not capture.isOpened():
            raise PencilcamError(
                f"Cannot open camera {device}. Close other programs that use it, "
                "and allow camera access in the system's settings."
            )
        for setting in _requests(mode):
            capture.set(*setting)
        code = (int(capture.get(cv2.CAP_PROP_FOURCC)) & 0xFFFFFFFF).to_bytes(4, "little").decode("latin-1")
        width, height, rate = map(
            capture.get, (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT, cv2.CAP_PROP_FPS)
        )
        encoding = code if code.isalnum() else "in its own format"
        self.granted = f"Camera {device} gives {width:.0f}x{height:.0f} at {rate:.0f} fps, {encoding}."

    def frames(self, stop: Event) -> Iterator[Frame]:
        deadline = time.monotonic() + FIRST_FRAME_TIMEOUT_S
        while not stop.is_set():
            delivered, image = self._capture.read()
            now = time.monotonic()
            if delivered:
                deadline = now + FRAME_TIMEOUT_S
                yield Frame(image, now, now)
            elif now > deadline:
                raise PencilcamError(
                    f"Camera {self.device} sends no frames. Check its cable, and that it is not in use."
                )
            else:
                stop.wait(0.02)

    def close(self) -> None:
        self._capture.release()

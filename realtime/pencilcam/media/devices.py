"""The cameras that the system lists, real and virtual."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

import cv2
from cv2_enumerate_cameras import enumerate_cameras

API = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
V4L2_DEVICES = Path("/sys/class/video4linux")
_VIRTUAL_NAME = re.compile(
    r"virtual|loopback|dummy|\bobs\b|unity video|manycam|snap camera|vcam|broadcast|pencilcam", re.I
)


@dataclass(frozen=True)
class Device:
    index: int
    name: str

    @property
    def virtual(self) -> bool:
        # A v4l2loopback device can have any name, but has no hardware above it.
        node = (V4L2_DEVICES / f"video{self.index}").resolve()
        return bool(_VIRTUAL_NAME.search(self.name)) or "virtual" in node.parts

    def is_called(self, name: str) -> bool:
        """By its name, or by its path on Linux."""
        return name in (self.name, f"/dev/video{self.index}")

    def __str__(self) -> str:
        return f"{self.index} ({self.name})"


def list_devices() -> list[Device]:
    return sorted(
        (Device(camera.index, camera.name) for camera in enumerate_cameras(API)), key=lambda d: d.index
    )

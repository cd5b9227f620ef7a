"""`pencilcam doctor`: what works on this machine, and the cure for what does not."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from threading import Event

from pencilcam.core.video_mode import VideoMode
from pencilcam.kiosk.checks import kiosk_checks
from pencilcam.media.devices import list_devices
from pencilcam.outputs.virtual_camera import VirtualCamera
from pencilcam.outputs.window import require_display
from pencilcam.sketcher import Sketcher
from pencilcam.sources.camera import Camera, find_device
from pencilcam.sources.demo import RATE, demo_frame
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.choose import openers
from pencilcam_engines.errors import PencilcamError

TIMED_FRAMES = 45


def run(arguments: Namespace) -> None:
    """Fails only if nothing can be drawn: a server needs no camera, display or GPU."""
    checks = {"camera": _camera, "window": _window, "virtual camera": _virtual_camera}
    checks |= {f"back end {name}": partial(_backend, opener) for name, opener in openers(threads=1).items()}
    checks |= kiosk_checks()
    working = []
    for subject, check in checks.items():
        try:
            print(f"ok  {subject}: {check()}", flush=True)
            working.append(subject)
        except PencilcamError as error:
            print(f"NO  {subject}: {error}", flush=True)
    # Not `auto`, which could be compiling engines while it is timed.
    print(f"ok  drawing: {_frame_rate('cuda' if 'back end cuda' in working else 'cpu')}")


def _camera() -> str:
    with closing(Camera(find_device(None), VideoMode())) as camera:
        next(camera.frames(Event()))
    return f"{camera.granted} All cameras: {', '.join(map(str, list_devices()))}"


def _window() -> str:
    require_display()
    return "there is a display"


def _virtual_camera() -> str:
    VirtualCamera(VideoMode()).close()
    return "available"


def _backend(opener: Callable[[], Backend]) -> str:
    backend = opener()
    return (
        "installed; pencilcam compile builds and checks its engines"
        if backend.name == "tensorrt"
        else "available"
    )


def _frame_rate(backend: str) -> str:
    first, *frames = (demo_frame(number / RATE) for number in range(TIMED_FRAMES + 1))
    with Sketcher(backend=backend) as sketcher:
        sketcher.draw(first, 0)
        started = time.perf_counter()
        for number, frame in enumerate(frames, 1):
            sketcher.draw(frame, number / RATE)
        return f"{TIMED_FRAMES / (time.perf_counter() - started):.0f} fps at 720p on {sketcher.backend}"

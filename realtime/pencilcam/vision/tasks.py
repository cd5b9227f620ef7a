"""Opening MediaPipe tasks. Importing MediaPipe takes half a second, so it waits until one is wanted."""

import weakref
from typing import Any

from pencilcam.vision import MODELS
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError


def open_task(owner: object, kind: str, model: str, **options: float) -> Any:
    """A task that is closed when `owner` is collected, if not before."""
    from mediapipe.tasks.python import BaseOptions, vision

    # From memory, because MediaPipe cannot open every path that Python can.
    base = BaseOptions(model_asset_buffer=(MODELS / model).read_bytes())
    try:
        task = getattr(vision, kind).create_from_options(getattr(vision, f"{kind}Options")(base, **options))
    except OSError as error:
        cure = "On Debian or Ubuntu, run: sudo apt-get install libegl1 libgles2"
        raise PencilcamError(f"MediaPipe cannot start: {error}. {cure}") from error
    # A task still open at exit can no longer be closed, and its own __del__ prints a traceback trying.
    task.__class__ = type(kind, (type(task),), {"__del__": lambda _: None})
    weakref.finalize(owner, task.close).atexit = False
    return task


def task_image(rgb: Pixels) -> Any:
    import mediapipe

    return mediapipe.Image(mediapipe.ImageFormat.SRGB, rgb)

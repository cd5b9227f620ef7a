"""Running out of memory, which each library reports in its own way."""

from collections.abc import Iterator
from contextlib import contextmanager

import cv2

from pencilcam_engines.errors import PencilcamError

# What OpenCV, OpenVINO, C++ and Python's threads say, in exceptions of no special type.
_SIGNS = ("Insufficient memory", "Failed to allocate", "bad_alloc", "can't start new thread")


@contextmanager
def explained_out_of_memory(name: object) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError, cv2.error) as error:
        if not isinstance(error, MemoryError) and not any(sign in str(error) for sign in _SIGNS):
            raise
        raise PencilcamError(
            f"There is not enough memory to draw {name}. Close other programs, or use a smaller size."
        ) from error

"""Naming the system packages that OpenCV needs. Bare Linux servers lack them."""

import ctypes
import sys
from importlib import import_module

from pencilcam_engines.errors import PencilcamError

DEBIAN_PACKAGES = {
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libSM.so.6": "libsm6",
    "libXext.so.6": "libxext6",
}


def require_system_libraries() -> None:
    try:
        import_module("cv2")
    except ImportError as error:
        # The error names only the first that is missing.
        missing = [library for library in DEBIAN_PACKAGES if not _loads(library)]
        if sys.platform != "linux" or not missing:
            raise
        packages = " ".join(DEBIAN_PACKAGES[library] for library in missing)
        raise PencilcamError(
            f"This system lacks {', '.join(missing)}. On Debian or Ubuntu: sudo apt-get install {packages}"
        ) from error


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

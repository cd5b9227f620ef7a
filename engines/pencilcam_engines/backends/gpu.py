"""Whether the GPU back ends can run here, and what to do when they cannot."""

import ctypes
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from pencilcam_engines.errors import PencilcamError

if TYPE_CHECKING:
    from pencilcam_engines.backends.cuda import CudaBackend
    from pencilcam_engines.backends.trt import TensorRtBackend

# torch-tensorrt's wheels are built for this CUDA. Any driver of the same major version runs them.
CUDA_VERSION = (13, 2)
OLDEST_DRIVER = 580
TURING = (7, 5)  # the oldest compute capability that CUDA 13 and TensorRT 11 support
_CAPABILITY_ATTRIBUTES = (75, 76)  # CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR and _MINOR


class NoCardError(PencilcamError):
    pass


def open_driver() -> ctypes.CDLL:
    """NVIDIA's driver, if it has a card. Asking torch instead would take seconds of importing."""
    with suppress(OSError):
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
        if driver.cuInit(0) == 0:
            return driver
    raise NoCardError("no NVIDIA GPU and driver were found")


def require_supported_card() -> None:
    """Raise unless the `gpu` extra's libraries can run on the first card."""
    driver = open_driver()
    device, version, major, minor = (ctypes.c_int() for _ in range(4))
    driver.cuDeviceGet(ctypes.byref(device), 0)
    for value, attribute in zip((major, minor), _CAPABILITY_ATTRIBUTES, strict=True):
        driver.cuDeviceGetAttribute(ctypes.byref(value), attribute, device)
    if (major.value, minor.value) < TURING:
        raise PencilcamError(
            "the GPU must be Turing (GeForce GTX 16 or RTX 20) or newer, "
            f"and this one has compute capability {major.value}.{minor.value}"
        )
    driver.cuDriverGetVersion(ctypes.byref(version))  # 13020 for CUDA 13.2
    if version.value // 1000 < CUDA_VERSION[0]:
        raise PencilcamError(f"the NVIDIA driver is too old. Update it to {OLDEST_DRIVER} or later")


def open_cuda() -> "CudaBackend":
    open_driver()
    if not find_spec("torch"):
        raise _missing("PyTorch is not installed")
    try:
        import torch
    except (ImportError, OSError) as error:
        raise _missing(f"PyTorch does not load ({first_line(error)})") from error

    if not torch.version.cuda:
        raise _missing("this PyTorch is CPU-only")
    if not torch.cuda.is_available():
        raise PencilcamError(
            f"PyTorch cannot use the GPU. Update the NVIDIA driver to one for CUDA {torch.version.cuda}"
        )
    from pencilcam_engines.backends.cuda import CudaBackend

    return CudaBackend()


def open_tensorrt() -> "TensorRtBackend":
    require_supported_card()
    cuda = open_cuda()
    if not find_spec("torch_tensorrt"):
        raise _missing("torch-tensorrt is not installed")
    from platformdirs import user_cache_path

    from pencilcam_engines.backends.engine_cache import EngineCache
    from pencilcam_engines.backends.trt import TensorRtBackend
    from pencilcam_engines.backends.trt_compiler import describe_machine

    try:
        machine = describe_machine()
    except Exception as error:
        raise _missing(f"torch-tensorrt does not load ({first_line(error)})") from error
    return TensorRtBackend(
        cuda, EngineCache(user_cache_path("pencilcam", appauthor=False) / "engines", machine)
    )


def first_line(error: BaseException) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")


def _missing(what: str) -> PencilcamError:
    # Python is named by its path: after scripts/run, a bare `python` is another environment's.
    return PencilcamError(f'{what}. Run: "{sys.executable}" -m pencilcam_engines.install_gpu')

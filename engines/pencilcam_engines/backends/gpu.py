"""Whether the GPU back ends can run here, and the cure when they cannot."""

import ctypes
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING

from pencilcam_engines.errors import PencilcamError

if TYPE_CHECKING:
    from pencilcam_engines.backends.cuda import CudaBackend
    from pencilcam_engines.backends.trt import TensorRtBackend


class NoCardError(PencilcamError):
    pass


def install_command(pip: str = "pip") -> str:
    # PyPI's torch for Windows has no CUDA, and pip counts a CPU-only torch as satisfying the extra.
    index = " --extra-index-url https://download.pytorch.org/whl/cu130" if sys.platform == "win32" else ""
    return f'{pip} uninstall -y torch && {pip} install ".[gpu]"{index}'


def has_nvidia_card() -> bool:
    """Asks the driver itself, because importing torch to ask takes seconds."""
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1").cuInit(0) == 0
    except OSError:
        return False


def open_cuda() -> "CudaBackend":
    if not has_nvidia_card():
        raise NoCardError("no NVIDIA GPU and driver were found")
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


def open_tensorrt(cuda: "CudaBackend") -> "TensorRtBackend":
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
    # By its path: after scripts/run, a bare pip is some other environment's.
    command = install_command(f'"{sys.executable}" -m pip')
    return PencilcamError(f"{what}. In pencilcam's folder, run: {command}")

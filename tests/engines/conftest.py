import pytest
import torch

from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.styles import find_style


@pytest.fixture(scope="session")
def reference():
    backend = CudaBackend("cpu", torch.float32)
    backend.load(find_style("pencil"))
    return backend

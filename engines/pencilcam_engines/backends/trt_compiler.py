"""Every call into torch-tensorrt. Run as a module, it builds one style folder's missing engines."""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.engine_cache import EngineCache
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.styles import Style, find_style


def describe_machine() -> dict[str, str]:
    """Imports TensorRT, which raises a bare Exception where it cannot run."""
    import tensorrt
    import torch_tensorrt

    gpu = torch.cuda.get_device_properties(torch.cuda.current_device())
    libraries = {module.__name__: str(module.__version__) for module in (torch, torch_tensorrt, tensorrt)}
    return libraries | {
        "gpu": f"{gpu.name} {gpu.major}.{gpu.minor}",
        "cuda": str(torch.version.cuda),
        "os": sys.platform,
    }


def exported(
    graph: nn.Module, example: Sequence[NDArray]
) -> tuple[torch.export.ExportedProgram, tuple[Tensor, ...]]:
    """The graph's precision is the engine's. Casts to uint8 stay outside: torch-tensorrt has none."""
    weight = next(graph.parameters())
    inputs = tuple(torch.tensor(array).to(weight.device, weight.dtype) for array in example)
    return torch.export.export(graph, inputs), inputs


def compile_engine(graph: nn.Module, example: Sequence[NDArray]) -> bytes:
    import torch_tensorrt

    program, inputs = exported(graph, example)
    compiled = torch_tensorrt.dynamo.compile(
        program, arg_inputs=list(inputs), min_block_size=1, pass_through_build_failures=True
    )
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "engine.pt2")
        torch_tensorrt.save(compiled, str(path), arg_inputs=list(inputs), retrace=False)
        return path.read_bytes()


def load_engine(engine: bytes) -> nn.Module:
    import torch_tensorrt

    # Its loader registers the runtime's operators, and takes only a path.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        path = Path(scratch, "engine.pt2")
        path.write_bytes(engine)
        return torch_tensorrt.load(str(path)).module()


def build_missing(style: Style, cuda: CudaBackend, cache: EngineCache) -> None:
    graphs = cuda.graphs(style)
    for variant, example in probe_inputs(style).items():
        if cache.read(style, variant) is None:
            cache.write(style, variant, compile_engine(graphs[variant[0]], example))


if __name__ == "__main__":
    build_missing(
        find_style(Path(sys.argv[1])), CudaBackend(), EngineCache(Path(sys.argv[2]), describe_machine())
    )

"""Every call into torch-tensorrt. Run as a module, it builds one style folder's missing engines.

Engines are saved and loaded through memory: PyTorch cannot open a non-ASCII path on Windows.
"""

import sys
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import torch
from numpy.typing import NDArray
from torch import nn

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


def compile_engine(graph: nn.Module, example: Sequence[NDArray], timing_cache: Path) -> bytes:
    """The engine has the graph's precision. Casts to uint8 stay outside it: torch-tensorrt has none."""
    import torch_tensorrt

    weight = next(graph.parameters())
    inputs = tuple(torch.tensor(array).to(weight.device, weight.dtype) for array in example)
    compiled = torch_tensorrt.dynamo.compile(
        torch.export.export(graph, inputs),
        arg_inputs=list(inputs),
        min_block_size=1,
        timing_cache_path=str(timing_cache),
    )
    torch_tensorrt.save(compiled, saved := BytesIO(), arg_inputs=list(inputs), retrace=False)
    return saved.getvalue()


def load_engine(engine: bytes) -> nn.Module:
    """Raises the same ValueError for every failure, a full GPU included."""
    import torch_tensorrt

    return torch_tensorrt.load(BytesIO(engine)).module()


def build_missing(style: Style, cuda: CudaBackend, cache: EngineCache, scratch: Path) -> None:
    """`scratch` is an empty folder for TensorRT's timing cache.

    The default timing cache is one file for all users, which only the first may write. Nor is ours kept
    between builds: it is not written atomically, and a build may be killed.
    """
    graphs = cuda.graphs(style)
    for variant, example in probe_inputs(style).items():
        if cache.read(style, variant) is None:
            cache.write(style, variant, compile_engine(graphs[variant[0]], example, scratch / "timing.cache"))


def main(arguments: Sequence[str], cuda: CudaBackend) -> None:
    style_folder, cache_folder, scratch = map(Path, arguments)
    build_missing(find_style(style_folder), cuda, EngineCache(cache_folder, describe_machine()), scratch)


if __name__ == "__main__":
    main(sys.argv[1:], CudaBackend())

"""The `cuda` back end: the PyTorch graphs in FP16, channels-last."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from pathlib import Path

import torch
from numpy.typing import NDArray
from torch import nn

from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.engine_cache import folder_digest
from pencilcam_engines.backends.probe import Variant, probe_inputs
from pencilcam_engines.backends.runner import Runner, shared_runner
from pencilcam_engines.backends.torch_image_ops import TorchImageOps
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import Style


class CudaBackend(Backend):
    """Instances share their runners, so only the first to load a style captures its graphs.

    On the CPU in float32, this class is the reference that every back end is compared with.
    """

    name = "cuda"
    faults = (RuntimeError,)  # how PyTorch reports any CUDA error

    def __init__(self, device: str = "cuda", dtype: torch.dtype = torch.float16) -> None:
        self.device, self.dtype = torch.device(device), dtype
        self.ops = TorchImageOps(self.device)
        self._runners: dict[Path, dict[Variant, Runner]] = {}

    def graphs(self, style: Style) -> dict[str, nn.Module]:
        graphs = dict(zip(("head", "scene"), load_graphs(style.folder, style.count), strict=True))
        for graph in graphs.values():
            graph.to(self.device, self.dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        return graphs

    def runner(self, key: Hashable, load: Callable[[], nn.Module], example: Sequence[NDArray]) -> Runner:
        """The process's runner for the module that `key` identifies. `load` is called if there is none."""
        return shared_runner(
            (key, self.device, self.dtype), lambda: Runner(load(), example, self.device, self.dtype)
        )

    def load(self, style: Style) -> None:
        if style.folder in self._runners:
            return
        digest, graphs = folder_digest(style), cache(partial(self.graphs, style))

        def graph(name: str) -> nn.Module:
            return graphs()[name]

        self._runners[style.folder] = {
            variant: self.runner((digest, variant), partial(graph, variant[0]), inputs)
            for variant, inputs in probe_inputs(style).items()
        }

    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        return self._runners[style.folder][graph, inputs[0].shape](inputs)

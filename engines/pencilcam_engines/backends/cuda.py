"""The `cuda` back end: the PyTorch graphs in FP16, channels-last."""

from collections.abc import Sequence
from pathlib import Path

import torch
from numpy.typing import NDArray
from torch import nn

from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.probe import Variant, probe_inputs
from pencilcam_engines.backends.runner import Runner
from pencilcam_engines.backends.torch_image_ops import TorchImageOps
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import Style


class CudaBackend(Backend):
    """On the CPU in float32, this same class is the reference that every back end is held to."""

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

    def runner(self, graph: nn.Module, example: Sequence[NDArray]) -> Runner:
        return Runner(graph, example, self.device, self.dtype)

    def load(self, style: Style) -> None:
        if style.folder not in self._runners:
            graphs, probes = self.graphs(style), probe_inputs(style)
            self._runners[style.folder] = {
                v: self.runner(graphs[v[0]], inputs) for v, inputs in probes.items()
            }

    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        return self._runners[style.folder][graph, inputs[0].shape](inputs)

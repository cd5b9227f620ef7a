"""The `cpu` back end: the int8 models, on OpenVINO."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from numpy.typing import NDArray

from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.backends.probe import Variant, probe_inputs
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.styles import SCENE_MODEL, Style, damaged


class CpuBackend(Backend):
    name = "cpu"

    def __init__(self, threads: int) -> None:
        # Heads and scenes are drawn side by side, each with half of the threads.
        self._callers = min(threads, 2)
        self._threads = max(1, threads // 2)
        self._models: dict[Path, dict[Variant, OpenVinoModel]] = {}

    def load(self, style: Style) -> None:
        """One model for each shape: left free to take any, a model is half as fast."""
        if style.folder in self._models:
            return

        def compiled(variant: Variant, inputs: Sequence[NDArray]) -> OpenVinoModel:
            graph, shape = variant
            name, callers = (
                (style.head_model(shape[1:3]), self._callers) if graph == "head" else (SCENE_MODEL, 1)
            )
            return OpenVinoModel(
                style.folder / name, self._threads, callers, [array.shape for array in inputs]
            )

        probes = probe_inputs(style)
        try:
            with ThreadPoolExecutor(self._callers) as pool:
                self._models[style.folder] = dict(
                    zip(probes, pool.map(compiled, probes, probes.values()), strict=True)
                )
        except RuntimeError as error:
            raise damaged(style.folder, "its CPU model cannot be read") from error

    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        return self._models[style.folder][graph, inputs[0].shape](*inputs)

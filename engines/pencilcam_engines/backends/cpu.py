"""The `cpu` back end: the int8 models, on OpenVINO."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from numpy.typing import NDArray

from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.styles import SCENE_MODEL, Style, damaged


class CpuBackend(Backend):
    name = "cpu"

    def __init__(self, threads: int) -> None:
        # Heads and scenes are drawn side by side, each with half of the threads.
        self._callers = min(threads, 2)
        self._threads = max(1, threads // 2)
        self._models: dict[Path, dict[str, OpenVinoModel]] = {}

    def load(self, style: Style) -> None:
        if style.folder in self._models:
            return
        callers = {style.head_model(shape): self._callers for shape in style.head_shapes} | {SCENE_MODEL: 1}
        try:
            with ThreadPoolExecutor(self._callers) as pool:
                models = pool.map(
                    lambda name: OpenVinoModel(style.folder / name, self._threads, callers[name]), callers
                )
                self._models[style.folder] = dict(zip(callers, models, strict=True))
        except RuntimeError as error:
            raise damaged(style.folder, "its CPU model cannot be read") from error

    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        name = style.head_model(inputs[0].shape[1:3]) if graph == "head" else SCENE_MODEL
        return self._models[style.folder][name](*inputs)

"""The `cpu` back end: the int8 models, on OpenVINO."""

from collections.abc import Sequence
from pathlib import Path

from numpy.typing import NDArray

from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.styles import HEAD_MODEL, SCENE_MODEL, Style, damaged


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
        try:
            self._models[style.folder] = {
                "head": OpenVinoModel(style.folder / HEAD_MODEL, self._threads, self._callers),
                "scene": OpenVinoModel(style.folder / SCENE_MODEL, self._threads),
            }
        except RuntimeError as error:
            raise damaged(style.folder, "its CPU model cannot be read") from error

    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        return self._models[style.folder][graph](*inputs)

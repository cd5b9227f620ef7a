"""Running one graph at one shape. `cuda` and `tensorrt` differ only in the module that they hand over."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.networks.graphs import InBytes

WARM_UP_RUNS = 3


class Runner:
    """Fixed buffers and, on a GPU, one CUDA graph that uploads, draws and downloads."""

    def __init__(
        self, graph: nn.Module, example: Sequence[NDArray], device: torch.device, dtype: torch.dtype
    ) -> None:
        self._graph, self._device, self._lock = InBytes(graph, dtype), device, Lock()
        self._inputs = [self._host(torch.from_numpy(np.array(array))) for array in example]
        self._outputs = [self._host(output.cpu()) for output in self._draw()]
        self._replay: torch.cuda.CUDAGraph | None = None
        if device.type == "cuda":
            self._capture()

    def __call__(self, inputs: Sequence[NDArray]) -> list[Pixels]:
        with self._lock:
            for buffer, array in zip(self._inputs, inputs, strict=True):
                buffer.numpy()[...] = array
            if self._replay:
                with torch.cuda.stream(self._stream):
                    self._replay.replay()
                self._stream.synchronize()
            else:
                self._round_trip()
            return [output.numpy().copy() for output in self._outputs]

    def _host(self, tensor: Tensor) -> Tensor:
        return tensor.contiguous().pin_memory() if self._device.type == "cuda" else tensor.contiguous()

    @torch.no_grad()
    def _draw(self) -> Sequence[Tensor]:
        return self._graph(*(buffer.to(self._device, non_blocking=True) for buffer in self._inputs))

    def _round_trip(self) -> None:
        for buffer, output in zip(self._outputs, self._draw(), strict=True):
            buffer.copy_(output.contiguous(), non_blocking=True)

    def _capture(self) -> None:
        with _CAPTURING:
            self._stream, capturing = _streams()
            with torch.cuda.stream(capturing):
                for _ in range(WARM_UP_RUNS):
                    self._round_trip()
            capturing.synchronize()
            self._replay = torch.cuda.CUDAGraph()
            # Thread-local, because other threads go on drawing while a new engine is captured.
            with torch.cuda.graph(self._replay, stream=capturing, capture_error_mode="thread_local"):
                self._round_trip()


@cache
def _streams() -> tuple[torch.cuda.Stream, torch.cuda.Stream]:
    """One that replays every graph, and one that only captures.

    PyTorch hands out streams from a small pool in turn, so a stream made later could be one that is
    being captured. Another priority is another pool.
    """
    return torch.cuda.Stream(), torch.cuda.Stream(priority=-1)


# PyTorch allows one capture at a time in a process.
_CAPTURING = Lock()

"""Running one graph at one shape. `cuda` and `tensorrt` differ only in the module that they pass in."""

from collections.abc import Callable, Hashable, Sequence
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
    """Fixed host buffers and, on a GPU, one CUDA graph that uploads, draws and downloads."""

    def __init__(
        self, graph: nn.Module, example: Sequence[NDArray], device: torch.device, dtype: torch.dtype
    ) -> None:
        self._graph, self._device, self._lock = InBytes(graph, dtype), device, Lock()
        self._on_gpu = device.type == "cuda"
        tensors = [torch.from_numpy(np.array(array)) for array in example]
        self._inputs = [self._host_buffer(tensor).copy_(tensor) for tensor in tensors]
        self._outputs: list[Tensor] = []
        self._cuda_graph: torch.cuda.CUDAGraph | None = None

    def __call__(self, inputs: Sequence[NDArray]) -> list[Pixels]:
        with self._lock:
            for buffer, array in zip(self._inputs, inputs, strict=True):
                buffer.numpy()[...] = array
            if self._cuda_graph:
                stream, _ = _streams()
                with torch.cuda.stream(stream):
                    self._cuda_graph.replay()
                stream.synchronize()
            else:
                self._round_trip()
            return [output.numpy().copy() for output in self._outputs]

    def capture(self) -> None:
        """Record the CUDA graph, unless it is recorded already or the device is the CPU."""
        if self._cuda_graph or not self._on_gpu:
            return
        _, stream = _streams()
        stream.wait_stream(torch.cuda.current_stream())  # the weights were uploaded there
        with torch.cuda.stream(stream):
            for _ in range(WARM_UP_RUNS):
                self._round_trip()
        stream.synchronize()
        cuda_graph = torch.cuda.CUDAGraph()
        # Thread-local, because other threads go on drawing during the capture.
        with torch.cuda.graph(cuda_graph, stream=stream, capture_error_mode="thread_local"):
            self._round_trip()
        self._cuda_graph = cuda_graph

    def _host_buffer(self, like: Tensor) -> Tensor:
        return torch.empty(like.shape, dtype=like.dtype, pin_memory=self._on_gpu)

    @torch.no_grad()
    def _round_trip(self) -> None:
        outputs = self._graph(*(buffer.to(self._device, non_blocking=True) for buffer in self._inputs))
        self._outputs = self._outputs or [self._host_buffer(output) for output in outputs]
        for buffer, output in zip(self._outputs, outputs, strict=True):
            buffer.copy_(output.contiguous(), non_blocking=True)


# Runners last as long as the process: freeing an engine, a pinned buffer or a CUDA graph while
# another thread is capturing can make that thread fail.
_runners: dict[Hashable, Runner] = {}
# PyTorch allows one capture at a time. Loading holds this too, as it may synchronise the whole GPU.
_setup_lock = Lock()


def shared_runner(key: Hashable, make: Callable[[], Runner]) -> Runner:
    """The process's one runner for `key`, ready to draw. `make` is called only the first time."""
    with _setup_lock:
        if key not in _runners:
            _runners[key] = make()
        _runners[key].capture()
        return _runners[key]


@cache
def _streams() -> tuple[torch.cuda.Stream, torch.cuda.Stream]:
    """One stream that replays every graph, and one that only captures.

    PyTorch reuses streams from a small pool for each priority. With a priority of its own, the capture
    stream is never handed to other code.
    """
    return torch.cuda.Stream(), torch.cuda.Stream(priority=-1)

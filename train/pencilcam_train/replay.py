"""Running the same forward and backward pass at every step, as one CUDA graph on a GPU.

The networks are so small that a GPU would otherwise wait for Python most of the time.
"""

from collections.abc import Callable, Iterable, Sequence

import torch
from torch import Tensor, nn

WARM_UP_RUNS = 2


class Replay:
    """`work` leaves gradients in `parameters`. It must not move data to or from the device."""

    def __init__(
        self, work: Callable[..., dict[str, Tensor]], parameters: Iterable[nn.Parameter], device: str
    ) -> None:
        self._work, self._parameters, self._device = work, list(parameters), device
        self._graph: torch.cuda.CUDAGraph | None = None

    def __call__(self, inputs: Sequence[Tensor]) -> dict[str, Tensor]:
        if self._device != "cuda":
            return self._work(*inputs)
        self._graph = self._graph or self._capture(inputs)
        for buffer, tensor in zip(self._inputs, inputs, strict=True):
            buffer.copy_(tensor, non_blocking=True)
        self._graph.replay()
        for parameter, gradient in zip(self._parameters, self._gradients, strict=True):
            parameter.grad = gradient
        return self._outputs

    def _capture(self, inputs: Sequence[Tensor]) -> torch.cuda.CUDAGraph:
        self._inputs = [tensor.to(self._device) for tensor in inputs]
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            for _ in range(WARM_UP_RUNS):
                self._work(*self._inputs)
                for parameter in self._parameters:
                    parameter.grad = None
        # Thread-local, because the data loader's thread goes on pinning memory.
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            self._outputs = self._work(*self._inputs)
        self._gradients = [parameter.grad for parameter in self._parameters]
        return graph

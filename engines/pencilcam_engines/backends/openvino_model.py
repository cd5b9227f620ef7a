"""One model, compiled by OpenVINO for this CPU."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from queue import LifoQueue
from threading import Lock
from typing import Any

from numpy.typing import NDArray

_READING = Lock()  # or two threads could each make a first Core
# Every model compiled so far, so that a second Sketcher starts quickly.
_EXPORTED: dict[tuple, bytes] = {}


@cache
def _core() -> Any:
    """One for the whole process.

    Each Core's CPU plugin swaps the signal stack. Cores freed out of order leave a dangling one, and the
    next Ctrl-C is then a segmentation fault.
    """
    import openvino
    from openvino.frontend import ConversionExtension

    core = openvino.Core()
    core.add_extension(ConversionExtension("Convolution2DTransposeBias", _doubling_convolution))
    return core


def _doubling_convolution(node: Any) -> Any:
    """MediaPipe's own operator, as its segmenter ends with it: 2 x 2, stride 2, to one channel."""
    from openvino import opset13 as ops

    features, kernel, bias = map(node.get_input, range(3))
    # One output for each of the four places is far faster than a transposed convolution.
    kernels = ops.reshape(kernel, [4, -1, 1, 1], special_zero=False)
    phases = ops.convolution(ops.transpose(features, [0, 3, 1, 2]), kernels, [1, 1], [0, 0], [0, 0], [1, 1])
    doubled = ops.depth_to_space(phases, "blocks_first", 2)
    return ops.add(ops.transpose(doubled, [0, 2, 3, 1]), bias).outputs()


def _digest(path: Path) -> bytes:
    """Of a model's contents, since a style folder can be trained again in place."""
    files = (file for file in (path, path.with_suffix(".bin")) if file.exists())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


class OpenVinoModel:
    """Up to `callers` threads can run it at once, each on `threads` cores and without the GIL."""

    def __init__(
        self, path: Path, threads: int = 1, callers: int = 1, shapes: Sequence[tuple[int, ...]] = ()
    ) -> None:
        """`shapes` fixes those of its inputs."""
        settings = {
            # One stream runs on the caller's own thread, which saves a millisecond of handing over.
            "NUM_STREAMS": 1,
            "INFERENCE_NUM_THREADS": threads,
            # Pinned, two one-thread models can land on the same core.
            "ENABLE_CPU_PINNING": False,
            # Otherwise some CPUs pick bfloat16, which is too coarse for the contrast plane.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        self._idle: LifoQueue[Any] = LifoQueue(callers)
        # Each caller needs a copy. Importing one takes a third of the time that compiling does.
        key = _digest(path), tuple(shapes), threads
        if key not in _EXPORTED:
            with _READING:
                model = _core().read_model(path)
            if shapes:
                model.reshape(dict(enumerate(shapes)))
            compiled = _core().compile_model(model, "CPU", settings)
            _EXPORTED[key] = compiled.export_model().getvalue()
            self._idle.put(compiled.create_infer_request())
        while not self._idle.full():
            self._idle.put(_core().import_model(_EXPORTED[key], "CPU", settings).create_infer_request())

    def __call__(self, *inputs: NDArray) -> tuple[NDArray, ...]:
        request = self._idle.get()
        try:
            return request.infer(inputs, share_inputs=True).to_tuple()
        finally:
            self._idle.put(request)

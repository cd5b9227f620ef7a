"""Takes a style folder through the `tensorrt` back end and the real torch-tensorrt, with no GPU.

Usage: simulated_gpu.py TORCH_TENSORRT_FOLDER STYLE_FOLDER CACHE_FOLDER REPORT.json

It patches torch for good, so test_engines.py runs it in a process of its own. TensorRT-RTX, which builds
without a GPU, takes TensorRT's place. An engine cannot be executed, so the graph that torch-tensorrt
converted into it runs instead.
"""

import gc
import json
import operator
import sys
from contextlib import closing
from copy import deepcopy
from functools import wraps
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import tensorrt_rtx
import torch

from pencilcam_engines.backends import trt, trt_compiler
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.engine_cache import EngineCache
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.styles import find_style

CARD = SimpleNamespace(name="simulated", major=8, minor=6, total_memory=8 << 30)


class InFloat32(torch.fx.Interpreter):
    """Most CPUs are slow at float16."""

    def run_node(self, node):
        value = super().run_node(node)
        return value.float() if getattr(value, "dtype", None) == torch.float16 else value


def ascii_paths_only(function):
    """As PyTorch's archives are on Windows."""

    @wraps(function)
    def checked(*arguments, **options):
        assert all(str(argument).isascii() for argument in arguments if isinstance(argument, str | Path))
        return function(*arguments, **options)

    return checked


class SimulatedGpu:
    def __init__(self, torch_tensorrt_folder):
        self.memory_is_full = False
        self.convolution_types = []  # for each engine built
        self._graphs = {}  # by the engine's bytes
        self._patch_torch()
        sys.path.insert(0, torch_tensorrt_folder)
        sys.modules["tensorrt"] = tensorrt_rtx
        tensorrt_rtx.__path__ = []  # hides its `plugin` subpackage, which does not import
        self._patch_torch_tensorrt()
        gc.freeze()  # torch-tensorrt collects garbage often, which is slow with so much imported

    def _patch_torch(self):
        torch._C._CudaDeviceProperties = object
        vars(torch.cuda).update(
            current_device=lambda: 0,
            default_stream=lambda *_: None,
            get_device_capability=lambda *_: (CARD.major, CARD.minor),
            get_device_properties=lambda *_: CARD,
            mem_get_info=lambda *_: (CARD.total_memory, CARD.total_memory),
        )
        torch.export.save, torch.export.load = map(ascii_paths_only, (torch.export.save, torch.export.load))

    def _patch_torch_tensorrt(self):
        from torch_tensorrt import Device
        from torch_tensorrt.dynamo.conversion._TRTInterpreter import TRTInterpreter
        from torch_tensorrt.dynamo.runtime._TRTEngine import TRTEngine

        device_to, convert = Device.to, TRTInterpreter.run

        def to_cpu(device, kind, **options):
            return torch.device("cpu") if kind is torch.device else device_to(device, kind, **options)

        def convert_and_build(interpreter, *arguments, **options):
            # Copied, because torch-tensorrt deletes the graph's weights afterwards.
            builder, graph = interpreter.builder, deepcopy(interpreter.module)
            interpreter.builder = Mock(wraps=builder)
            interpreter.builder.build_engine_with_config = lambda *both: self._build(builder, graph, *both)
            return convert(interpreter, *arguments, **options)

        Device.to, TRTInterpreter.run = to_cpu, convert_and_build
        TRTEngine._setup_engine = lambda engine: self._deserialise(engine)
        TRTEngine.execute = lambda engine, inputs: self._execute(engine, inputs)

    def _build(self, builder, graph, network, config):
        """A real build. The result stands in for the engine on the GPU, which is only serialised."""
        serialised = builder.build_serialized_network(network, config)
        assert serialised is not None, "TensorRT could not build the network"
        plan, layers = bytes(serialised), map(network.get_layer, range(network.num_layers))
        convolutions = [layer for layer in layers if layer.type == tensorrt_rtx.LayerType.CONVOLUTION]
        self.convolution_types.append(sorted({layer.get_output(0).dtype.name for layer in convolutions}))
        self._graphs[plan] = graph
        return Mock(
            serialize=lambda: plan,
            serialize_with_config=lambda _: plan,
            get_aliased_input_tensor=lambda _: None,
        )

    def _deserialise(self, engine):
        if self.memory_is_full:  # TensorRT then gives no engine, and torch-tensorrt raises this
            raise RuntimeError("Unable to deserialize the TensorRT engine")

    def _execute(self, engine, inputs):
        assert all(tensor.dtype == torch.float16 for tensor in inputs)
        outputs = InFloat32(self._graphs[bytes(engine.serialized_engine)]).run(*inputs)
        return [output.half() for output in ([outputs] if torch.is_tensor(outputs) else outputs)]


class InFloat16(CudaBackend):
    """Gives its runners' modules float16, as on a GPU, but draws the reference pictures in float32."""

    def __init__(self):
        super().__init__("cpu", torch.float16)
        reference = CudaBackend("cpu", torch.float32)
        self.load, self.run = reference.load, reference.run


def calls_in(module):
    nodes = [node for node in module.graph.nodes if node.op in ("call_function", "call_method")]
    return [str(node.target) for node in nodes if node.target is not operator.getitem]


def main(torch_tensorrt_folder, style_folder, cache_folder, report_file):
    gpu, cuda, style = SimulatedGpu(torch_tensorrt_folder), InFloat16(), find_style(style_folder)
    cache = EngineCache(Path(cache_folder), trt_compiler.describe_machine())

    def build_in_this_process(command, **_):
        trt_compiler.main(command[len(trt.BUILD_COMMAND) :], cuda)
        gpu.memory_is_full = True
        return Mock(returncode=0, communicate=lambda: ("", ""))

    # The GPU fills up as the build ends, and has room again for the second back end.
    trt.subprocess, report = Mock(Popen=Mock(side_effect=build_in_this_process)), {}
    with closing(trt.TensorRtBackend(cuda, cache)) as backend:
        try:
            backend.wait(style)
        except RuntimeError as error:
            if not gpu.memory_is_full:
                raise
            report["error when full"] = str(error)
    gpu.memory_is_full = False
    with closing(trt.TensorRtBackend(cuda, cache)) as backend:
        backend.wait(style)
        report["drawing with"] = backend.drawing_with

    modules = [trt_compiler.load_engine(cache.read(style, variant)) for variant in probe_inputs(style)]
    report |= {
        "builds": trt.subprocess.Popen.call_count,
        "calls": [*map(calls_in, modules)],
        "convolution types": gpu.convolution_types,
    }
    Path(report_file).write_text(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])

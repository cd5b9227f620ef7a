"""Real FP16 engines from the program that torch-tensorrt is given, built by TensorRT-RTX through ONNX."""

import pytest
import torch

from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.backends.trt_compiler import exported
from pencilcam_engines.styles import LIVE_STYLES, find_style

pytestmark = pytest.mark.engine
rtx = pytest.importorskip("tensorrt_rtx")

# The style is an input, so the styles of one folder share their engines.
FOLDERS = {style.folder: style for style in map(find_style, LIVE_STYLES)}
CASES = {f"{s.folder.name} {variant}": (s, variant) for s in FOLDERS.values() for variant in probe_inputs(s)}


@pytest.mark.parametrize(("style", "variant"), CASES.values(), ids=CASES)
def test_an_fp16_engine_builds(style, variant):
    graph = CudaBackend("cpu", torch.float16).graphs(style)[variant[0]]
    program, _ = exported(graph, probe_inputs(style)[variant])
    onnx = torch.onnx.export(program, verbose=False).model_proto.SerializeToString()

    logger = rtx.Logger(rtx.Logger.ERROR)
    builder = rtx.Builder(logger)
    network = builder.create_network(1 << int(rtx.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = rtx.OnnxParser(network, logger)
    assert parser.parse(onnx), [str(parser.get_error(index)) for index in range(parser.num_errors)]
    convolutions = [
        layer
        for layer in map(network.get_layer, range(network.num_layers))
        if layer.type == rtx.LayerType.CONVOLUTION
    ]
    assert len(convolutions) > 5
    assert all(layer.get_output(0).dtype == rtx.float16 for layer in convolutions)
    assert builder.build_serialized_network(network, builder.create_builder_config()).nbytes > 5e4

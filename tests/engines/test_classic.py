"""The shipped `classic` networks: their published shape, the fusions, and every back end's precision."""

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional

from pencilcam_engines.backends.cpu import CpuBackend
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.canvas import BACKGROUND, EYE_CENTRE, FACE, HAIR
from pencilcam_engines.crop import FIELD_SHAPE, ON_FIELD, padded
from pencilcam_engines.networks.classic_graphs import ClassicHeadGraph, parse
from pencilcam_engines.networks.graphs import InBytes
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import find_style
from support import difference, place

STYLE = find_style("classic")
CROP = place((250, 200), (100, 125), 50 / 86)
# The head, and one shape of scene.
PROBES = {
    graph: inputs
    for (graph, _), inputs in list(probe_inputs(STYLE, place((400, 320), EYE_CENTRE, 64 / 86)).items())[:2]
}


@pytest.fixture(scope="module")
def head():
    return load_graphs(STYLE.folder, STYLE.count)[0]


def planes(photo):
    return torch.from_numpy(photo).permute(2, 0, 1)[None] / 255


def published(head):
    """The structural ink, the textural ink and the parsing of the bare crop, all 188 x 238."""
    structure, texture = head.bfcn(planes(CROP), head.bfcn.prior[..., *ON_FIELD])
    parsing = functional.interpolate(parse(head.pnet, planes(padded(CROP))), FIELD_SHAPE, mode="bilinear")
    return structure[0, 0].numpy(), texture[0, 0].numpy(), parsing[0, :, *ON_FIELD][:, 6:-6, 6:-6].numpy()


def test_the_layers_and_sizes_are_the_papers(head):
    def kernels(*parts):
        return [m.kernel_size[0] for part in parts for m in part.modules() if isinstance(m, nn.Conv2d)]

    assert len(kernels(head.pnet)) == 8 and head.pnet(torch.rand(1, 3, 200, 156)).shape == (1, 3, 100, 78)
    for branch in (head.bfcn.structure_branch, head.bfcn.texture_branch):
        assert kernels(head.bfcn.trunks, branch) == [5, 5, 1, 1, 3, 3]
    assert published(head)[0].shape == (238, 188)


@pytest.mark.parametrize("hard", [True, False], ids=["equation 10", "equation 11"])
def test_fusion(head, hard):
    structure, texture, parsing = published(head)
    binary = (parsing[HAIR] >= parsing[FACE]) & (parsing[HAIR] >= parsing[BACKGROUND])
    by_10, by_11 = (((1 - p) * structure + p * texture).clip(0, 1) * 255 for p in (binary, parsing[HAIR]))
    graph = InBytes(ClassicHeadGraph(head.pnet, head.bfcn, hard))
    canvas = torch.from_numpy(padded(CROP, (400, 320)))[None]
    fused = graph(canvas, torch.zeros(1, 1, 1, 1), torch.eye(2)[1:])[0][0, 0, *ON_FIELD][6:-6, 6:-6].numpy()
    assert np.abs(fused - (by_10 if hard else by_11)).max() < 0.6
    assert binary.any() and np.abs(by_10 - by_11).max() > 5


def test_an_aligned_crop_gets_the_networks_own_output(sketcher, head):
    structure, texture, parsing = published(head)
    expected = 255 - (structure + parsing[HAIR] * (texture - structure)).clip(0, 1) * 255
    sketcher.style = "classic"
    drawn = sketcher.draw_aligned(CROP)[6:-6, 6:-6, 0]
    assert difference(drawn, expected) < 2.5 < difference(drawn, np.roll(expected, 1, axis=1))


@pytest.mark.parametrize("graph", PROBES)
def test_int8_and_half_precision_agree_with_float32(graph):
    def drawn(dtype):
        module = CudaBackend("cpu", dtype).graphs(STYLE)[graph]
        return InBytes(module, dtype)(*map(torch.from_numpy, PROBES[graph]))[0].numpy()

    cpu, expected = CpuBackend(threads=1), drawn(torch.float32)
    cpu.load(STYLE)
    assert expected.std() > 15 and difference(cpu.run(STYLE, graph, PROBES[graph])[0], expected) < 2.5
    assert difference(drawn(torch.float16), expected) < 1

import numpy as np
import pytest
import torch
from torch.nn import functional

from pencilcam_engines.backends.cpu import CpuBackend
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.canvas import BACKGROUND, EYE_CENTRE, FACE, HAIR, LARGE_HEAD, SMALL_HEAD, skin_level
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.networks.graphs import HeadGraph, InBytes
from pencilcam_engines.networks.hatching import DIRECTIONS
from pencilcam_engines.networks.layers import Enlarge
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import LIVE_FOLDER, LIVE_STYLES, WEIGHTS, find_style
from pencilcam_train.losses.strokes import stroke_directions
from support import difference, place

HEAD = place((400, 320), EYE_CENTRE, 64 / 86)


@pytest.mark.parametrize("name", LIVE_STYLES)
def test_int8_agrees_with_pytorch(reference, name):
    style, cpu = find_style(name), CpuBackend(threads=2)
    cpu.load(style)
    for (graph, _), inputs in probe_inputs(style, HEAD).items():
        ours, expected = cpu.run(style, graph, inputs)[0], reference.run(style, graph, inputs)[0]
        assert expected.std() > 15 and difference(ours, expected) < 3


def test_fusion_is_equation_11_on_p_nets_probabilities(reference):
    drawing = reference.draw_head(find_style("ink"), HEAD, skin_level(HEAD[..., 1]))
    assert np.abs(drawing.parsing.sum(axis=0, dtype=int) - 255).max() <= 2
    assert drawing.parsing[FACE, 50, 40] > 230 and drawing.parsing[BACKGROUND, 95, 5] > 230
    hair = torch.tensor(drawing.parsing[None, None, HAIR] / 255)
    hair = (
        functional.interpolate(hair, scale_factor=2, mode="bilinear")[0, 0].numpy().repeat(2, 0).repeat(2, 1)
    )
    assert np.abs(drawing.fused.lines.astype(int) - drawing.structure).max() > 5
    assert difference((1 - hair) * drawing.structure + hair * drawing.texture, drawing.fused.lines) < 0.5


def test_enlarge_is_bilinear():
    plane = torch.rand(2, 1, 7, 9)
    assert torch.allclose(
        Enlarge()(plane), functional.interpolate(plane, scale_factor=2, mode="bilinear"), atol=1e-6
    )


@pytest.mark.parametrize("turn", np.arange(0, DIRECTIONS, 1.7) / DIRECTIONS * 2 * np.pi)
def test_hatching_runs_the_way_it_is_told(turn):
    hatching, wanted = (
        load_graphs(LIVE_FOLDER, 4)[0].bfcn.hatching,
        torch.tensor([np.cos(turn), np.sin(turn)]).float(),
    )
    strokes = functional.pixel_shuffle(
        hatching(wanted.view(1, 2, 1, 1).expand(1, 2, 32, 32), 1, torch.eye(4)[1:2]), 2
    )
    measured = stroke_directions(strokes, 12, 4)[0, :2].mean(dim=(1, 2))
    assert functional.cosine_similarity(measured, wanted, dim=0) > 0.95


def test_a_style_taken_alone_draws_as_it_did_among_the_others():
    head = load_graphs(LIVE_FOLDER, 4)[0]
    alone = HeadGraph(head.pnet, head.bfcn.alone(2).eval())
    photo, level = torch.from_numpy(HEAD)[None].float(), torch.full((1, 1, 1, 1), 0.5)
    drawn = alone(photo, level, torch.ones(1, 1))[0]
    assert (drawn - head(photo, level, torch.eye(4)[2:3])[0]).abs().max() < 0.1
    assert (drawn - head(photo, level, torch.eye(4)[1:2])[0]).abs().max() > 50


@pytest.mark.parametrize("kept_bytes", [0, 100, -1])
def test_weights_that_are_cut_short_are_explained(tmp_path, kept_bytes):
    (tmp_path / WEIGHTS).write_bytes((LIVE_FOLDER / WEIGHTS).read_bytes()[:kept_bytes])
    with pytest.raises(PencilcamError, match=f"its {WEIGHTS} cannot be read"):
        load_graphs(tmp_path, 4)


def test_flat_dark_hair_is_drawn_with_the_sheets_strokes():
    bfcn, styles = load_graphs(LIVE_FOLDER, 4)[0].bfcn, torch.eye(4)
    grey, level = torch.full((4, 4, 200, 160), 0.15), torch.full((4, 1, 1, 1), 0.6)
    parsing = torch.eye(3)[HAIR].view(1, 3, 1, 1).expand(4, 3, 100, 80)
    inputs = grey, level, bfcn.prior(styles, (100, 80)), parsing, styles
    stroked = bfcn(*inputs)[0]
    bfcn.hatching.sheets.zero_()
    assert ((stroked - bfcn(*inputs)[0]).std(dim=(1, 2, 3)) * 255 > 6).all()


@pytest.mark.parametrize(
    ("shape", "own", "other"), [(LARGE_HEAD, "bfcn", "small"), (SMALL_HEAD, "small", "bfcn")]
)
def test_each_canvas_is_drawn_by_its_own_network(shape, own, other):
    graph = InBytes(load_graphs(LIVE_FOLDER, len(LIVE_STYLES))[0])
    inputs = [*map(torch.from_numpy, probe_inputs(find_style("pencil"), HEAD)["head", (1, *shape, 3)])]
    before = graph(*inputs)[0]
    getattr(graph.inner, other).branches.last.weight.zero_()
    assert torch.equal(graph(*inputs)[0], before)
    getattr(graph.inner, own).branches.last.weight.zero_()
    assert difference(graph(*inputs)[0].numpy(), before.numpy()) > 5

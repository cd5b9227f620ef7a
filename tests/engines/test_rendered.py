import json
import shutil

import numpy as np
import pytest
import torch
from torch.nn import functional

from pencilcam_engines.backends.cpu import CpuBackend
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.canvas import EYE_CENTRE, HAIR, skin_level
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.packing import pack, unpack
from pencilcam_engines.styles import MANIFEST, find_style
from support import difference, place

HEAD = place((800, 640), np.multiply(EYE_CENTRE, 2), 128 / 86)
GRAPHITE = find_style("graphite")


def test_packing_is_pytorchs_pixel_unshuffle_and_undoes_itself():
    planes = np.random.default_rng(0).integers(0, 256, (2, 6, 10), np.uint8)
    packed = pack(*planes)
    assert (packed == functional.pixel_unshuffle(torch.from_numpy(planes), 2).permute(1, 2, 0).numpy()).all()
    assert (np.array(unpack(packed)) == planes).all()


def test_int8_agrees_with_pytorch_at_every_shape(reference):
    cpu = CpuBackend(threads=2)
    for backend in (cpu, reference):
        backend.load(GRAPHITE)
    for (graph, _), inputs in probe_inputs(GRAPHITE, HEAD[::2, ::2].copy()).items():
        ours, expected = (backend.run(GRAPHITE, graph, inputs)[0] for backend in (cpu, reference))
        assert expected.std() > 15 and difference(ours, expected) < 3


def test_the_branches_are_fused_by_the_hair_probability(reference):
    reference.load(GRAPHITE)
    drawing = reference.draw_head(GRAPHITE, HEAD, skin_level(HEAD[..., 1]))
    hair, fused = drawing.parsing[HAIR].repeat(8, 0).repeat(8, 1), drawing.fused.ink()
    for where, own, other in (
        (hair < 3, drawing.structure, drawing.texture),
        (hair > 230, drawing.texture, drawing.structure),
    ):
        assert difference(fused[where], own[where]) < difference(fused[where], other[where]) / 4


@pytest.mark.parametrize("medium", [None, "oil"])
def test_a_folder_with_an_unknown_medium_is_refused(tmp_path, medium):
    manifest = json.loads((GRAPHITE.folder / MANIFEST).read_text())
    manifest["styles"][0]["medium"] = medium
    shutil.copytree(GRAPHITE.folder, tmp_path / "style")
    (tmp_path / "style" / MANIFEST).write_text(json.dumps(manifest))
    with pytest.raises(PencilcamError, match="cannot be read"):
        find_style(tmp_path / "style")

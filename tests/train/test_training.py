import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from pencilcam import PencilcamError, Sketcher
from pencilcam.media.pictures import list_pictures
from pencilcam_engines.networks.layers import Hourglass
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_train.data.corpus import ARTISTS, PORTRAITS
from pencilcam_train.data.parsing import LabelledHead
from pencilcam_train.data.scans import to_ink
from pencilcam_train.headroom import PEAK, make_headroom
from pencilcam_train.loop import Run, train
from pencilcam_train.parser import ParserTrainer
from support import difference, face_box, place

TRAIN = str(Path(sys.executable).parent / "pencilcam-train")


@pytest.fixture
def heads():
    """A dark cap on a light disc."""
    labels = cv2.circle(np.zeros((400, 320), np.uint8), (160, 190), 100, 1, cv2.FILLED)
    labels[:140] *= 2
    photo = np.uint8([(200, 120, 60), (140, 170, 220), (20, 30, 40)])[labels]
    return [LabelledHead(photo, (labels[..., None] == np.arange(3)).astype(np.uint8) * 255, np.eye(2, 3))]


def test_p_net_learns_and_leaves_sheets(heads, tmp_path):
    run = Run(tmp_path, steps=60, review_every=30)
    train(ParserTrainer(heads, heads, run), run)
    first, last = map(json.loads, (tmp_path / "log.jsonl").read_text().splitlines())
    assert last["loss"] < first["loss"] and last["accuracy"] > 0.85
    assert len(list(tmp_path.glob("sheet-*.jpg"))) == 2


def test_a_resumed_run_ends_where_an_unbroken_one_does(heads, tmp_path):
    class Interrupted(ParserTrainer):
        def step(self, number, random):
            if number == 3:
                raise KeyboardInterrupt
            return super().step(number, random)

    def weights(kind, run):
        train(trainer := kind(heads, heads, run), run)
        return torch.cat([value.flatten() for value in trainer.network.parameters()])

    run = Run(tmp_path / "broken", steps=5, review_every=2)
    with pytest.raises(KeyboardInterrupt):
        weights(Interrupted, run)
    resumed = weights(ParserTrainer, run)
    assert torch.equal(resumed, weights(ParserTrainer, replace(run, folder=tmp_path / "whole")))
    assert not torch.equal(resumed, weights(ParserTrainer, replace(run, folder=tmp_path / "other", seed=1)))

    (run.folder / "checkpoint.pt").write_bytes(b"damaged")
    with pytest.raises(PencilcamError, match="damaged"):
        weights(ParserTrainer, run)


def test_grey_paper_becomes_bare():
    scan = cv2.line(np.full((100, 100, 3), 200, np.uint8), (0, 50), (99, 50), (40, 40, 40), 3)
    assert not to_ink(scan)[:40].any() and to_ink(scan)[50].min() > 180


def test_both_commands_make_a_style_folder_that_draws(data, tmp_path):
    small = tmp_path / "data"  # which has no test folders to read
    pairs = ["pairs/cuhk/train", *(artist.folder for artist in ARTISTS)]
    folders = [f"{folder}/{side}" for folder in pairs for side in ("photo", "sketch")]
    for folder in (*folders, *PORTRAITS, "parsing/lfw_parts/train/photo", "parsing/lfw_parts/train/label"):
        (small / folder).mkdir(parents=True)
        for path in list_pictures(data / folder)[:3]:
            shutil.copy(path, small / folder)
    for command in (["parser"], ["style", "--parser", "runs/parser"]):
        subprocess.run(
            [TRAIN, *command, "--data", small, "--steps", "3", "--device", "cpu"], cwd=tmp_path, check=True
        )
    assert {sheet.parent.name for sheet in tmp_path.glob("runs/style/*/sheet-*.jpg")} == {
        "both",
        "large",
        "small",
    }
    graph = load_graphs(tmp_path / "runs/style/style", len(ARTISTS))[0]
    assert not torch.equal(graph.small.flow.weight, graph.bfcn.flow.weight)
    with Sketcher(style=tmp_path / "runs/style/style") as untrained, Sketcher() as shipped:
        assert difference(untrained.draw(place())[face_box()], shipped.draw(place())[face_box()]) > 5


def test_without_torch_the_extra_is_named():
    script = "import sys; sys.modules['torch'] = None\n"
    script += "from pencilcam_train.cli import main; sys.exit(main(['parser']))"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 1 and '".[train]"' in result.stderr


def test_headroom_shrinks_activations_and_changes_no_output():
    torch.manual_seed(0)
    trunk, planes, peaks = Hourglass((8, 8, 8), blocks=(1, 1)), torch.randn(1, 8, 16, 16) * 2000, []

    def exercise():
        return trunk(planes)

    before = exercise()
    make_headroom(trunk, exercise)
    trunk.down[1].register_forward_hook(lambda *call: peaks.append(call[2].max()))
    assert torch.allclose(exercise(), before) and peaks[0] < 2 * PEAK

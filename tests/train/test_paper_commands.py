"""`classic`, `residual` and `evaluate`, on pairs made from a public-domain portrait."""

import json
from argparse import ArgumentParser
from dataclasses import replace

import cv2
import numpy as np
import pytest
from skimage.data import astronaut

from pencilcam import PencilcamError
from pencilcam_engines.styles import find_style, read_networks
from pencilcam_train.classic.parser import ParserTrainer, load_parser
from pencilcam_train.classic.trainer import BFCNTrainer, Recipe
from pencilcam_train.commands import classic, evaluate, residual
from pencilcam_train.data.cufs import Pair, cleaned_sketches, grey, read_pairs
from pencilcam_train.data.parsing import LabelledHead
from pencilcam_train.loop import Run, train

ASTRONAUT = cv2.cvtColor(astronaut(), cv2.COLOR_RGB2BGR)


@pytest.fixture
def data(tmp_path):
    """The artist draws the photo, lighter."""
    for split, shifts in (("train", (-4, 0, 4)), ("test", (-2, 2))):
        for shift in shifts:
            photo = cv2.warpAffine(ASTRONAUT, np.array([[1.16, 0, shift - 162], [0, 1.16, 7]]), (200, 250))
            for side, picture in (("photo", photo), ("sketch", cv2.add(grey(photo), 70))):
                (folder := tmp_path / "pairs/cuhk" / split / side).mkdir(parents=True, exist_ok=True)
                cv2.imwrite(str(folder / f"{shift}.png"), picture)
    return tmp_path


def command(module, data, *words):
    module.add_flags(parser := ArgumentParser())
    module.run(parser.parse_args([*map(str, words), "--data", str(data), "-o", str(data / "out")]))
    return data / "out"


def test_a_learnt_dictionary_scores_above_the_floor(data, capsys):
    style, artist = command(residual, data) / "style", data / "pairs/cuhk/test/sketch"
    output = command(evaluate, data, style, artist)
    floor, ours, perfect = json.loads((output / "scores.json").read_text()).values()
    assert floor["ssim"] + 0.1 < ours["ssim"] < perfect["ssim"] == perfect["fsim"] == 1
    assert "grey photo" in capsys.readouterr().out and "pca" not in ours
    assert cv2.imread(str(output / "sheet.jpg")).shape[0] > 5 * 250


def test_classic_exports_its_ablations(data, sketcher):
    flags = [
        "--parser",
        "classic",
        "--steps",
        "2",
        "--device",
        "cpu",
        "--no-prior",
        "--hard-fusion",
        "--unshared",
    ]
    sketcher.style = folder = command(classic, data, *flags) / "style"
    assert read_networks(folder) == (find_style("classic").networks, {"unshared": True, "hard_fusion": True})
    assert sketcher.draw_aligned(read_pairs(data, "cuhk", "test")[0].photo).std() > 0
    with pytest.raises(PencilcamError, match="Choose a new folder"):
        command(classic, data, *flags[:6])


def test_bfcn_learns_and_each_ablation_changes_what_it_learns(data):
    pairs, pnet = read_pairs(data, "cuhk", "train"), load_parser("classic")

    def losses(recipe, steps):
        trainer = BFCNTrainer(pairs, pnet, recipe, Run(data, steps))
        return [sum(trainer.step(n, np.random.default_rng(n)).values()) for n in range(steps)]

    whole = losses(Recipe(), 30)
    assert whole[-1] < whole[0] / 2
    for part in ("prior", "decomposition", "lighting"):
        assert losses(replace(Recipe(), **{part: False}), 1) != whole[:1]


def test_the_published_p_net_learns(tmp_path):
    labels = cv2.circle(np.zeros((400, 320), np.uint8), (160, 190), 100, 1, cv2.FILLED)
    classes = (labels[..., None] == np.arange(3)).astype(np.uint8) * 255
    heads, run = [LabelledHead(classes // 2, classes, np.eye(2, 3))], Run(tmp_path, 12, review_every=6)
    train(ParserTrainer(heads, heads, run), run)
    first, last = map(json.loads, (tmp_path / "log.jsonl").read_text().splitlines())
    assert last["loss"] < first["loss"]


def test_print_and_wedges_are_cleaned_and_the_drawing_is_kept():
    drawing = cv2.circle(np.full((250, 200), 250, np.uint8), (100, 140), 85, 60, 3)
    flawed = cv2.putText(drawing.copy(), "m-060", (60, 14), cv2.FONT_HERSHEY_PLAIN, 0.8, 60, 1)
    flawed[:, -6:] = 0
    assert np.abs(cleaned_sketches([Pair("", flawed, flawed)])[0].astype(int) - drawing).max() <= 30


def test_bad_data_is_named(data):
    with pytest.raises(PencilcamError, match="no whole set of sketches"):
        command(evaluate, data, data / "pairs/cuhk/train/sketch")
    with pytest.raises(PencilcamError, match="published P-Net"):
        command(classic, data, "--parser", "pencil")
    cv2.imwrite(str(data / "pairs/cuhk/train/photo/odd.png"), np.zeros((9, 8), np.uint8))
    with pytest.raises(PencilcamError, match="no pair for odd"):
        command(residual, data)
    cv2.imwrite(str(data / "pairs/cuhk/train/sketch/odd.png"), np.zeros((9, 8), np.uint8))
    with pytest.raises(PencilcamError, match=r"odd\.png is 8x9"):
        command(residual, data)

from pathlib import Path

import cv2
import numpy as np
import pytest

from pencilcam_engines.canvas import LARGE_HEAD
from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_train import stages
from pencilcam_train.data.batches import Batches
from pencilcam_train.data.corpus import ARTISTS, Corpus
from pencilcam_train.data.heads import Head
from pencilcam_train.loop import Run

STEPS = 10


def head(darkness):
    """A disc to one side, drawn as darkly as this. The darkness says where a crop came from."""
    disc = cv2.circle(np.zeros(LARGE_HEAD, np.uint8), (130, 180), 50, 1, cv2.FILLED)
    parsing = cv2.merge([1 - disc, disc, 0 * disc]) * 255
    return Head(60 + disc * 120, parsing, disc * 255, disc * darkness, np.full_like(disc, 255))


@pytest.fixture(scope="module")
def corpus():
    drawn = [[head(darkness)] for darkness in (100, 120, 140, 160)]
    return Corpus(ARTISTS, drawn, drawn, [head(200).small()], [head(60)], drawn[0], [head(0).grey], [])


def batches(corpus, stage):
    maker = Batches(corpus, stage, BFCN(len(ARTISTS)), Run(Path(), STEPS))
    return [maker.make(number, np.random.default_rng(number)) for number in range(STEPS)]


def test_each_drawing_keeps_its_artist_and_stays_on_its_photo(corpus):
    for batch in batches(corpus, stages.BOTH):
        darkness = [round(ink[ink > 0].median().item() * 255) for ink in batch.ink]
        assert darkness[:2] == [200, 100] and sorted(darkness[2:5]) == [120, 140, 160] and darkness[5] == 60
        assert batch.style.argmax(dim=1).tolist() == [0, 0, *((d - 100) // 20 for d in darkness[2:5]), 0]
        assert ((batch.ink > 0.12) != (batch.person > 0.5)).float().mean() < 0.005


@pytest.mark.parametrize(("stage", "flag"), [(stages.LARGE, 0), (stages.SMALL, 1)])
def test_a_copy_is_taught_on_its_own_canvas_alone(corpus, stage, flag):
    assert all((batch.prior[:, 1] == flag).all() for batch in batches(corpus, stage))


def test_cropped_pairs_are_left_in_place_only_in_the_second_half(corpus):
    small, drawing = batches(corpus, stages.SMALL), corpus.cropped[0].ink
    in_place = [np.allclose(batch.ink[0, 0], drawing / 255) for batch in small]
    assert in_place == [False] * 5 + [True] * 5

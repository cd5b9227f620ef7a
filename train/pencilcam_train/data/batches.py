"""Which pictures go into each step."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from pencilcam_engines.canvas import HEAD_SHAPES, skin_level
from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_train.data.corpus import Corpus
from pencilcam_train.data.crops import head_crop, scene_crop
from pencilcam_train.data.heads import Head
from pencilcam_train.loop import Run
from pencilcam_train.stages import Mix, TrainingStage

SCENES_A_STEP = 4


class Batch(NamedTuple):
    """Pictures are N x C x H x W, in 0..1."""

    grey: Tensor
    parsing: Tensor
    person: Tensor
    ink: Tensor
    known: Tensor
    level: Tensor
    prior: Tensor
    style: Tensor
    scene_grey: Tensor
    scene_ink: Tensor
    scene_level: Tensor
    scene_style: Tensor


class Batches:
    def __init__(self, corpus: Corpus, stage: TrainingStage, network: BFCN, run: Run) -> None:
        self._corpus, self._stage, self._run = corpus, stage, run
        self._shaded = [index for index, artist in enumerate(corpus.artists) if artist.shades]
        self._lined = [index for index, artist in enumerate(corpus.artists) if not artist.shades]
        present = corpus.cropped, self._shaded, self._lined, self._shaded and corpus.traced
        self.mix = Mix(*(count * bool(kind) for count, kind in zip(stage.mix, present, strict=True)))
        self._odds = [None if a in self._shaded else _odds(heads) for a, heads in enumerate(corpus.drawn)]
        self._styles = torch.eye(len(corpus.artists), device=run.device)
        self._priors = {(h, w): network.prior(self._styles, (h // 4, w // 4)) for h, w in HEAD_SHAPES}

    def make(self, number: int, random: Generator) -> Batch:
        corpus, mix, run = self._corpus, self.mix, self._run
        paired = _in_turn(self._shaded, mix.shaded, number) + _in_turn(self._lined, mix.lined, number)
        artists = self._shaded[:1] * mix.cropped + paired + self._shaded[:1] * mix.traced
        heads = [
            *(_one_of(corpus.cropped, random) for _ in range(mix.cropped)),
            *(_one_of(corpus.drawn[artist], random, self._odds[artist]) for artist in paired),
            *(_one_of(corpus.traced, random) for _ in range(mix.traced)),
        ]
        heads = [head.small() if random.random() < self._stage.small_share else head for head in heads]
        untouched = mix.cropped if number >= self._stage.in_place_from * run.steps else 0
        crops, levels, windows = zip(
            *(head_crop(head, corpus.scenes, random, place < untouched) for place, head in enumerate(heads)),
            strict=True,
        )
        priors = zip(heads, artists, windows, strict=True)
        styles = _in_turn(range(len(corpus.artists)), SCENES_A_STEP, number)
        scenes = [scene_crop(corpus.scenes, corpus.artists[index].line_style, random) for index in styles]
        return Batch(
            **{name: run.tensor([getattr(crop, name) for crop in crops]) for name in vars(crops[0])},
            level=run.levels(levels),
            prior=torch.stack([self._priors[h.grey.shape][artist][window] for h, artist, window in priors]),
            style=self._styles[artists],
            scene_grey=run.tensor([scene.grey for scene in scenes]),
            scene_ink=run.tensor([scene.ink for scene in scenes]),
            scene_level=run.levels([scene.level for scene in scenes]),
            scene_style=self._styles[styles],
        )


def _odds(heads: list[Head]) -> NDArray:
    """For line artists. Dark faces are few, and sparse drawings the hardest to match: both come up more."""
    odds = np.array(
        [(skin_level(h.grey) + 20) ** -2 * (cv2.mean(h.ink, h.known)[0] + 10) ** -1.5 for h in heads]
    )
    return odds / odds.sum()


def _one_of(heads: list[Head], random: Generator, odds: NDArray | None = None) -> Head:
    return heads[random.choice(len(heads), p=odds)]


def _in_turn(artists: Sequence[int], count: int, number: int) -> list[int]:
    return [artists[(number + place) % len(artists)] for place in range(count)]

"""Which heads go into each batch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from pencilcam_engines.canvas import skin_level
from pencilcam_train.data.corpus import Corpus
from pencilcam_train.data.crops import Crop, head_crop

SHADED_A_STEP, LINED_A_STEP, TRACED_A_STEP, ALONE_A_STEP = 3, 5, 2, 6


@dataclass(frozen=True)
class Batch:
    """The slices follow one another, and say which kind of target each crop has."""

    crops: list[Crop]
    artists: list[int]
    shaded: slice
    lined: slice
    traced: slice


class Batches:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._shaded = [index for index, artist in enumerate(corpus.artists) if artist.shades]
        self._lined = [index for index, artist in enumerate(corpus.artists) if not artist.shades]
        # Dark faces are few in the pairs, and come up the more often.
        darkness = [np.array([1 / (skin_level(head.grey) + 20) for head in heads]) for heads in corpus.drawn]
        self._odds = [values**1.5 / (values**1.5).sum() for values in darkness]

    def take(self, number: int, random: Generator) -> Batch:
        corpus = self._corpus
        shaded = in_turn(self._shaded, SHADED_A_STEP if self._lined else ALONE_A_STEP, number)
        lined = in_turn(self._lined, LINED_A_STEP if self._shaded else ALONE_A_STEP, number)
        traced = in_turn(self._shaded, TRACED_A_STEP if corpus.traced else 0, number)
        heads = [corpus.drawn[i][random.choice(len(self._odds[i]), p=self._odds[i])] for i in shaded + lined]
        heads += [corpus.traced[random.integers(len(corpus.traced))] for _ in traced]
        crops, paired = [head_crop(head, corpus.scenes, random) for head in heads], len(shaded + lined)
        places = slice(0, len(shaded)), slice(len(shaded), paired), slice(paired, len(crops))
        return Batch(crops, shaded + lined + traced, *places)


def in_turn(artists: Sequence[int], count: int, number: int) -> list[int]:
    return [artists[(number * count + place) % len(artists)] for place in range(count if artists else 0)]

"""Which heads go into each batch."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from pencilcam_engines.canvas import SMALL_HEAD, skin_level
from pencilcam_train.data.corpus import Corpus
from pencilcam_train.data.crops import Crop, head_crop, portrait_crop
from pencilcam_train.data.heads import Head

SHADED_A_STEP, LINED_A_STEP, TRACED_A_STEP, ALONE_A_STEP = 2, 6, 2, 4
SHADED_PORTRAIT_ODDS = 6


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
        self._odds = [_odds(heads) for heads in corpus.drawn]

    def take(self, number: int, random: Generator) -> Batch:
        corpus = self._corpus
        shaded = in_turn(self._shaded, SHADED_A_STEP if self._lined else ALONE_A_STEP, number)
        lined = in_turn(self._lined, LINED_A_STEP if self._shaded else ALONE_A_STEP, number)
        traced = in_turn(self._shaded, TRACED_A_STEP if corpus.traced else 0, number)
        heads = [self._head(artist, random) for artist in shaded + lined]
        heads += [corpus.traced[random.integers(len(corpus.traced))] for _ in traced]
        crops, paired = [head_crop(head, corpus.scenes, random) for head in heads], len(shaded + lined)
        places = slice(0, len(shaded)), slice(len(shaded), paired), slice(paired, len(crops))
        return Batch(crops, shaded + lined + traced, *places)

    def portrait(self, random: Generator, favour_small: bool) -> Batch:
        """One whole head. Shading takes longer to learn than line does, and longest on the small canvas."""
        (artist,) = random.choice([*self._shaded * SHADED_PORTRAIT_ODDS, *self._lined], 1).tolist()
        shaded = int(artist in self._shaded)
        head = self._head(artist, random, small_odds=2 if shaded and favour_small else 1)
        crop = portrait_crop(head, self._corpus.scenes, random)
        return Batch([crop], [artist], slice(0, shaded), slice(shaded, 1), slice(1, 1))

    def _head(self, artist: int, random: Generator, small_odds: int = 1) -> Head:
        heads = self._corpus.drawn[artist]
        odds = self._odds[artist] * [small_odds if head.grey.shape == SMALL_HEAD else 1 for head in heads]
        return heads[random.choice(len(heads), p=odds / odds.sum())]


def _odds(heads: list[Head]) -> NDArray:
    """Dark faces are few in the pairs, and sparse drawings the hardest to match. Both come up more often."""
    return np.array([(skin_level(h.grey) + 20) ** -1.5 / (cv2.mean(h.ink, h.known)[0] + 10) for h in heads])


def in_turn(artists: Sequence[int], count: int, number: int) -> list[int]:
    return [artists[(number * count + place) % len(artists)] for place in range(count if artists else 0)]

"""The two papers' recognition tests: does the artist's sketch find the one drawn from the same photo?

Both take N x H x W greys in matching order, and give percentages.
"""

import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.crop import CENTRE

PCA_DIMENSIONS = (10, 25, 50, 100, 150, 200, 250)
NLDA_DIMENSIONS = (5, 10, 20, 50, 100, 149)
NLDA_FITTED, NLDA_SPLITS = 150, 20


def pca_test(drawn: Pixels, artist: Pixels) -> dict[str, dict[int, float]]:
    """Cumulative match scores at ranks 1 and 10, by the number of components."""
    gallery, probes = (_centred(_rows(pictures[:, *CENTRE])) for pictures in (drawn, artist))
    axes = _principal_axes(gallery @ gallery.T)
    gallery, probes = (rows @ gallery.T @ axes for rows in (gallery, probes))
    ranks = {count: _ranks(probes[:, :count], gallery[:, :count]) for count in PCA_DIMENSIONS}
    return {f"rank_{top}": {n: _percent(rank <= top) for n, rank in ranks.items()} for top in (1, 10)}


def nlda_test(drawn: Pixels, artist: Pixels, fitted: int = NLDA_FITTED) -> dict[int, float]:
    """The rank 1 score by dimension, over random splits into `fitted` people and a gallery."""
    rows = _centred(_rows(np.concatenate([drawn, artist])))
    # Every direction that matters lies in the pictures' span, so their inner products are enough.
    products, count, random = rows @ rows.T, len(drawn), np.random.default_rng(0)
    hits: dict[int, list[NDArray]] = {dimension: [] for dimension in NLDA_DIMENSIONS}
    for _ in range(NLDA_SPLITS):
        known, others = np.split(random.permutation(count), [fitted])
        features = nlda_features(products, known, known + count)
        for dimension, found in hits.items():
            found.append(_ranks(features[others + count, :dimension], features[others, :dimension]) == 1)
    return {dimension: _percent(np.array(found)) for dimension, found in hits.items()}


def nlda_features(products: NDArray, first: NDArray, second: NDArray) -> NDArray:
    """Every picture's coordinates, from all their inner products. `first[i]` and `second[i]` are one class.

    Null-space LDA: among the directions in which no class varies, those that spread the classes most.
    """
    known = np.concatenate([first, second])
    about_mean = products[:, known] - products[:, known].mean(axis=1, keepdims=True)
    about_mean -= about_mean[known].mean(axis=0)
    spanned = about_mean @ _principal_axes(about_mean[known])
    _, spreads, directions = np.linalg.svd(spanned[first] - spanned[second])
    unvarying = spanned @ directions[(spreads > 1e-6 * np.abs(spanned).max()).sum() :].T
    return unvarying @ np.linalg.svd(unvarying[first], full_matrices=False)[2].T


def _principal_axes(products: NDArray) -> NDArray:
    """Weights on centred pictures that make their unit principal axes, the widest first."""
    variances, vectors = np.linalg.eigh(products)
    kept = variances > variances[-1] * 1e-10
    return (vectors[:, kept] / np.sqrt(variances[kept]))[:, ::-1]


def _ranks(probes: NDArray, gallery: NDArray) -> NDArray:
    """Where each probe's own match comes, by cosine. A tie counts against it."""
    likeness = probes @ gallery.T / np.maximum(np.linalg.norm(gallery, axis=1), 1e-12)
    return (likeness >= likeness.diagonal()[:, None]).sum(axis=1)


def _rows(pictures: Pixels) -> NDArray:
    return pictures.reshape(len(pictures), -1).astype(np.float64)


def _centred(rows: NDArray) -> NDArray:
    return rows - rows.mean(axis=0)


def _percent(hits: NDArray) -> float:
    return round(100 * float(hits.mean()), 2)

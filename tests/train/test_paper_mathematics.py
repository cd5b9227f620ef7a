"""Both papers' equations, and the scores, against answers that are worked out another way."""

import cv2
import numpy as np
import pytest
import torch
from scipy import linalg, optimize
from skimage import data as samples
from skimage.filters import sobel
from skimage.metrics import structural_similarity

from pencilcam_engines.networks.classic import LocalResponseNorm
from pencilcam_engines.residual import Dictionary, Grid, code
from pencilcam_train.classic.patches import PATCH, STEP, is_aligned
from pencilcam_train.classic.trainer import textural_loss, with_value_scaled
from pencilcam_train.evaluation.recognition import nlda_features, nlda_test, pca_test
from pencilcam_train.evaluation.similarity import fsim
from pencilcam_train.losses.strokes import sorted_matching_mse
from pencilcam_train.residual import best_atoms, sketch_atoms

PHOTO = cv2.cvtColor(samples.astronaut()[:250, 130:330], cv2.COLOR_RGB2GRAY)


@pytest.fixture
def random():
    return np.random.default_rng(0)


def energy(patches, atoms, weights, locality):
    """Equation 3 of the residual paper, word for word."""
    adaptors = np.linalg.norm(patches[:, None] - atoms, axis=2)
    return ((patches - weights @ atoms) ** 2).sum() + locality * ((adaptors * weights) ** 2).sum()


@pytest.mark.parametrize(("count", "locality"), [(6, 0.1), (20, 0.1), (20, 5)])
def test_coding_agrees_with_a_general_constrained_solver(random, count, locality):
    patches, atoms = (random.uniform(0, 255, (rows, 16)).astype(np.float32) for rows in (3, count))
    for patch, weights in zip(patches, code(patches, atoms, locality), strict=True):
        solved = optimize.minimize(
            lambda a, patch=patch: energy(patch[None], atoms, a[None], locality) / 255**2,
            np.eye(count)[0],
            method="SLSQP",
            constraints={"type": "eq", "fun": lambda a: a.sum() - 1},
            tol=1e-12,
        )
        assert solved.success and np.allclose(weights, solved.x, atol=1e-4)


def test_coding_survives_atoms_that_equal_the_patch():
    assert np.allclose(code(np.ones((1, 9), np.float32), np.ones((4, 9), np.float32), 0.1), 0.25)


def test_both_dictionaries_are_the_minima_of_their_equations(random):
    patches, targets, start = (random.uniform(0, 1, (rows, 4)) for rows in (30, 30, 3))
    weights = code(patches, start, 0.5)
    solved = optimize.minimize(lambda d: energy(patches, d.reshape(3, 4), weights, 0.5), start.ravel())
    assert np.allclose(best_atoms(patches, weights, 0.5).ravel(), solved.x, atol=1e-4)
    assert np.allclose(sketch_atoms(targets, weights), linalg.lstsq(weights, targets)[0], atol=1e-4)


def test_a_position_that_was_always_blank_draws_paper_whatever_it_is_shown():
    always_the_first_atom = np.eye(3, dtype=np.float32)[[0] * 10]
    assert np.allclose(sketch_atoms(np.full((10, 4), 250, np.float32), always_the_first_atom), 250)


def test_overlapping_patches_are_averaged_and_added_to_the_photo(random):
    grid, offsets = Grid(patch=40, spacing=50), (-10, 10)
    photo_atoms, residual_atoms = random.uniform(-40, 40, (2, 20, 3, 1600)).astype(np.float32)
    total, count, wide = np.zeros((290, 240)), np.zeros((290, 240)), np.pad(PHOTO, 20, "edge")
    for position, (row, column) in enumerate(np.ndindex(5, 4)):
        for y, x in ((row * 50 + 25 + a, column * 50 + 25 + b) for a in offsets for b in offsets):
            box = np.s_[y : y + 40, x : x + 40]
            weights = code(wide[box].reshape(1, -1).astype(np.float32), photo_atoms[position], 0.1)
            total[box] += (weights @ residual_atoms[position]).reshape(40, 40)
            count[box] += 1
    expected = (PHOTO + total[20:-20, 20:-20] / count[20:-20, 20:-20]).clip(0, 255)
    drawn = Dictionary(photo_atoms, residual_atoms, grid, offsets, 0.1).draw(PHOTO)
    assert np.abs(drawn - expected)[1:-1, 1:-1].max() < 0.51


def test_the_papers_two_chessboards_match_once_sorted():
    board = torch.tensor(np.indices((8, 8)).sum(axis=0) % 2.0).view(1, 1, 8, 8)
    assert sorted_matching_mse(board.flatten(1), (1 - board).flatten(1)) == 0
    assert textural_loss(board, 1 - board, beta=10) == 1
    # Flat grey wins on MSE alone, and loses by equation 6.
    assert textural_loss(torch.full_like(board, 0.5), board, beta=10) == 0.25 + 10 * 0.25


def test_the_textural_loss_passes_a_gradient_check():
    drawn, truth = torch.rand(2, 2, 1, 4, 4, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
    assert torch.autograd.gradcheck(lambda ink: textural_loss(ink, truth, beta=10), drawn.requires_grad_())


@pytest.mark.parametrize("factor", [0.625, 1.125])
def test_lighting_scales_v_in_hsv(random, factor):
    photo = random.random((16, 16, 3), np.float32)
    hsv = cv2.cvtColor(photo, cv2.COLOR_BGR2HSV)
    hsv[..., 2] = (hsv[..., 2] * factor).clip(0, 1)
    ours = with_value_scaled(torch.tensor(photo).permute(2, 0, 1)[None], torch.tensor(factor))
    assert np.allclose(ours[0].permute(1, 2, 0), cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR), atol=1e-5)


def test_response_normalisation_is_pytorchs():
    features, ours = torch.rand(2, 16, 5, 5) * 9, LocalResponseNorm(16)
    assert torch.allclose(ours(features), torch.nn.LocalResponseNorm(ours.SIZE, ours.ALPHA)(features))


def test_the_filter_is_scikit_images_ssim_of_sobel_maps():
    moved = np.roll(PHOTO, (2, 1), (0, 1))
    edges = (sobel(picture, mode="mirror") * np.sqrt(2) for picture in (PHOTO, moved))
    # Its window must be odd, so one pixel smaller than ours.
    scores = structural_similarity(*edges, win_size=PATCH - 1, data_range=1, full=True)[1]
    expected = scores[PATCH // 2 : 1 - PATCH // 2 : STEP, PATCH // 2 : 1 - PATCH // 2 : STEP] > 0.6
    assert 0.2 < expected.mean() < 0.9 and (is_aligned(PHOTO, moved) == expected).mean() > 0.95
    assert is_aligned(PHOTO, PHOTO).all()


def test_fsim_is_piqs():
    """The figures are `piq.fsim(chromatic=False)`'s, in version 0.8."""
    assert fsim(PHOTO, np.roll(PHOTO, 2, 0)) == pytest.approx(0.78838, abs=1e-4)
    assert fsim(PHOTO, PHOTO // 64 * 64) == pytest.approx(0.73865, abs=1e-4)


def test_nlda_from_inner_products_is_nlda_on_the_pixels(random):
    rows, first, second = random.normal(size=(16, 40)), np.arange(5), np.arange(5, 10)
    known = rows[:10] - rows[:10].mean(axis=0)
    means = (known[first] + known[second]) / 2
    within = known - np.vstack([means, means])
    null_space = linalg.null_space(within.T @ within, rcond=1e-10)
    axes = null_space @ linalg.eigh(null_space.T @ means.T @ means @ null_space)[1][:, :-5:-1]
    expected = (rows - rows[:10].mean(axis=0)) @ axes
    assert np.allclose(np.abs(nlda_features(rows @ rows.T, first, second)), np.abs(expected))


def test_recognition_finds_likeness_and_only_likeness(random):
    artist = random.integers(0, 200, (40, 250, 200), np.uint8)
    lighter, strangers, blank = artist + 50, np.roll(artist, 1, axis=0), artist * 0 + 255
    assert [pca_test(drawn, artist)["rank_1"][250] for drawn in (lighter, strangers, blank)] == [100, 0, 0]
    assert nlda_test(lighter, artist, fitted=20)[149] == 100
    assert nlda_test(strangers, artist, fitted=20)[149] < 20

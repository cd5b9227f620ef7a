"""Learning the residual paper's coupled dictionaries, one pair for each position."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
from numpy.random import Generator
from safetensors.numpy import save
from tqdm import tqdm

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.residual import Array, Dictionary, Grid, code
from pencilcam_engines.styles import RESIDUAL, WEIGHTS, write_manifest
from pencilcam_train.data.cufs import Pair, cleaned_sketches, grey

GRID, ATOMS, LOCALITY, ROUNDS = Grid(patch=12, spacing=10), 40, 0.1, 3
# From a position's middle, each way: the patches that it learns from, and those that it draws.
NEIGHBOURS, DRAWN = (-4, -2, 0, 2, 4), (-3, 0, 3)


def learn(pairs: list[Pair], direct: bool, seed: int) -> Dictionary:
    if len(pairs) * len(NEIGHBOURS) ** 2 < ATOMS:
        raise PencilcamError("A dictionary needs at least 2 pairs.")
    photos = np.stack([grey(pair.photo) for pair in pairs]).astype(np.float32)
    windows = GRID.windows(np.stack([photos, cleaned_sketches(pairs) - (0 if direct else photos)]))
    random, coupled = np.random.default_rng(seed), []
    for rows, columns in tqdm(list(zip(*GRID.centres(NEIGHBOURS), strict=True)), unit="position"):
        patches, targets = windows[:, :, rows, columns].reshape(2, -1, GRID.patch**2).astype(np.float32)
        # Rounded as they will be saved, so that the sketch atoms fit the weights that drawing finds.
        atoms = photo_atoms(patches, random).astype(np.float16).astype(np.float32)
        coupled.append((atoms, sketch_atoms(targets, code(patches, atoms, LOCALITY))))
    photo, sketch = np.stack(coupled, axis=1)
    return Dictionary(photo, sketch, GRID, DRAWN, LOCALITY, direct)


def photo_atoms(patches: Array, random: Generator) -> Array:
    """Equation 3, by solving for the weights and the atoms in turn."""
    atoms = random.choice(patches, ATOMS, replace=False)
    atoms += random.standard_normal(atoms.shape, np.float32)  # or equal patches would stay equal atoms
    for _ in range(ROUNDS):
        atoms = best_atoms(patches, code(patches, atoms, LOCALITY), LOCALITY)
    return atoms


def best_atoms(patches: Array, weights: Array, locality: float) -> Array:
    """Equation 3 is quadratic in the atoms, its locality term included."""
    pull = locality * weights**2
    return np.linalg.solve(weights.T @ weights + np.diag(pull.sum(axis=0)), (weights + pull).T @ patches)


def sketch_atoms(targets: Array, weights: Array) -> Array:
    """Equation 5.

    Where a position is blank in every photo, the weights lack full rank. Solving about the mean makes
    what they leave open the mean and not black. At full rank it changes nothing, as they sum to one.
    """
    exact, mean = weights.astype(np.float64), targets.mean(axis=0)
    inverse = np.linalg.pinv(exact.T @ exact, rcond=1e-6, hermitian=True)
    return (mean + inverse @ (exact.T @ (targets - mean))).astype(np.float32)


def save_dictionary(folder: Path, dictionary: Dictionary) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    settings = asdict(dictionary)
    atoms = {side: settings.pop(f"{side}_atoms").astype(np.float16) for side in ("photo", "sketch")}
    (folder / WEIGHTS).write_bytes(save(atoms))
    write_manifest(folder, {RESIDUAL: 0.0}, RESIDUAL, **settings)

"""Jiang et al.'s residual learning: a sketch is the grey photo plus a residual coded by patch dictionaries.

Greys are float32, 0..255. Patches and atoms are rows.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.crop import CROP_SHAPE
from pencilcam_engines.styles import WEIGHTS, damaged, read_networks

Array = NDArray[np.float32]


def code(patches: Array, atoms: Array, locality: float) -> Array:
    """Equation 1: the weights, ... x N x K, of ... x N x P `patches` over ... x K x P `atoms`.

    Weights that sum to one make the error `a' G a`, where G holds the inner products of the atoms less the
    patch. G's diagonal is the squared locality adaptor, and the minimum lies along `inverse(G) 1`.
    """
    centre = atoms.mean(axis=-2, keepdims=True)  # changes nothing but the rounding error
    patches, atoms = patches - centre, atoms - centre
    halves = (patches * patches).sum(axis=-1, keepdims=True) / 2 - patches @ atoms.mT
    products = (atoms @ atoms.mT)[..., None, :, :] + halves[..., None]
    products += halves[..., None, :]
    diagonal = np.einsum("...kk->...k", products)
    # The floor keeps it solvable where atoms equal the patch.
    diagonal += locality * diagonal + 0.1
    weights = np.linalg.solve(products, np.ones(atoms.shape[-2], atoms.dtype))
    return weights / weights.sum(axis=-1, keepdims=True)


@dataclass(frozen=True)
class Grid:
    """Positions `spacing` apart tile the crop. Each has the patches whose centres fall in its square."""

    patch: int
    spacing: int

    @property
    def positions(self) -> tuple[int, int]:
        return CROP_SHAPE[0] // self.spacing, CROP_SHAPE[1] // self.spacing

    def windows(self, greys: NDArray) -> NDArray:
        """A view, ... x 250 x 200 x patch x patch: the patch round every pixel, the edges drawn out."""
        edges = [(0, 0)] * (greys.ndim - 2) + [(self.patch // 2, (self.patch - 1) // 2)] * 2
        return sliding_window_view(np.pad(greys, edges, "edge"), (self.patch,) * 2, axis=(-2, -1))

    def centres(self, offsets: Sequence[int]) -> tuple[NDArray, NDArray]:
        """Rows and columns, positions x offsets squared, at those offsets from each position's middle."""
        rows, columns = np.indices(self.positions).reshape(2, -1, 1) * self.spacing + self.spacing // 2
        down, across = (axis.ravel() for axis in np.meshgrid(offsets, offsets, indexing="ij"))
        return (rows + down).clip(0, CROP_SHAPE[0] - 1), (columns + across).clip(0, CROP_SHAPE[1] - 1)


@dataclass(frozen=True)
class Dictionary:
    """Coupled atoms, positions x K x P. `direct` ones hold the sketch itself, the others its residual."""

    photo_atoms: Array
    sketch_atoms: Array
    grid: Grid
    offsets: Sequence[int]  # of the patches that each position draws
    locality: float
    direct: bool = False

    def draw(self, grey: Pixels) -> Pixels:
        """The sketch of a 250 x 200 grey crop."""
        centres = self.grid.centres(self.offsets)
        patches = self.grid.windows(grey)[centres].reshape(*centres[0].shape, -1).astype(np.float32)
        drawn = code(patches, self.photo_atoms, self.locality) @ self.sketch_atoms  # equation 2
        pixels = self.grid.windows(np.arange(grey.size).reshape(grey.shape))[centres].ravel()
        average = (np.bincount(pixels, drawn.ravel()) / np.bincount(pixels)).reshape(grey.shape)
        return np.rint(average if self.direct else average + grey).clip(0, 255).astype(np.uint8)


def load_dictionary(folder: Path) -> Dictionary:
    try:
        settings = read_networks(folder)[1]
        atoms = {name: half.astype(np.float32) for name, half in load_file(folder / WEIGHTS).items()}
        grid = Grid(**settings.pop("grid"))
        dictionary = Dictionary(atoms["photo"], atoms["sketch"], grid, **settings)
        positions, _, pixels = atoms["photo"].shape
        if (positions, pixels) != (math.prod(grid.positions), grid.patch**2):
            raise ValueError("the atoms do not fit the grid")
    except (SafetensorError, OSError, ValueError, KeyError, TypeError, ZeroDivisionError) as error:
        raise damaged(folder, "its dictionary cannot be read") from error
    return dictionary

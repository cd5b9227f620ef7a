"""Seamless tiles of strokes and of paper grain, as bytes about 128."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.canvas import Pixels

SIDE, DIRECTIONS = 256, 48
LEVELS_PER_DEVIATION = 32
_KERNEL_SIDE = 96


@dataclass(frozen=True)
class Hatch:
    """Bundles of parallel, tapered strokes, scattered over the tile. Lengths are in pixels."""

    length: float
    width: float
    pressure: float = 1.0
    strokes: int = 1  # in a bundle
    spacing: float = 0.0  # within a bundle
    apart: float = 24.0  # between bundles
    turn: float = 0.0  # degrees off the wanted direction


@cache
def stroke_sheets(hatches: tuple[Hatch, ...]) -> Pixels:
    """DIRECTIONS x SIDE x SIDE, from level to nearly level again, clockwise.

    Every sheet has the same strokes, each turned about its own middle. So when each pixel is read from the
    sheet of its own direction, strokes bend with the flow, and a small change of direction changes little.
    """
    random = np.random.default_rng(0)
    spectra = [cv2.dft(_scattered(hatch, random)) for hatch in hatches]
    sheets = np.empty((DIRECTIONS, SIDE, SIDE), np.float32)
    for index in range(DIRECTIONS):
        kernels = (cv2.dft(_bundle(hatch, index * np.pi / DIRECTIONS)) for hatch in hatches)
        spectrum = sum(cv2.mulSpectrums(*pair, 0) for pair in zip(spectra, kernels, strict=True))
        sheets[index] = cv2.idft(spectrum, flags=cv2.DFT_SCALE | cv2.DFT_REAL_OUTPUT)
    return _standardised(sheets)


@cache
def paper_grain(size: float) -> Pixels:
    """SIDE x SIDE, with bumps about `size` pixels in radius."""
    return _standardised(_noise(size))


def _scattered(hatch: Hatch, random: np.random.Generator) -> NDArray[np.float32]:
    """One bundle in each cell of a grid, since wholly random places clump into blots."""
    count = round(SIDE / hatch.apart)
    places = (np.indices((count, count)) + random.random((2, count, count))) * SIDE / count
    plane = np.zeros((SIDE, SIDE), np.float32)
    plane[*places.astype(int)] = random.uniform(0.55, 1.2, (count, count)) * hatch.pressure
    return plane


def _bundle(hatch: Hatch, angle: float) -> NDArray[np.float32]:
    angle += np.radians(hatch.turn)
    rows, columns = np.indices((_KERNEL_SIDE,) * 2, np.float32) - _KERNEL_SIDE // 2
    cos, sin = math.cos(angle), math.sin(angle)
    along, across = columns * cos + rows * sin, rows * cos - columns * sin
    middle, spacing = (hatch.strokes - 1) / 2, max(hatch.spacing, 1)
    nearest = np.rint(across / spacing + middle).clip(0, hatch.strokes - 1) - middle
    # Staggered, as a hand leaves them.
    taper = (1 - ((along - nearest * spacing * 0.8) * 2 / hatch.length) ** 2).clip(1e-3)
    width = hatch.width / 2 * (0.55 + 0.45 * taper)
    kernel = np.sqrt(taper - 1e-3) * np.exp(-(((across - nearest * spacing) / width) ** 2).clip(max=20))
    return np.pad(kernel, (0, SIDE - _KERNEL_SIDE)).astype(np.float32)


def _noise(size: float) -> NDArray[np.float32]:
    white = np.pad(np.random.default_rng(1).standard_normal((SIDE, SIDE), np.float32), 16, "wrap")
    noise = (cv2.GaussianBlur(white, (0, 0), size) - cv2.GaussianBlur(white, (0, 0), size * 3))[
        16:-16, 16:-16
    ]
    return noise / noise.std()


def _standardised(planes: NDArray) -> Pixels:
    return (
        np.rint((planes - planes.mean()) / planes.std() * LEVELS_PER_DEVIATION + 128)
        .clip(0, 255)
        .astype(np.uint8)
    )

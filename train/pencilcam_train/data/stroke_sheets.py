"""The sheets of parallel strokes that hair is hatched with."""

import numpy as np
from numpy.random import Generator

from pencilcam_engines.networks.hatching import DIRECTIONS, SHEET_SHAPE
from pencilcam_train.data.tracing import Plane

STROKE_LENGTH_SIGMA_PX = 22


def stroke_sheets(spacing: float, random: Generator) -> Plane:
    """Directions x H x W: noise drawn out into strokes about `spacing` pixels apart.

    Filtering in the frequency domain makes each sheet repeat seamlessly.
    """
    down, right = np.meshgrid(*map(np.fft.fftfreq, SHEET_SHAPE), indexing="ij")
    sheets = []
    for angle in np.arange(DIRECTIONS) * np.pi / DIRECTIONS:
        across = np.abs(right * np.cos(angle) + down * np.sin(angle)) * spacing
        along = (down * np.cos(angle) - right * np.sin(angle)) * STROKE_LENGTH_SIGMA_PX
        band = across**1.5 * np.exp(-0.8 * across**2 - 2 * (np.pi * along) ** 2)
        sheet = np.fft.ifft2(np.fft.fft2(random.standard_normal(SHEET_SHAPE)) * band).real
        # Thin dark lines on lighter paper, not even ripples.
        lines = np.tanh(sheet / sheet.std() * 0.8 - 0.5)
        sheets.append((lines - lines.mean()) / lines.std())
    return np.stack(sheets).astype(np.float32)

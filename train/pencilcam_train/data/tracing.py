"""Drawings traced from clean photos by filters, as targets where no artist drew.

The pairs hold few bodies and no rooms, and the pencil artist drew only young students in one studio.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from pencilcam_engines.canvas import Pixels, skin_level

Plane = NDArray[np.floating]


@dataclass(frozen=True)
class LineStyle:
    """How one artist's lines look."""

    width: float  # Gaussian sigma, pixels
    darkness: float
    threshold: float  # the weakest edge that gets a line
    shading: float = 0.0


def blur(plane: NDArray, sigma: float) -> Plane:
    return cv2.GaussianBlur(plane.astype(np.float32), (0, 0), sigma)


def trace_scene(grey: Pixels, line_style: LineStyle) -> Plane:
    light = _light(grey)
    shade = (blur(light, 6) - blur(light, 1) - 0.02).clip(0, 0.35) * line_style.shading
    return _over(_lines(light, line_style), shade)


def trace_head(grey: Pixels, face: Plane, hair: Plane, line_style: LineStyle, random: Generator) -> Plane:
    """A shaded portrait: skin is measured against the skin near it, and hair against the cheeks."""
    light = _light(grey)
    smooth = cv2.bilateralFilter(light, 7, 0.15, 2.5)
    nearby_skin = blur(light * face, 14) / (blur(face, 14) + 1e-3)
    skin = 0.02 + 0.66 * np.tanh((nearby_skin - smooth + 0.04).clip(0) * 1.1)

    depth = np.log(skin_level(grey) / 255 + 0.06) - blur(light, 1)
    sheen = blur(light, 5) - blur(light, 0.7)
    strands = _along_flow(blur(random.standard_normal(grey.shape), 0.6), _flow(light, 4), reach=12)
    tone = (0.31 + 0.33 * np.tanh(depth * 1.1) + sheen * 0.7).clip(0.12, 0.75)
    locks = (tone + strands / strands.std() * 0.14).clip(0, 0.9)

    rest = (1 - face - hair).clip(0, 1)
    lines = _lines(light, line_style) * (1 - 0.15 * face - 0.6 * hair)
    return _over(lines, face * skin + hair * locks) * (1 - rest) + rest * trace_scene(grey, line_style)


def _light(grey: Pixels) -> Plane:
    return np.log(grey.astype(np.float32) / 255 + 0.06)


def _over(ink: NDArray, under: NDArray) -> Plane:
    return (1 - (1 - ink) * (1 - under)).astype(np.float32)


def _lines(light: Plane, line_style: LineStyle) -> Plane:
    """The dark side of edges, joined up along their direction."""
    valleys: Plane = blur(light, line_style.width * 1.7) - blur(light, line_style.width)
    valleys = _along_flow(valleys, _flow(light, 3), reach=8)
    # Faint edges on plain cloth get a line; busy patterns keep only their strongest.
    # The logarithm magnifies the grain of black cloth, so the floor rises there.
    floor = 0.008 + 0.0018 / np.exp(blur(light, 3))
    strength = valleys / (blur(np.abs(valleys), 6) * 0.8 + floor)
    return line_style.darkness * np.tanh((strength - line_style.threshold).clip(0) * 0.7)


def _flow(light: Plane, sigma: float) -> tuple[Plane, Plane]:
    """The unit direction in which the picture changes least."""
    dx, dy = (cv2.Scharr(blur(light, 0.8), -1, *order) for order in ((1, 0), (0, 1)))
    across = np.arctan2(blur(2 * dx * dy, sigma), blur(dx * dx - dy * dy, sigma)) / 2
    return -np.sin(across), np.cos(across)


def _along_flow(plane: Plane, flow: tuple[Plane, Plane], reach: int) -> Plane:
    rows, columns = np.indices(plane.shape, np.float32)
    offsets = np.arange(-reach, reach + 1, 1.5, dtype=np.float32)
    weights = np.exp(-2 * (offsets / reach) ** 2)
    samples = (
        cv2.remap(
            plane, columns + flow[0] * at, rows + flow[1] * at, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT
        )
        for at in offsets
    )
    return sum(sample * weight for sample, weight in zip(samples, weights, strict=True)) / weights.sum()

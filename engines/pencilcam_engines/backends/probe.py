"""A made-up portrait, to give every graph its shapes and to check one back end against another."""

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.backends.base import head_inputs, scene_inputs
from pencilcam_engines.canvas import (
    EYE_CENTRE,
    EYE_DISTANCE,
    HEAD_HEIGHT,
    HEAD_WIDTH,
    SCENE_SHAPES,
    Pixels,
    scene_level,
    skin_level,
)
from pencilcam_engines.styles import Style

Variant = tuple[str, tuple[int, ...]]  # a graph, and the shape of its first input


def probe_head() -> Pixels:
    x, y = EYE_CENTRE
    photo = np.full((HEAD_HEIGHT, HEAD_WIDTH, 3), (200, 180, 150), np.uint8)
    eyes = [(x + side * EYE_DISTANCE // 2, y) for side in (-1, 1)]
    for centre, radii, colour in (
        ((x, y + 230), (150, 110), (90, 60, 50)),
        ((x, y - 20), (92, 105), (30, 35, 50)),
        ((x, y + 22), (70, 92), (140, 165, 210)),
        *((eye, (14, 7), (235, 235, 235)) for eye in eyes),
        *((eye, (6, 6), (30, 30, 40)) for eye in eyes),
        ((x, y + 42), (13, 4), (100, 120, 170)),
        ((x, y + 70), (24, 7), (95, 95, 170)),
    ):
        cv2.ellipse(photo, centre, radii, 0, 0, 360, colour, cv2.FILLED, cv2.LINE_AA)
    grain = np.random.default_rng(0).normal(0, 3, photo.shape)
    return cv2.convertScaleAbs(cv2.GaussianBlur(photo, (0, 0), 1.2) + grain)


def probe_inputs(style: Style, photo: Pixels | None = None) -> dict[Variant, tuple[NDArray, ...]]:
    """Inputs for every graph at every shape, the heads first. `photo` is on the large head canvas."""
    photo = probe_head() if photo is None else photo
    grey = cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)
    scenes = [scene_inputs(style, cv2.resize(grey, shape[::-1]), scene_level(grey)) for shape in SCENE_SHAPES]
    heads = [
        head_inputs(style, cv2.resize(photo, shape[::-1]), skin_level(grey)) for shape in style.head_shapes
    ]
    graphs = [*(("head", inputs) for inputs in heads), *(("scene", inputs) for inputs in scenes)]
    return {(graph, inputs[0].shape): inputs for graph, inputs in graphs}


def mean_error(first: Pixels, second: Pixels) -> float:
    """In grey levels."""
    return float(np.abs(first.astype(np.float32) - second).mean())

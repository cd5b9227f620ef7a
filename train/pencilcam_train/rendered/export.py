"""Making a `rendered` style folder: the weights, and the int8 CPU models exported from them."""

import re
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from pencilcam_engines.backends.base import head_inputs, scene_inputs
from pencilcam_engines.canvas import LARGE_HEAD, RENDERED_HEAD_SHAPES, scene_level, skin_level
from pencilcam_engines.networks.rendered_graphs import RenderedHeadGraph
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import HEAD_MODELS, RENDERED, SCENE_MODEL, Style, write_manifest
from pencilcam_train.export import fold_norms
from pencilcam_train.rendered.dataset import Dataset
from pencilcam_train.rendered.samples import make_sample
from pencilcam_train.saving import save_quantised, save_weights

CALIBRATION_HEADS = 48
QUANTISED = re.compile(r"\.(trunk|branches)\b(?!\.direction)")


def export(folder: Path, graph: RenderedHeadGraph, names: Sequence[str], dataset: Dataset) -> None:
    """The folder has a style for each of `names`. The dataset's sitters calibrate the quantisation."""
    folder.mkdir(parents=True, exist_ok=True)
    random, style, heads, scenes = np.random.default_rng(0), Style(folder, 0, 1, networks=RENDERED), [], []
    # At least two canvases, which leaves the models free to take any shape.
    count = min(max(len(dataset.sitters), 2), CALIBRATION_HEADS)
    for index, chosen in enumerate(np.resize(random.permutation(len(dataset.sitters)), count)):
        shape = RENDERED_HEAD_SHAPES[index % 3]
        sample = make_sample(dataset.sitters[chosen], dataset.rooms, (0, 0, 1, 1), shape, random, softest=0.5)
        grey = cv2.cvtColor(sample.photo, cv2.COLOR_BGR2GRAY)
        heads.append(head_inputs(style, sample.photo, skin_level(grey)))
        scenes.append(scene_inputs(style, grey, scene_level(grey), ~sample.classes[..., 0]))

    save_weights(folder, graph)
    write_manifest(folder, dict.fromkeys(names, 0.0), RENDERED)
    # Exported from the saved half-precision weights, so that every back end starts from the same.
    head, scene = load_graphs(folder, len(names))
    fold_norms(head)
    save_quantised(folder / HEAD_MODELS[LARGE_HEAD], head, heads, (1, -1, -1, 8), QUANTISED.search)
    save_quantised(folder / SCENE_MODEL, scene, scenes, (1, -1, -1, 8), QUANTISED.search)

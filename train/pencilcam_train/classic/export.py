"""Making a style folder of the published networks."""

import re
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from pencilcam_engines.backends.base import head_inputs, scene_inputs
from pencilcam_engines.canvas import (
    HEAD_HEIGHT,
    HEAD_WIDTH,
    LARGE_HEAD,
    SCENE_SHAPES,
    Pixels,
    scene_level,
    skin_level,
)
from pencilcam_engines.crop import padded
from pencilcam_engines.networks.classic import ClassicBFCN, ClassicPNet
from pencilcam_engines.networks.classic_graphs import ClassicHeadGraph
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import CLASSIC, HEAD_MODELS, SCENE_MODEL, Style, write_manifest
from pencilcam_train.data.augment import poor_camera
from pencilcam_train.data.cufs import grey
from pencilcam_train.saving import save_quantised, save_weights

# The two places of the graphs' style input.
SHADINGS = {"live": 0.0, "aligned": 0.0}


def export(
    folder: Path, pnet: ClassicPNet, bfcn: ClassicBFCN, hard_fusion: bool, crops: Sequence[Pixels]
) -> None:
    """`crops` calibrate the quantisation."""
    folder.mkdir(parents=True, exist_ok=True)
    save_weights(folder, ClassicHeadGraph(pnet, bfcn))
    write_manifest(folder, SHADINGS, CLASSIC, unshared=len(bfcn.trunks) > 1, hard_fusion=hard_fusion)

    live, random, heads, scenes = Style(folder, 0, len(SHADINGS)), np.random.default_rng(0), [], []
    for crop in crops:
        photo = poor_camera(cv2.resize(padded(crop), (HEAD_WIDTH, HEAD_HEIGHT)), random)
        heads.append(head_inputs(live, photo, skin_level(grey(photo))))
        scenes.append(scene_inputs(live, cv2.resize(grey(photo), SCENE_SHAPES[0]), scene_level(grey(photo))))
    head_graph, scene_graph = load_graphs(folder, len(SHADINGS))
    save_quantised(folder / HEAD_MODELS[LARGE_HEAD], head_graph, heads, heads[0][0].shape, _in_int8)
    save_quantised(folder / SCENE_MODEL, scene_graph, scenes, (1, 1, -1, -1), _in_int8)


def _in_int8(name: str) -> bool:
    """The layers, but not the response normalisations, which are P-Net's 3, 7 and 11."""
    return bool(re.search(r"\.(trunks|structure_branch|texture_branch|layers\.(?!(3|7|11)\b))", name))

"""Making a style folder: the weights, and the int8 CPU models exported from them."""

import copy
import re
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from pencilcam_engines.backends.base import head_inputs, scene_inputs
from pencilcam_engines.canvas import LARGE_HEAD, SCENE_SHAPES, Pixels, scene_level, skin_level
from pencilcam_engines.networks.graphs import HeadGraph, InBytes
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import HEAD_MODELS, SCENE_MODEL, Style, write_manifest
from pencilcam_train.data.augment import poor_camera
from pencilcam_train.headroom import make_headroom
from pencilcam_train.saving import save_quantised, save_weights

# The light planes before these modules and the hatching after them stay in floating point.
QUANTISED = re.compile(r"\.(scene\.(stem|lines)|trunk|classify|branches)\b")


def export(folder: Path, graph: HeadGraph, shadings: dict[str, float], heads: Sequence[Pixels]) -> None:
    """`heads` are BGR head canvases, which calibrate the quantisation."""
    folder.mkdir(parents=True, exist_ok=True)
    random, scene_samples = np.random.default_rng(0), []
    head_samples: dict[tuple[int, int], list] = {shape: [] for shape in HEAD_MODELS}
    for index, head in enumerate(heads):
        style = Style(folder, index % len(shadings), len(shadings))
        photo = poor_camera(head, random) if random.random() < 0.5 else head
        grey = cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)
        for shape, samples in head_samples.items():
            samples.append(
                head_inputs(
                    style, cv2.resize(photo, shape[::-1], interpolation=cv2.INTER_CUBIC), skin_level(grey)
                )
            )
        scene_samples.append(scene_inputs(style, cv2.resize(grey, SCENE_SHAPES[0]), scene_level(grey)))

    graph = copy.deepcopy(graph).cpu().eval()
    make_headroom(
        graph.pnet.trunk,
        lambda: [InBytes(graph)(*map(torch.from_numpy, s)) for s in head_samples[LARGE_HEAD][::8]],
    )
    save_weights(folder, graph)
    # Exported from the saved half-precision weights, so that every back end starts from the same.
    head_graph, scene_graph = load_graphs(folder, len(shadings))
    fold_norms(head_graph)
    for shape, samples in head_samples.items():
        save_quantised(folder / HEAD_MODELS[shape], head_graph, samples, samples[0][0].shape, _in_int8)
    # One model serves every scene shape.
    save_quantised(folder / SCENE_MODEL, scene_graph, scene_samples, (1, 1, -1, -1), _in_int8)
    write_manifest(folder, shadings)


def _in_int8(name: str) -> bool:
    return bool(QUANTISED.search(name)) and ".style" not in name


def fold_norms(graph: nn.Module) -> None:
    """OpenVINO would fold them too, but would lose the names that QUANTISED goes by."""
    for block in list(graph.modules()):
        if (
            isinstance(block, nn.Sequential)
            and len(block) > 1
            and isinstance(norm := block[1], nn.BatchNorm2d)
        ):
            block[0], block[1] = nn.utils.fuse_conv_bn_eval(block[0], norm), nn.Identity()  # type: ignore[type-var]

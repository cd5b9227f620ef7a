"""A style folder's PyTorch weights."""

from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.numpy import load_file

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_engines.networks.classic import ClassicBFCN, ClassicPNet
from pencilcam_engines.networks.classic_graphs import ClassicHeadGraph, ClassicSceneGraph
from pencilcam_engines.networks.graphs import HeadGraph, SceneGraph
from pencilcam_engines.networks.pnet import PNet
from pencilcam_engines.networks.rendered_graphs import RenderedHeadGraph, RenderedSceneGraph
from pencilcam_engines.styles import CLASSIC, LIVE, RENDERED, RESIDUAL, WEIGHTS, damaged, read_networks


def load_graphs(folder: Path, style_count: int) -> tuple[HeadGraph | Any, SceneGraph | Any]:
    """Both graphs in float32 on the CPU, sharing one BFCN. A `classic` folder gives classes of its own."""
    networks, settings = read_networks(folder)
    if networks == RESIDUAL:
        raise PencilcamError("The residual style is a dictionary. It has no networks for a back end to run.")
    try:
        state = {name: torch.from_numpy(v) for name, v in load_file(folder / WEIGHTS).items()}
        head, scene = {
            RENDERED: _rendered,
            CLASSIC: lambda: _classic(**settings),
            LIVE: lambda: _live(style_count, "small.priors" in state),
        }[networks]()
        head.load_state_dict(state)
    except (SafetensorError, OSError, ValueError, KeyError, TypeError, RuntimeError) as error:
        raise damaged(folder, f"its {WEIGHTS} cannot be read") from error
    return head.eval().requires_grad_(False), scene.eval()


def _rendered() -> tuple[RenderedHeadGraph, RenderedSceneGraph]:
    head = RenderedHeadGraph()
    return head, RenderedSceneGraph(head.scene)


def _live(style_count: int, has_small: bool) -> tuple[HeadGraph, SceneGraph]:
    head = HeadGraph(PNet(), BFCN(style_count), BFCN(style_count) if has_small else None)
    return head, SceneGraph(head.bfcn)


def _classic(unshared: bool, hard_fusion: bool) -> tuple[ClassicHeadGraph, ClassicSceneGraph]:
    head = ClassicHeadGraph(ClassicPNet(), ClassicBFCN(unshared), hard_fusion)
    return head, ClassicSceneGraph(head.bfcn)

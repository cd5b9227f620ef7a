"""A style folder's PyTorch weights."""

import json
from pathlib import Path

import torch
from torch import Tensor

from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_engines.networks.graphs import HeadGraph, SceneGraph
from pencilcam_engines.networks.pnet import PNet
from pencilcam_engines.styles import WEIGHTS, damaged


def load_graphs(folder: Path, style_count: int) -> tuple[HeadGraph, SceneGraph]:
    """Both graphs in float32 on the CPU, sharing one BFCN."""
    head = HeadGraph(PNet(), BFCN(style_count))
    try:
        head.load_state_dict(_read_half_tensors(folder / WEIGHTS))
    except (ValueError, KeyError, RuntimeError) as error:
        raise damaged(folder, f"its {WEIGHTS} cannot be read") from error
    return head.eval().requires_grad_(False), SceneGraph(head.bfcn).eval()


def _read_half_tensors(path: Path) -> dict[str, Tensor]:
    """Read here, not by the safetensors package, so that the GPU check needs only torch."""
    stored = path.read_bytes()
    start = 8 + int.from_bytes(stored[:8], "little")
    tensors = {}
    for name, entry in json.loads(stored[8:start]).items():
        first, last = (start + offset for offset in entry["data_offsets"])
        tensors[name] = torch.frombuffer(bytearray(stored[first:last]), dtype=torch.float16).view(
            entry["shape"]
        )
    return tensors

"""Writing a style folder's weights and int8 CPU models, whichever networks it holds."""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path

import nncf
import numpy as np
import openvino
import torch
from numpy.typing import NDArray
from safetensors.torch import save
from torch import nn

from pencilcam_engines.networks.graphs import InBytes
from pencilcam_engines.styles import WEIGHTS


def save_weights(folder: Path, graph: nn.Module) -> None:
    # Not save_file, which leaves the file unreadable to other users.
    (folder / WEIGHTS).write_bytes(
        save({name: v.cpu().half().contiguous() for name, v in graph.state_dict().items()})
    )


def save_quantised(
    path: Path,
    graph: nn.Module,
    samples: list[tuple[NDArray, ...]],
    shape: tuple[int, ...],
    in_int8: Callable[[str], object],
) -> None:
    """`samples` calibrate it, `shape` is its picture's (-1 for any), and `in_int8` picks nodes by name."""
    nncf.set_log_level(logging.ERROR)
    example = tuple(map(torch.from_numpy, samples[0]))
    # The other inputs may vary along with the picture, in any dimension where the samples differ.
    others = (np.array([array.shape for array in arrays]) for arrays in list(zip(*samples, strict=True))[1:])
    shapes = [shape, *(np.where(np.ptp(sizes, axis=0), -1, sizes[0]).tolist() for sizes in others)]
    with warnings.catch_warnings(action="ignore"):
        model = openvino.convert_model(InBytes(graph), example_input=example, input=shapes)
    names = [node.get_friendly_name() for node in model.get_ops()]
    quantised = nncf.quantize(
        model,
        nncf.Dataset(samples),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(samples),
        ignored_scope=nncf.Scope(names=[name for name in names if not in_int8(name)], validate=False),
    )
    openvino.save_model(quantised, path)

"""Keeping activations far below half precision's limit, without changing what a network computes."""

import math
from collections.abc import Callable

import torch
from torch import Tensor, nn

from pencilcam_engines.networks.layers import Hourglass

PEAK = 128


@torch.no_grad()
def make_headroom(trunk: Hourglass, exercise: Callable[[], object]) -> None:
    """Scale down each level of `trunk` whose activations pass PEAK while `exercise` runs.

    With no normalisation, the deep levels grow into the thousands as they train. ReLU commutes with
    scaling, so a level can shrink if the convolutions that leave it grow to match.
    """
    depth = len(trunk.down)
    # Every convolution, with the levels that it reads and writes.
    links = []
    for level in range(depth):
        first, *others = _convolutions(trunk.down[level])
        links += [(first, level, level + 1), *((conv, level + 1, level + 1) for conv in others)]
        links += [(conv, level + 1, level) for conv in _convolutions(trunk.narrow[level])]
        links += [(conv, level, level) for conv in _convolutions(trunk.mix[level])]

    peaks, levels = [float(PEAK)] * (depth + 1), {conv: written for conv, _, written in links}

    def note(conv: nn.Conv2d, _: object, output: Tensor) -> None:
        peaks[levels[conv]] = max(peaks[levels[conv]], output.abs().max().item())

    hooks = [conv.register_forward_hook(note) for conv in levels]
    exercise()
    for hook in hooks:
        hook.remove()

    # Powers of two are exact. The first level is shared with the layers outside, and stays.
    scales = [1.0] + [2.0 ** -math.ceil(math.log2(peak / PEAK)) for peak in peaks[1:]]
    for conv, read, written in links:
        conv.weight.mul_(scales[written] / scales[read])
        conv.get_parameter("bias").mul_(scales[written])


def _convolutions(module: nn.Module) -> list[nn.Conv2d]:
    return [part for part in module.modules() if isinstance(part, nn.Conv2d)]

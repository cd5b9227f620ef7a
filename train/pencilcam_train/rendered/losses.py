"""How far drawn planes are from the renderer's."""

import torch
from torch import Tensor
from torch.nn import functional


def plane_losses(drawn: Tensor, direction: Tensor, truth: Tensor, weight: Tensor) -> dict[str, Tensor]:
    """`drawn` is lines and tone, `truth` the renderer's four planes in 0..1, `weight` N x 1 x H x W."""
    wanted = truth[:, :2]
    # Less than no ink is still bare paper, so overshooting there is free.
    drawn = torch.where((wanted < 0.004) & (drawn < 0), 0, drawn)
    error = (drawn - wanted) * weight
    lines, tone = (error.abs() * 0.5 + error * (drawn - wanted) * 2.5).mean(dim=(0, 2, 3))

    # Where a soft photo hides a line's exact place, those losses alone would settle for a faint smear. So
    # each small cell must also have as dark a line, and as much fine contrast, as the renderer's has.
    cell_weight = functional.avg_pool2d(weight, 4)
    peaks = functional.max_pool2d(drawn[:, :1], 4) - functional.max_pool2d(wanted[:, :1], 4)
    slopes, wanted_slopes = _slopes(drawn), _slopes(wanted)
    contrast = functional.avg_pool2d(slopes.abs() - wanted_slopes.abs(), 4)

    wanted_direction = functional.avg_pool2d(truth[:, 2:], 8) * 2 - 1
    return {
        "lines": lines * 1.2,
        "tone": tone * 1.5,
        "peaks": ((peaks.abs() * 0.25 + peaks.square()) * cell_weight).mean() * 0.8,
        "slopes": ((slopes - wanted_slopes).abs() * weight).mean() * 1.1,
        "contrast": (contrast.abs() * cell_weight).mean() * 1.1,
        "direction": ((direction - wanted_direction).square() * functional.avg_pool2d(weight, 8)).mean()
        * 0.3,
    }


def _slopes(planes: Tensor) -> Tensor:
    across = functional.pad(planes.diff(dim=3), (0, 1))
    return torch.cat([across, functional.pad(planes.diff(dim=2), (0, 0, 0, 1))], dim=1)

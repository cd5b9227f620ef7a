"""The live BFCN's losses, weighed against each other."""

from dataclasses import dataclass

import torch
from torch import Tensor

from pencilcam_train.losses import strokes
from pencilcam_train.losses.fsim import fsim
from pencilcam_train.losses.perceptual import Perceptual


@dataclass(frozen=True)
class Attempt:
    """A batch as drawn and as it should be. The slices say which kind of target each picture has."""

    fused: Tensor
    structure: Tensor
    texture: Tensor
    direction: Tensor
    hair: Tensor
    truth: Tensor
    shaded: slice
    lined: slice
    traced: slice


def stroke_losses(drawn: Tensor, truth: Tensor) -> dict[str, Tensor]:
    """For heads and scenes alike."""
    return {
        "forgiving": 4 * strokes.forgiving_loss(drawn, truth).sum(),
        "tone": 2 * strokes.tone_loss(drawn, truth).sum(),
        "direction": 2 * strokes.direction_loss(drawn, truth).sum(),
        "checker": 1.5 * strokes.checker_loss(drawn).sum(),
    }


def scene_loss(drawn: Tensor, truth: Tensor) -> Tensor:
    return sum(stroke_losses(drawn, truth).values(), 5 * (drawn - truth).abs().mean(dim=(1, 2, 3)).sum())


def head_losses(it: Attempt) -> dict[str, Tensor]:
    pixels = ((it.structure - it.truth).abs() * (1 - it.hair)).mean(dim=(1, 2, 3))
    losses = stroke_losses(it.fused, it.truth) | {
        "structure": 2.5 * pixels[it.shaded].sum()
        + 1.5 * pixels[it.lined].sum()
        + 2 * pixels[it.traced].sum(),
        "texture": 3 * strokes.texture_loss(it.texture, it.truth, it.hair).sum(),
        "flow": strokes.flow_loss(it.direction, it.truth, it.hair).sum(),
    }
    if len(lined := it.fused[it.lined]):
        losses["lines"] = 1.5 * strokes.line_loss(lined, it.truth[it.lined]).sum()
        losses["grain"] = 4 * strokes.grain_loss(lined).sum()
    if len(shaded := it.fused[it.shaded]):
        losses["ssim"] = (1 - strokes.ssim(shaded, it.truth[it.shaded])).sum()
    return losses


def portrait_losses(perceptual: Perceptual, it: Attempt) -> dict[str, Tensor]:
    """For one whole head. These cost more than all the rest."""
    # As users get it, but with a gradient on bare paper too.
    drawn = it.fused + (it.fused.clamp(0, 1) - it.fused).detach()
    shape, texture = perceptual(drawn, it.truth)
    losses = {"portrait_checker": 7 * strokes.checker_loss(drawn).sum()}
    with torch.autocast(drawn.device.type, enabled=False):
        if len(drawn[it.lined]):
            lines = 8 * strokes.line_loss(drawn, it.truth) + 10 * strokes.forgiving_loss(drawn, it.truth)
            return losses | {
                "line_shape": 8 * shape,
                "line_texture": 10 * texture,
                "portrait_lines": lines.sum(),
            }
        return losses | {
            "portrait_shape": 13 * shape,
            "portrait_texture": 25 * texture,
            "portrait_ssim": 5.5 * (1 - strokes.ssim(drawn, it.truth)).sum(),
            "portrait_fsim": 10 * (1 - fsim(1 - drawn, 1 - it.truth)).sum(),
        }

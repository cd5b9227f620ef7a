"""The live BFCN's losses, weighed against each other."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from pencilcam_train.losses import strokes
from pencilcam_train.losses.perceptual import Perceptual

# CUHK's crops, like most small portraits, show a head at 0.8 of the canvas's scale.
SMALL_SIDE = 104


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
    if len(it.fused[it.shaded]):
        small = _small(it.fused[it.shaded]), _small(it.truth[it.shaded])
        losses["ssim"] = 1.5 * (1 - strokes.ssim(*small)).sum()
        losses["edges"] = 2 * strokes.edge_loss(*small).sum()
    return losses


def perceptual_losses(perceptual: Perceptual, it: Attempt, number: int) -> dict[str, Tensor]:
    """These cost more than all the rest, so each step judges only some pictures, and some in part."""
    losses = {}
    if count := len(it.fused[it.shaded]):
        drawn, truth = (_small(ink[it.shaded][:2]) for ink in (it.fused, it.truth))
        losses["perceptual"] = 4.5 * count * perceptual(drawn, truth)
    if count := len(it.fused) - it.shaded.stop:
        some = torch.arange(number * 2, number * 2 + 2) % count + it.shaded.stop
        drawn, truth = (ink[some, :, 24:-24, 24:-24] for ink in (it.fused, it.truth))
        losses["line_perceptual"] = 4 * perceptual(drawn, truth, stages=3)
    return losses


def _small(ink: Tensor) -> Tensor:
    return functional.interpolate(ink.float(), SMALL_SIDE, mode="bicubic")

"""The live BFCN's losses, weighed against each other."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from pencilcam_train.losses import strokes
from pencilcam_train.losses.fsim import fsim
from pencilcam_train.losses.perceptual import Perceptual
from pencilcam_train.stages import Mix

# In the order of a Mix: for cropped, shaded, lined and traced heads.
WEIGHTS = {
    "forgiving": (2, 12, 50, 14),
    "tone": (0, 6, 20, 7),
    "direction": (0, 6, 20, 7),
    "checker": (10, 14, 120, 6),
    "paper": (500, 200, 60, 200),
    "structure": (1, 6, 14, 6),
    "texture": (1, 6, 28, 8),
    "flow": (2, 2, 10, 3),
    "grain": (0, 0, 40, 0),
    "lines": (0, 0, 14, 0),
    # Weighed as heavily in hair, the same loss would turn its strokes into worms.
    "face_lines": (0, 0, 30, 0),
    "ssim": (14, 6, 0, 0),
    "fsim": (95, 12, 0, 0),
    "vgg_shape": (26, 14, 24, 0),
    "vgg_texture": (110, 30, 30, 0),
    "adversarial": (0, 0.6, 1.8, 0.6),
}
LINED_JUDGED_ONE_IN = 3  # by VGG
SCENE_WEIGHTS = {"forgiving": 8, "tone": 4, "direction": 4, "checker": 3, "pixels": 10}
# The costliest losses see only this part of a crop, which is CUFS's 200 x 250 on the small canvas.
_MIDDLE = np.s_[..., 14:264, 28:228]


@dataclass(frozen=True)
class Prediction:
    """A batch of heads as drawn and as it should be."""

    fused: Tensor
    structure: Tensor
    texture: Tensor
    direction: Tensor
    hair: Tensor
    person: Tensor
    truth: Tensor


class HeadLosses:
    """Each loss, weighted and summed over a batch."""

    def __init__(self, mix: Mix, emphasis: Sequence[float], device: str) -> None:
        shares, ends = emphasis / np.maximum(mix, 1), np.cumsum(mix).tolist()
        self._weights = {
            name: torch.tensor(np.repeat(weights * shares, mix), dtype=torch.float32, device=device)
            for name, weights in WEIGHTS.items()
        }
        self._freehand, self._lined = slice(ends[1]), slice(ends[1], ends[2])
        self._judged = slice(ends[1] + mix.lined // LINED_JUDGED_ONE_IN)
        # Tracings are by no artist, and the crops' paper would give them away.
        self.exemplary = slice(ends[0], ends[2])

    def rough(self, prediction: Prediction) -> dict[str, Tensor]:
        near = strokes.on_sitter(prediction.person, prediction.truth)
        truth = prediction.truth * near
        losses = self._weighed(
            # No mask hides the room just beside a head.
            paper=(prediction.fused.relu() * (1 - near)).mean(dim=(1, 2, 3)),
            structure=((prediction.structure - truth).abs() * (1 - prediction.hair)).mean(dim=(1, 2, 3)),
            texture=strokes.texture_loss(prediction.texture, truth, prediction.hair),
            flow=strokes.flow_loss(prediction.direction, truth, prediction.hair),
            **stroke_losses(prediction.fused, truth),
        )
        if len(drawn := prediction.fused[self._lined]):
            matches = strokes.match_lines(drawn, truth[self._lined])
            losses |= self._weighed(
                self._lined,
                lines=strokes.line_loss(matches),
                face_lines=strokes.line_loss(matches * (1 - prediction.hair[self._lined])),
                grain=strokes.grain_loss(drawn),
            )
        return losses

    def fine(self, prediction: Prediction, perceptual: Perceptual) -> dict[str, Tensor]:
        """These cost more than all the rest."""
        # Or BFCN would please VGG with marks out on the paper, which the mask removes.
        drawn, truth = (
            (as_shown(prediction.fused) * strokes.within_fringe(prediction.person))[_MIDDLE],
            prediction.truth[_MIDDLE],
        )
        shape, texture = perceptual(drawn[self._judged], truth[self._judged])
        losses = self._weighed(self._judged, vgg_shape=shape, vgg_texture=texture)
        if len(drawn := drawn[self._freehand]):
            truth = truth[self._freehand]
            losses |= self._weighed(
                self._freehand,
                ssim=1 - strokes.ssim(drawn, truth),
                fsim=1 - fsim(1 - drawn, 1 - truth, softness=1),
            )
        return losses

    def adversarial(self, critic_scores: Tensor) -> dict[str, Tensor]:
        return self._weighed(adversarial=(critic_scores - 1).square().mean(dim=(1, 2, 3)))

    def _weighed(self, heads: slice = slice(None), /, **losses: Tensor) -> dict[str, Tensor]:
        return {name: (loss * self._weights[name][heads]).sum() for name, loss in losses.items()}


def as_shown(ink: Tensor) -> Tensor:
    """Clamped as users get it, but with a gradient on bare paper too."""
    return ink + (ink.clamp(0, 1) - ink).detach()


def stroke_losses(drawn: Tensor, truth: Tensor) -> dict[str, Tensor]:
    """For heads and scenes alike."""
    return {
        "forgiving": strokes.forgiving_loss(drawn, truth),
        "tone": strokes.tone_loss(drawn, truth),
        "direction": strokes.direction_loss(drawn, truth),
        "checker": strokes.checker_loss(drawn),
    }


def scene_loss(drawn: Tensor, traced: Tensor) -> Tensor:
    losses = stroke_losses(drawn, traced) | {"pixels": (drawn - traced).abs()}
    return torch.stack([SCENE_WEIGHTS[name] * loss.mean() for name, loss in losses.items()]).sum()

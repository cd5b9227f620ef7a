"""BFCN's four input planes: tone, contrast, the prior and the parsing."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.networks.layers import Enlarge

# Stands where the average sketch would, on anything that is not an aligned head.
NEUTRAL_PRIOR = -0.5


class Planes(nn.Module):
    """Every argument is N x 1 x H x W in 0..1, except `level`, which is N x 1 x 1 x 1."""

    gains: Tensor  # bring the planes to one range, which int8 needs

    def __init__(self) -> None:
        super().__init__()
        self.enlarge = Enlarge()
        self.register_buffer("gains", torch.tensor([0.8, 0.7, 2.0, 1.0]).view(1, 4, 1, 1), persistent=False)

    def head(self, grey: Tensor, level: Tensor, prior: Tensor, face: Tensor, hair: Tensor) -> Tensor:
        return torch.cat([*self._light(grey, level), prior, face - hair], dim=1) * self.gains

    def scene(self, grey: Tensor, level: Tensor) -> Tensor:
        neutral = torch.full_like(grey, NEUTRAL_PRIOR), torch.zeros_like(grey)
        return torch.cat([*self._light(grey, level), *neutral], dim=1) * self.gains

    def _light(self, grey: Tensor, level: Tensor) -> tuple[Tensor, Tensor]:
        """Tone against `level`, and local contrast. Both are logarithmic, so dim light draws like bright."""
        log_grey = torch.log(grey + 0.03)
        tone = log_grey - torch.log(level + 0.03)
        detail = log_grey - self._local_mean(log_grey)
        # The floor stops flat walls from being stretched into noise.
        contrast = detail / (self._local_mean(detail.abs()) + 0.04)
        return tone.clamp(-2.5, 1.5), contrast.clamp(-3, 3)

    def _local_mean(self, plane: Tensor) -> Tensor:
        coarse = functional.avg_pool2d(plane, 4)
        return self.enlarge(functional.avg_pool2d(coarse, 5, stride=1, padding=2, count_include_pad=False))

"""What BFCN sees of a photo: tone and contrast."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.networks.layers import Enlarge

COUNT = 8


def against(grey: Tensor, level: Tensor) -> Tensor:
    """About the logarithm of their ratio, so that dim light draws like bright; but bounded, and cheaper."""
    return (grey - level) / (grey + level + 0.06) * 2


class Planes(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.enlarge = Enlarge()

    def forward(self, grey: Tensor, level: Tensor) -> Tensor:
        """N x COUNT x H/2 x W/2, from N x 4 x H/2 x W/2 unshuffled grey and N x 1 x 1 x 1, both in 0..1."""
        detail = against(grey, self._local_mean(grey))
        # The floor stops flat walls from being stretched into noise.
        contrast = detail / (self._local_mean(detail.abs()) + 0.04)
        return torch.cat([against(grey, level), contrast.clamp(-3, 3) * 0.7], dim=1)

    def _local_mean(self, planes: Tensor) -> Tensor:
        coarse = functional.avg_pool2d(planes.mean(dim=1, keepdim=True), 2)
        return self.enlarge(functional.avg_pool2d(coarse, 5, stride=1, padding=2, count_include_pad=False))

"""BFCN's four input planes: tone, contrast, the prior and the parsing."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.networks.layers import Enlarge

# Stands where the average sketch would, on anything that is not an aligned head.
NEUTRAL_PRIOR = -1.0


class Planes(nn.Module):
    """Every argument is N x 1 x H x W in 0..1, except `level`, which is N x 1 x 1 x 1."""

    def __init__(self) -> None:
        super().__init__()
        self.enlarge = Enlarge()

    def head(self, grey: Tensor, level: Tensor, prior: Tensor, face: Tensor, hair: Tensor) -> Tensor:
        return self._joined(grey, level, prior.flatten(1) * 2, face.flatten(1) - hair.flatten(1))

    def scene(self, grey: Tensor, level: Tensor) -> Tensor:
        flat = grey.flatten(1)
        return self._joined(grey, level, torch.full_like(flat, NEUTRAL_PRIOR), torch.zeros_like(flat))

    def _joined(self, grey: Tensor, level: Tensor, prior: Tensor, parts: Tensor) -> Tensor:
        """Tone is against `level`. It and contrast are logarithmic, so dim light draws like bright.

        Planes are handled flat: OpenVINO takes a one-channel picture a pixel at a time.
        """
        log_grey = torch.log(grey.flatten(1) + 0.03)
        tone = log_grey - torch.log(level.flatten(1) + 0.03)
        detail = log_grey - self._local_mean(log_grey.view_as(grey))
        # The floor stops flat walls from being stretched into noise.
        contrast = detail / self._local_mean((detail.abs() + 0.04).view_as(grey))
        planes = [tone.clamp(-2.5, 1.5) * 0.8, contrast.clamp(-3, 3) * 0.7, prior, parts]
        return torch.cat(planes, dim=1).view(-1, len(planes), *grey.shape[2:])

    def _local_mean(self, plane: Tensor) -> Tensor:
        coarse = functional.avg_pool2d(plane, 4)
        return self.enlarge(
            functional.avg_pool2d(coarse, 5, stride=1, padding=2, count_include_pad=False)
        ).flatten(1)

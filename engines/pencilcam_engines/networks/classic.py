"""P-Net and BFCN as Zhang et al. publish them. docs/papers.md lists what the paper leaves open.

Photos are N x 3 x H x W, BGR in 0..1. Drawings are ink: 0 is white and 1 is black.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.crop import FIELD_SHAPE

PARSER_INPUT, PARSER_OUTPUT = (200, 156), (100, 78)
# What the unpadded convolutions take off each side.
MARGIN = 6


class LocalResponseNorm(nn.Module):
    """`nn.LocalResponseNorm` as a convolution. Its own 3D pooling is many times slower."""

    SIZE, ALPHA, BETA = 5, 0.1, 0.75
    window: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        near = (torch.arange(width)[:, None] - torch.arange(width)).abs() <= self.SIZE // 2
        self.register_buffer("window", near[..., None, None] * (self.ALPHA / self.SIZE), persistent=False)

    def forward(self, features: Tensor) -> Tensor:
        root = (1 + functional.conv2d(features * features, self.window)).sqrt()
        return features / (root * root.sqrt())


class ClassicPNet(nn.Module):
    prior: Tensor  # the average parsing map

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("prior", torch.zeros(1, 3, *PARSER_INPUT))
        self.layers = nn.Sequential(
            *_pooled(6, 16, nn.MaxPool2d(2)),
            *_pooled(16, 32, nn.MaxPool2d(2)),
            *_pooled(32, 32, nn.MaxPool2d(3, stride=1, padding=1)),
            *_padded(32, 32, dilation=2),
            *_padded(32, 32, dilation=4),
            *_padded(32, 32, dilation=6),
            *_padded(32, 16),
            nn.Upsample(scale_factor=2),
            nn.Conv2d(16, 3, 3, padding=1),
        )

    def forward(self, photo: Tensor) -> Tensor:
        """Logits at PARSER_OUTPUT, from a photo at PARSER_INPUT."""
        return self.layers(_stacked(photo, self.prior.expand_as(photo)))


class ClassicBFCN(nn.Module):
    prior: Tensor  # the average sketch

    def __init__(self, unshared: bool = False) -> None:
        super().__init__()
        self.register_buffer("prior", torch.zeros(1, 1, *FIELD_SHAPE))
        self.trunks = nn.ModuleList(
            nn.Sequential(*_unpadded(4, 32, 5), *_unpadded(32, 16, 5), *_unpadded(16, 32, 1))
            for _ in range(2 if unshared else 1)
        )
        self.structure_branch, self.texture_branch = (
            nn.Sequential(*_unpadded(32, 16, 1), *_unpadded(16, 16, 3), nn.Conv2d(16, 1, 3)) for _ in range(2)
        )

    def forward(self, photo: Tensor, prior: Tensor) -> tuple[Tensor, Tensor]:
        """The structural and textural inks, MARGIN smaller on every side."""
        planes = _stacked(photo, prior)
        features = [trunk(planes) for trunk in self.trunks]
        return self.structure_branch(features[0]), self.texture_branch(features[-1])

    def structure(self, photo: Tensor, prior: Tensor) -> Tensor:
        return self.structure_branch(self.trunks[0](_stacked(photo, prior)))

    def texture(self, photo: Tensor, prior: Tensor) -> Tensor:
        return self.texture_branch(self.trunks[-1](_stacked(photo, prior)))


def _stacked(photo: Tensor, prior: Tensor) -> Tensor:
    return torch.cat([photo, prior], dim=1).contiguous(memory_format=torch.channels_last) * 2 - 1


def _unpadded(inputs: int, outputs: int, kernel: int) -> tuple[nn.Module, ...]:
    return _rectified(nn.Conv2d(inputs, outputs, kernel))


def _padded(inputs: int, outputs: int, dilation: int = 1) -> tuple[nn.Module, ...]:
    return _rectified(nn.Conv2d(inputs, outputs, 3, padding=dilation, dilation=dilation))


def _pooled(inputs: int, outputs: int, pooling: nn.Module) -> tuple[nn.Module, ...]:
    return *_padded(inputs, outputs), pooling, LocalResponseNorm(outputs)


def _rectified(convolution: nn.Conv2d) -> tuple[nn.Module, ...]:
    nn.init.kaiming_normal_(convolution.weight, nonlinearity="relu")
    return convolution, nn.ReLU(inplace=True)

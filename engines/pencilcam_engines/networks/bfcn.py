"""The live BFCN: a shared trunk, a structure branch, a texture branch and their soft fusion.

Drawings are ink: 0 is bare paper and 1 is black.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH
from pencilcam_engines.networks.hatching import Hatching
from pencilcam_engines.networks.layers import Hourglass, conv_relu
from pencilcam_engines.networks.planes import Planes

WIDTHS = (32, 48, 64, 96)
BRANCH_WIDTH = 16


def fuse(structure: Tensor, texture: Tensor, hair: Tensor) -> Tensor:
    """Soft fusion, equation 11 of the paper."""
    return structure + hair * (texture - structure)


class Branch(nn.Module):
    """Half-size features to `outputs` planes, with the style as a bias."""

    def __init__(self, style_count: int, outputs: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(WIDTHS[0], BRANCH_WIDTH, 3, padding=1)
        self.style = nn.Linear(style_count, BRANCH_WIDTH)
        self.second = conv_relu(BRANCH_WIDTH, BRANCH_WIDTH)
        self.last = nn.Conv2d(BRANCH_WIDTH, outputs, 3, padding=1)

    def forward(self, features: Tensor, style: Tensor) -> Tensor:
        features = functional.relu(self.first(features) + self.style(style)[..., None, None])
        return self.last(self.second(features))


class BFCN(nn.Module):
    priors: Tensor  # each style's average sketch

    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.register_buffer("priors", torch.zeros(style_count, HEAD_HEIGHT, HEAD_WIDTH))
        self.planes = Planes()
        self.stem = conv_relu(4, WIDTHS[0], kernel=4, stride=2)
        self.trunk = Hourglass(WIDTHS, blocks=(1, 2, 2))
        self.style = nn.ModuleList(nn.Linear(style_count, width) for width in WIDTHS[:-1])
        self.structure_branch = Branch(style_count, 4)
        self.texture_branch = Branch(style_count, 7)
        self.hatching = Hatching(style_count)

    def prior(self, style: Tensor) -> Tensor:
        """The average sketch, N x 1 x H x W, for one-hot styles, N x styles."""
        return (style @ self.priors.flatten(1)).view(-1, 1, HEAD_HEIGHT, HEAD_WIDTH)

    def features(self, planes: Tensor, style: Tensor) -> Tensor:
        return self.trunk(self.stem(planes), [bias(style)[..., None, None] for bias in self.style])

    def structure(self, features: Tensor, style: Tensor) -> Tensor:
        return functional.pixel_shuffle(_ink(self.structure_branch(features, style).to(style.dtype)), 2)

    def texture(self, features: Tensor, style: Tensor) -> tuple[Tensor, Tensor]:
        """Hair, as a base drawing with strokes over it; and the strokes' direction, for training."""
        base, pressure, direction = (
            self.texture_branch(features, style).to(style.dtype).split((4, 1, 2), dim=1)
        )
        direction = functional.avg_pool2d(direction, (7, 1), stride=1, padding=(3, 0))
        direction = functional.avg_pool2d(direction, (1, 7), stride=1, padding=(0, 3))
        strokes = self.hatching(direction.detach(), style) * torch.sigmoid(pressure - 1) * 3
        return functional.pixel_shuffle(_ink(base + strokes), 2), direction


def _ink(logits: Tensor) -> Tensor:
    # Overshooting a little lets bare paper be reached exactly; callers clamp.
    return torch.sigmoid(logits - 2) * 1.08 - 0.04

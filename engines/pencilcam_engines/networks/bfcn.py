"""The live BFCN: a shared trunk, a structure branch, a texture branch and their soft fusion.

Drawings are ink: 0 is bare paper and 1 is black. Photos and drawings are handled unshuffled, as
N x 4 x H/2 x W/2, because processors are slow on one large plane.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.canvas import HAIR
from pencilcam_engines.networks import planes
from pencilcam_engines.networks.hatching import Hatching
from pencilcam_engines.networks.layers import (
    Enlarge,
    Hourglass,
    Residual,
    StyleBias,
    conv_relu,
    doubled,
    to_ink,
)
from pencilcam_engines.networks.pnet import OUTPUT_SHAPE
from pencilcam_engines.networks.scene_net import SceneNet

FINE, WIDTHS = 16, (32, 64, 96)  # channels at half size; then at a quarter and below


def fuse(structure: Tensor, texture: Tensor, hair: Tensor) -> Tensor:
    """Soft fusion, equation 11 of the paper."""
    return structure + hair * (texture - structure)


class Branches(nn.Module):
    """Structure and texture. They share their convolutions, as four outputs cost a CPU as much as sixteen."""

    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(FINE, FINE, 3, padding=1)
        self.style = StyleBias(style_count, FINE)
        self.last = nn.Conv2d(FINE, 8, 3, padding=1)

    def forward(self, features: Tensor, style: Tensor) -> Tensor:
        """Logits, 2 x N x 4 x H/2 x W/2."""
        logits = self.last(functional.relu(self.first(features) + self.style(style))).to(style.dtype)
        return logits.unflatten(1, (2, 4)).transpose(0, 1)


class Trunk(nn.Module):
    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.stem = conv_relu(planes.COUNT, FINE)
        self.down = conv_relu(FINE, WIDTHS[0], stride=2, norm=True)
        self.context = nn.Conv2d(5, WIDTHS[0], 3, padding=1)
        self.block = Residual(WIDTHS[0], norm=True)
        self.hourglass = Hourglass(WIDTHS, blocks=(1, 3), norm=True)
        self.mix = conv_relu(WIDTHS[0], WIDTHS[0], norm=True)
        self.narrow = nn.Conv2d(WIDTHS[0], FINE, 1)
        self.join = conv_relu(FINE, FINE)
        self.style = nn.ModuleList(StyleBias(style_count, width) for width in (FINE, *WIDTHS[:-1]))

    def forward(self, seen: Tensor, context: Tensor, style: Tensor) -> tuple[Tensor, Tensor]:
        """Features at half and at quarter size. `context` is the prior and the parsing, at quarter size."""
        fine, (fine_bias, *biases) = self.stem(seen), (bias(style) for bias in self.style)
        coarse = self.mix(self.hourglass(self.block(self.context(context) + self.down(fine)), biases))
        return self.join(doubled(self.narrow(coarse) + fine_bias, fine)), coarse


class BFCN(nn.Module):
    priors: Tensor  # each style's average sketch

    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.register_buffer("priors", torch.zeros(style_count, *OUTPUT_SHAPE))
        self.planes, self.enlarge = planes.Planes(), Enlarge()
        self.trunk = Trunk(style_count)
        self.branches = Branches(style_count)
        self.flow = nn.Conv2d(WIDTHS[0], 3, 1)
        self.hatching = Hatching(style_count)
        self.scene = SceneNet(style_count)

    def prior(self, style: Tensor, shape: Sequence[int]) -> Tensor:
        """N x 2 x `shape`, a quarter of a canvas: the average sketch, and 1 if that is the small canvas."""
        priors = functional.interpolate(self.priors[None], tuple(shape), mode="bilinear")
        sketch = (style[..., None, None] * priors).sum(dim=1, keepdim=True)
        return functional.pad(sketch * 2, (0, 0, 0, 0, 0, 1), value=float(shape[0] < OUTPUT_SHAPE[0]))

    def alone(self, index: int) -> "BFCN":
        """A copy that has only one of the styles."""
        state, one = self.state_dict(), slice(index, index + 1)
        for name, module in self.named_modules():
            if isinstance(module, StyleBias):
                state[f"{name}.weight"] = module.weight[:, one]
        copy = BFCN(1)
        copy.load_state_dict(
            state | {"priors": self.priors[one], "hatching.sheets": self.hatching.sheets[one]}
        )
        return copy

    def forward(
        self, grey: Tensor, level: Tensor, prior: Tensor, parsing: Tensor, style: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The fused, structure and texture inks; and the hair strokes' direction, for training."""
        fine, coarse = self.trunk(self.planes(grey, level), torch.cat([prior, parsing], dim=1), style)
        # Hair is a base drawing with strokes over it.
        flow = functional.avg_pool2d(self.flow(coarse).to(style.dtype), (7, 1), stride=1, padding=(3, 0))
        flow = functional.avg_pool2d(flow, (1, 7), stride=1, padding=(0, 3))
        # Given the choice, training lets the pressure fall to nothing, and hair comes out as worms.
        direction, pressure = flow[:, :2], 1 + torch.sigmoid(flow[:, 2:] - 2) * 2
        strokes = self.hatching(direction.detach(), pressure, style)
        structure, texture = self.branches(fine, style)
        structure, texture = to_ink(structure), to_ink(texture + strokes)
        return (
            fuse(structure, texture, self.enlarge(parsing[:, HAIR : HAIR + 1])),
            structure,
            texture,
            direction,
        )

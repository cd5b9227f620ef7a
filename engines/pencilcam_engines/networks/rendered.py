"""P-Net, BFCN and the scene network of the styles that are learnt from a renderer.

They give planes, not ink: lines, tone and the strokes' direction. One set of weights serves every medium
and every canvas. Full-size planes are packed as `packing.py` describes, with the channels first.
"""

import torch
from torch import Tensor, nn

from pencilcam_engines.canvas import HAIR
from pencilcam_engines.networks.bfcn import fuse
from pencilcam_engines.networks.layers import Enlarge, Hourglass, Residual, conv_relu, doubled
from pencilcam_engines.networks.planes import against
from pencilcam_engines.networks.pnet import OUTPUT_SHAPE

CLASSES = 4  # background, skin, hair and clothes
PACKED = 8
FINE, MIDDLE, COARSE = 16, 32, 48  # channels at a half, a quarter and an eighth of the size


class RenderedPNet(nn.Module):
    """Also judges the complexion: the grey that the skin would have in good light."""

    prior: Tensor  # the average parsing map

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("prior", torch.zeros(1, CLASSES, *OUTPUT_SHAPE))
        self.stem = conv_relu(3, 16, kernel=4, stride=2, norm=True)
        self.prior_stem = nn.Conv2d(CLASSES, 16, 1)
        self.trunk = Hourglass((16, 32, 48, 64, 80), blocks=(0, 1, 1, 1), norm=True)
        self.classify = nn.Conv2d(16, CLASSES + 1, 3, padding=1)

    def forward(self, photo: Tensor, level: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of OUTPUT_SHAPE and N x 1 x 1 x 1 complexions, from BGR of INPUT_SHAPE in 0..1."""
        features = self.stem(against(photo, level)) + self.prior_stem(self.prior)
        logits, votes = self.classify(self.trunk(features)).to(level.dtype).split(CLASSES, dim=1)
        rows, columns = OUTPUT_SHAPE
        face = votes[..., rows * 2 // 5 : rows * 3 // 5, columns * 2 // 5 : columns * 3 // 5]
        return logits, face.mean(dim=(2, 3), keepdim=True) * 0.2 + 0.55


class Trunk(nn.Module):
    """A U-Net that takes in `context`, which is already coarse, at an eighth of the size."""

    def __init__(self, context_count: int, middle: nn.Module, coarse: nn.Module) -> None:
        super().__init__()
        self.stem = conv_relu(PACKED, FINE)
        self.down = nn.Sequential(conv_relu(FINE, MIDDLE, stride=2, norm=True), middle)
        self.down_again = conv_relu(MIDDLE, COARSE, stride=2, norm=True)
        self.context = nn.Conv2d(context_count, COARSE, 3, padding=1)
        self.coarse = coarse
        self.direction = nn.Conv2d(COARSE, 2, 1)
        self.to_middle, self.to_fine = Expand(COARSE, MIDDLE), Expand(MIDDLE, FINE)

    def forward(self, light: Tensor, context: Tensor) -> tuple[Tensor, Tensor]:
        """Features at half size, and the strokes' direction at an eighth. `light` is packed, 0..255."""
        fine = self.stem(light / 64 - 2)
        middle = self.down(fine)
        coarse = self.coarse(self.down_again(middle) + self.context(context))
        return self.to_fine(self.to_middle(coarse, middle), fine), self.direction(coarse).to(context.dtype)


class Expand(nn.Module):
    """Doubles coarse features and joins them to finer ones."""

    def __init__(self, coarse: int, fine: int) -> None:
        super().__init__()
        self.narrow = nn.Conv2d(coarse, fine, 1)
        self.mix = conv_relu(fine, fine, norm=fine > FINE)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.mix(doubled(self.narrow(coarse), fine))


class RenderedBFCN(nn.Module):
    prior: Tensor  # the average drawing: its lines and its tone

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("prior", torch.zeros(1, 2, *OUTPUT_SHAPE))
        coarse = nn.Sequential(
            Hourglass((COARSE, 64), blocks=(2,), norm=True), conv_relu(COARSE, COARSE, norm=True)
        )
        self.trunk = Trunk(CLASSES + 7, conv_relu(MIDDLE, MIDDLE, norm=True), coarse)
        self.enlarge = Enlarge()
        self.branches = nn.ModuleList(_branch() for _ in ("structure", "texture"))

    def context(self, colour: Tensor, level: Tensor, parsing: Tensor, prior: Tensor, facts: Tensor) -> Tensor:
        """The planes share one size. `facts` is N x 2 x 1 x 1: the complexion, and the `canvas_scale`."""
        facts = (facts - 0.5).expand(-1, -1, *parsing.shape[2:]) * 3
        return torch.cat([parsing, prior * 3, against(colour, level), facts], dim=1)

    def forward(self, light: Tensor, context: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Fused, structure and texture planes, packed; and the direction."""
        features, direction = self.trunk(light, context)
        structure, texture = (branch(features).to(context.dtype) for branch in self.branches)
        hair = self.enlarge(self.enlarge(context[:, HAIR : HAIR + 1]))
        return fuse(structure, texture, hair), structure, texture, direction


class RenderedSceneNet(nn.Module):
    """Bodies and rooms. It is told where the people are, and outlines them."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = Trunk(2, nn.Identity(), Residual(COARSE, norm=True))
        self.branches = _branch()

    def forward(self, light: Tensor, level: Tensor, people: Tensor) -> tuple[Tensor, Tensor]:
        """Planes and direction, as BFCN gives them. `people` is a mask at an eighth of the size."""
        context = torch.cat([people * 2 - 1, (level * 4 - 2).expand_as(people)], dim=1)
        features, direction = self.trunk(light, context)
        return self.branches(features).to(level.dtype), direction


def _branch() -> nn.Conv2d:
    """Its outputs are not squashed, so it starts from nearly bare paper."""
    conv = nn.Conv2d(FINE, PACKED, 1)
    nn.init.normal_(conv.weight, std=0.005)
    nn.init.constant_(conv.get_parameter("bias"), 0.05)
    return conv

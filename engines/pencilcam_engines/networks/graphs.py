"""The two graphs that a back end runs: grey levels in and out, the style an input."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.canvas import FACE, HAIR
from pencilcam_engines.networks.bfcn import BFCN, fuse
from pencilcam_engines.networks.pnet import PNet


class HeadGraph(nn.Module):
    """P-Net, BFCN and soft fusion on one aligned head."""

    def __init__(self, pnet: PNet, bfcn: BFCN) -> None:
        super().__init__()
        self.pnet, self.bfcn = pnet, bfcn

    def forward(self, photo: Tensor, level: Tensor, style: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """From 1 x H x W x 3 BGR: the fused, structure and texture inks, and the quarter-size parsing."""
        colour = photo.permute(0, 3, 1, 2) / 255
        grey = 0.114 * colour[:, 0:1] + 0.587 * colour[:, 1:2] + 0.299 * colour[:, 2:3]
        coarse = parse(self.pnet, colour, level)
        face, hair = (self.bfcn.planes.enlarge(coarse[:, part : part + 1]) for part in (FACE, HAIR))
        features = self.bfcn.features(
            self.bfcn.planes.head(grey, level, self.bfcn.prior(style), face, hair), style
        )
        structure = self.bfcn.structure(features, style)
        texture, _ = self.bfcn.texture(features, style)
        fused = fuse(structure, texture, hair)
        return _levels(fused), _levels(structure), _levels(texture), _levels(coarse)


class SceneGraph(nn.Module):
    """Bodies and rooms: no parsing, a neutral prior, and the structure branch alone."""

    def __init__(self, bfcn: BFCN) -> None:
        super().__init__()
        self.bfcn = bfcn

    def forward(self, grey: Tensor, level: Tensor, style: Tensor) -> tuple[Tensor]:
        """From 1 x 1 x H x W grey: its ink."""
        features = self.bfcn.features(self.bfcn.planes.scene(grey / 255, level), style)
        return (_levels(self.bfcn.structure(features, style)),)


class InBytes(nn.Module):
    """A graph that works in `dtype`, with uint8 pictures in and out."""

    def __init__(self, graph: nn.Module, dtype: torch.dtype = torch.float32) -> None:
        super().__init__()
        self.inner, self.dtype = graph, dtype

    def forward(self, picture: Tensor, level: Tensor, style: Tensor) -> tuple[Tensor, ...]:
        outputs = self.inner(picture.to(self.dtype), level.to(self.dtype), style.to(self.dtype))
        return tuple(output.to(torch.uint8) for output in outputs)


def parse(pnet: PNet, colour: Tensor, level: Tensor) -> Tensor:
    return pnet(functional.avg_pool2d(colour, 2), level).softmax(dim=1)


def _levels(planes: Tensor) -> Tensor:
    return (planes.flatten(1) * 255 + 0.5).clamp(0, 255).view_as(planes)

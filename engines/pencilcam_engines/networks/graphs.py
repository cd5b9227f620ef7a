"""The two graphs that a back end runs: grey levels in and out, the style an input."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.canvas import HEAD_HEIGHT
from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_engines.networks.pnet import PNet

GREY_OF_BGR = (0.114, 0.587, 0.299)


class HeadGraph(nn.Module):
    """P-Net, BFCN and soft fusion on one aligned head. The small canvas may have a BFCN of its own."""

    halving: Tensor

    def __init__(self, pnet: PNet, bfcn: BFCN, small: BFCN | None = None) -> None:
        super().__init__()
        self.pnet, self.bfcn, self.small = pnet, bfcn, small
        # Convolutions give the unshuffled grey and the half-size colours, far faster than slicing does.
        grey = torch.eye(4).view(4, 1, 2, 2) * torch.tensor(GREY_OF_BGR).view(1, 3, 1, 1)
        colours = torch.eye(3).view(3, 3, 1, 1).expand(3, 3, 2, 2) / 4
        self.register_buffer("halving", torch.cat([grey, colours]) / 255, persistent=False)

    def forward(self, photo: Tensor, level: Tensor, style: Tensor) -> tuple[Tensor, ...]:
        """From 1 x H x W x 3 BGR: the fused, structure and texture inks, unshuffled; and the parsing."""
        planes = photo.permute(0, 3, 1, 2)
        grey, colours = (functional.conv2d(planes, kernels, stride=2) for kernels in self.halving.split(4))
        parsing = self.pnet(colours, level).softmax(dim=1)
        bfcn = self.small if self.small and photo.shape[1] < HEAD_HEIGHT else self.bfcn
        fused, structure, texture, _ = bfcn(grey, level, bfcn.prior(style, parsing.shape[2:]), parsing, style)
        return tuple(map(to_levels, (fused, structure, texture, parsing)))


class SceneGraph(nn.Module):
    """Bodies and rooms."""

    def __init__(self, bfcn: BFCN) -> None:
        super().__init__()
        self.scene = bfcn.scene

    def forward(self, grey: Tensor, level: Tensor, style: Tensor) -> tuple[Tensor]:
        """From 1 x 1 x H x W grey: its ink, unshuffled."""
        ink = self.scene(functional.pixel_unshuffle(grey, 2) / 255, level, style)
        return (to_levels(ink),)


class InBytes(nn.Module):
    """A graph that works in `dtype`, with uint8 pictures in and out."""

    def __init__(self, graph: nn.Module, dtype: torch.dtype = torch.float32) -> None:
        super().__init__()
        self.inner, self.dtype = graph, dtype

    def forward(self, picture: Tensor, *others: Tensor) -> tuple[Tensor, ...]:
        outputs = self.inner(*(tensor.to(self.dtype) for tensor in (picture, *others)))
        return tuple(output.to(torch.uint8) for output in outputs)


def parse(pnet: PNet, colour: Tensor, level: Tensor) -> Tensor:
    return pnet(functional.avg_pool2d(colour, 2), level).softmax(dim=1)


def to_levels(planes: Tensor) -> Tensor:
    return (planes * 255 + 0.5).clamp(0, 255)

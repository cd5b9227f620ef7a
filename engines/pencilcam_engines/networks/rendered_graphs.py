"""The two graphs that a back end runs for the styles that are learnt from a renderer.

Pictures go in and out with their channels last, as OpenCV holds them and as the CPU computes on them.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.networks.graphs import to_levels
from pencilcam_engines.networks.rendered import RenderedBFCN, RenderedPNet, RenderedSceneNet


class RenderedHeadGraph(nn.Module):
    """P-Net, BFCN and soft fusion on one aligned head. The scene network is saved with them."""

    def __init__(self) -> None:
        super().__init__()
        self.pnet, self.bfcn, self.scene = RenderedPNet(), RenderedBFCN(), RenderedSceneNet()

    def forward(
        self, light: Tensor, level: Tensor, colour: Tensor, places: Tensor, scale: Tensor
    ) -> tuple[Tensor, ...]:
        """The fused, structure and texture planes, packed; the parsing; and the strokes' direction.

        `light` is the `packed_light` of all or part of a canvas, and `colour` the whole canvas in BGR, at
        P-Net's INPUT_SHAPE. `places` is where each 8 x 8 block of `light` lies on the canvas, from -1 to 1.
        """
        light, colour = light.permute(0, 3, 1, 2), colour.permute(0, 3, 1, 2) / 255
        logits, complexion = self.pnet(colour, level)
        parsing, facts = logits.softmax(dim=1), torch.cat([complexion, scale], dim=1)
        context = self.bfcn.context(functional.avg_pool2d(colour, 2), level, parsing, self.bfcn.prior, facts)
        context = functional.grid_sample(context, places, padding_mode="border", align_corners=False)
        *planes, direction = self.bfcn(light, context)
        return *map(_picture, planes), to_levels(parsing), _picture(_about_half(direction))


class RenderedSceneGraph(nn.Module):
    def __init__(self, scene: RenderedSceneNet) -> None:
        super().__init__()
        self.scene = scene

    def forward(self, light: Tensor, level: Tensor, people: Tensor) -> tuple[Tensor, Tensor]:
        """Packed planes and their direction, from `packed_light` and a 1 x 1 x H/8 x W/8 mask."""
        planes, direction = self.scene(light.permute(0, 3, 1, 2), level, people / 255)
        return _picture(planes), _picture(_about_half(direction))


def _picture(planes: Tensor) -> Tensor:
    return to_levels(planes).permute(0, 2, 3, 1)


def _about_half(direction: Tensor) -> Tensor:
    return (direction * 127 + 128) / 255

"""Long strokes that follow the hair.

Left to invent strokes from flat dark hair, a small network makes a grain that boils with sensor noise.
So it gives only a direction and a pressure, and the strokes come from fixed sheets.
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

DIRECTIONS = 12
SHEET_SHAPE = (100, 80)  # repeats seamlessly, four times each way on the head canvas


class Hatching(nn.Module):
    sheets: Tensor  # parallel strokes, for each style and direction
    axes: Tensor

    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.register_buffer("sheets", torch.zeros(style_count, DIRECTIONS, *SHEET_SHAPE))
        angles = torch.arange(DIRECTIONS) * 2 * math.pi / DIRECTIONS
        axes = torch.stack([angles.cos(), angles.sin()], dim=1)[..., None, None]
        self.register_buffer("axes", axes, persistent=False)

    def forward(self, direction: Tensor, style: Tensor) -> Tensor:
        """Strokes as N x 4 x H/2 x W/2, ready for a pixel shuffle.

        `direction`, N x 2 x H/2 x W/2, holds the cosine and sine of twice the angle across the strokes,
        at any length. Doubling makes opposite angles one.
        """
        count, _, height, width = direction.shape
        unit = direction * (direction.square().sum(dim=1, keepdim=True) + 1e-4).rsqrt()
        # Only the two nearest sheets show, so strokes never cross.
        edge = math.cos(2 * math.pi / DIRECTIONS * 0.85)
        weights = functional.relu(functional.conv2d(unit, self.axes) - edge) / (1 - edge)
        sheets = style @ functional.pixel_unshuffle(self.sheets, 2).flatten(1)
        rows, columns = SHEET_SHAPE[0] // 2, SHEET_SHAPE[1] // 2
        across = sheets.view(count * DIRECTIONS, 4, rows, columns)
        tiled = across.repeat(1, 1, -(-height // rows), -(-width // columns))[..., :height, :width]
        strokes = weights.reshape(count * DIRECTIONS, 1, height, width) * tiled
        return strokes.view(count, DIRECTIONS, 4, -1).sum(dim=1).view(count, 4, height, width)

"""Long strokes that follow the hair.

Left to invent strokes from flat dark hair, a small network makes a grain that boils with sensor noise.
So it gives only a direction and a pressure, and the strokes come from fixed sheets.
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

DIRECTIONS = 12
SHEET_SHAPE = (80, 64)  # repeats seamlessly, and a whole number of times on either head canvas


class Hatching(nn.Module):
    sheets: Tensor  # parallel strokes, for each style and direction
    axes: Tensor

    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.register_buffer("sheets", torch.zeros(style_count, DIRECTIONS, *SHEET_SHAPE))
        angles = torch.arange(DIRECTIONS) * 2 * math.pi / DIRECTIONS
        axes = torch.stack([angles.cos(), angles.sin()], dim=1)[..., None, None]
        self.register_buffer("axes", axes, persistent=False)

    def forward(self, direction: Tensor, pressure: Tensor, style: Tensor) -> Tensor:
        """Strokes as N x 4 x H/2 x W/2, ready for a pixel shuffle. The arguments are at quarter size.

        `direction` holds the cosine and sine of twice the angle across the strokes, at any length.
        Doubling makes opposite angles one.
        """
        count, _, height, width = direction.shape
        unit = direction * (direction.square().sum(dim=1, keepdim=True) + 1e-4).rsqrt()
        # Only the two nearest sheets show, so strokes never cross.
        edge = math.cos(2 * math.pi / DIRECTIONS * 0.85)
        weights = functional.relu(functional.conv2d(unit, self.axes) - edge) / (1 - edge) * pressure

        # One small product for each 4 x 4 cell of a sheet serves all of its repeats.
        rows, columns = SHEET_SHAPE[0] // 4, SHEET_SHAPE[1] // 4
        down, across = -(-height // rows), -(-width // columns)
        weights = functional.pad(weights, (0, across * columns - width, 0, down * rows - height))
        weights = weights.reshape(count, DIRECTIONS, down, rows, across, columns).permute(0, 3, 5, 2, 4, 1)
        cells = self.sheets.view(-1, DIRECTIONS, rows, 2, 2, columns, 2, 2).permute(0, 2, 5, 1, 4, 7, 3, 6)
        cells = (style @ cells.flatten(1)).view(-1, DIRECTIONS, 16)
        strokes = weights.reshape(-1, down * across, DIRECTIONS) @ cells
        strokes = strokes.view(count, rows, columns, down, across, 4, 2, 2).permute(0, 5, 3, 1, 6, 4, 2, 7)
        return strokes.reshape(count, 4, down * rows * 2, -1)[..., : height * 2, : width * 2]

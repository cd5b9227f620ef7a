"""Building blocks shared by P-Net and BFCN. All are plain convolutions, which quantise well."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional


def conv_relu(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, padding=(kernel - 1) // 2)
    nn.init.kaiming_normal_(conv.weight, nonlinearity="relu")
    nn.init.zeros_(conv.get_parameter("bias"))
    return nn.Sequential(conv, nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = conv_relu(width, width)
        self.second = nn.Conv2d(width, width, 3, padding=1)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(self.second(self.first(features)) + features)


class Hourglass(nn.Module):
    """A U-Net with additive skips. It halves the size once for each width after the first."""

    def __init__(self, widths: Sequence[int], blocks: Sequence[int]) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            nn.Sequential(conv_relu(fine, coarse, stride=2), *(Residual(coarse) for _ in range(count)))
            for (fine, coarse), count in zip(pairwise(widths), blocks, strict=True)
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairwise(widths))
        self.mix = nn.ModuleList([nn.Identity(), *(conv_relu(width, width) for width in widths[1:-1])])

    def forward(self, features: Tensor, biases: Sequence[Tensor] = ()) -> Tensor:
        """`biases`, finest level first, are added on the way up."""
        skips = []
        for down in self.down:
            skips.append(features)
            features = down(features)
        for level, skip in reversed(list(enumerate(skips))):
            features = self.narrow[level](features)
            if biases:
                features = features + biases[level]
            features = self.mix[level](functional.interpolate(features, size=skip.shape[2:]) + skip)
        return features


class Enlarge(nn.Module):
    """Bilinear enlargement of one plane by 4. OpenVINO runs it far faster as a convolution."""

    kernel: Tensor

    def __init__(self) -> None:
        super().__init__()
        taps = torch.tensor([[3, 5, 0], [1, 7, 0], [0, 7, 1], [0, 5, 3]]) / 8
        kernel = (taps[:, None, :, None] * taps[None, :, None, :]).view(16, 1, 3, 3)
        self.register_buffer("kernel", kernel, persistent=False)

    def forward(self, plane: Tensor) -> Tensor:
        return functional.pixel_shuffle(
            functional.conv2d(functional.pad(plane, (1,) * 4, "replicate"), self.kernel), 4
        )

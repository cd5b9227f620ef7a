"""Building blocks shared by P-Net and BFCN. All are plain convolutions, which quantise well."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional


def conv_relu(
    inputs: int, outputs: int, kernel: int = 3, stride: int = 1, norm: bool = False
) -> nn.Sequential:
    """Every back end folds `norm` into the convolution. Without it, deep levels outgrow FP16 and int8."""
    conv = nn.Conv2d(inputs, outputs, kernel, stride, padding=(kernel - 1) // 2)
    nn.init.kaiming_normal_(conv.weight, nonlinearity="relu")
    nn.init.zeros_(conv.get_parameter("bias"))
    return nn.Sequential(conv, *[nn.BatchNorm2d(outputs)] * norm, nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int, norm: bool = False) -> None:
        super().__init__()
        self.first = conv_relu(width, width, norm=norm)
        self.second = nn.Conv2d(width, width, 3, padding=1)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(self.second(self.first(features)) + features)


class Hourglass(nn.Module):
    """A U-Net with additive skips. It halves the size once for each width after the first."""

    def __init__(self, widths: Sequence[int], blocks: Sequence[int], norm: bool = False) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            nn.Sequential(
                conv_relu(fine, coarse, stride=2, norm=norm), *(Residual(coarse, norm) for _ in range(count))
            )
            for (fine, coarse), count in zip(pairwise(widths), blocks, strict=True)
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairwise(widths))
        self.mix = nn.ModuleList(
            [nn.Identity(), *(conv_relu(width, width, norm=norm) for width in widths[1:-1])]
        )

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
            features = self.mix[level](doubled(features, skip))
        return features


def doubled(coarse: Tensor, skip: Tensor) -> Tensor:
    return functional.interpolate(coarse, size=skip.shape[2:]) + skip


def to_ink(logits: Tensor) -> Tensor:
    # Overshooting a little lets bare paper be reached exactly; callers clamp.
    return torch.sigmoid(logits - 2) * 1.08 - 0.04


class StyleBias(nn.Linear):
    def forward(self, style: Tensor) -> Tensor:
        """N x C x 1 x 1, from one-hot styles."""
        return super().forward(style)[..., None, None]


class Enlarge(nn.Module):
    """Bilinear doubling of one plane. OpenVINO runs it far faster as a convolution."""

    kernel: Tensor

    def __init__(self) -> None:
        super().__init__()
        taps = torch.tensor([[1, 3, 0], [0, 3, 1]]) / 4
        kernel = (taps[:, None, :, None] * taps[None, :, None, :]).view(4, 1, 3, 3)
        self.register_buffer("kernel", kernel, persistent=False)

    def forward(self, plane: Tensor) -> Tensor:
        return functional.pixel_shuffle(
            functional.conv2d(functional.pad(plane, (1,) * 4, "replicate"), self.kernel), 2
        )

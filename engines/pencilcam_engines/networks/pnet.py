"""P-Net: background, face and hair for an aligned head."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH
from pencilcam_engines.networks.layers import Hourglass, conv_relu

INPUT_SHAPE = (HEAD_HEIGHT // 2, HEAD_WIDTH // 2)
OUTPUT_SHAPE = (HEAD_HEIGHT // 4, HEAD_WIDTH // 4)


class PNet(nn.Module):
    prior: Tensor  # the average parsing map

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("prior", torch.zeros(1, 3, *OUTPUT_SHAPE))
        self.stem = conv_relu(3, 16, kernel=4, stride=2)
        self.prior_stem = nn.Conv2d(3, 16, 1)
        self.trunk = Hourglass((16, 32, 48, 64, 96), blocks=(1, 1, 1, 1))
        self.classify = nn.Sequential(conv_relu(16, 16), nn.Conv2d(16, 3, 1))

    def forward(self, photo: Tensor, level: Tensor) -> Tensor:
        """Logits at half the size of `photo`: a half-size canvas, BGR in 0..1. `level` is N x 1 x 1 x 1."""
        # Skin maps to zero, and nothing leaves -1..1 however dark the face is.
        relative = (photo - level) / (photo + level + 0.04)
        features = self.stem(relative * 2)
        prior = functional.interpolate(self.prior, features.shape[2:], mode="bilinear")
        return self.classify(self.trunk(features + self.prior_stem(prior)))

"""Distance between drawings as VGG-16 sees them."""

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

STAGE_DEPTHS = (2, 2, 3, 3, 3)
# With DISTS's own floor, channels that are nearly silent would drown the gradient in noise.
TEXTURE_FLOOR = 1e-4
IMAGENET_MEAN, IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def imagenet_input(rgb: Tensor) -> Tensor:
    """From colour or grey in 0..1."""
    planes = zip(rgb.expand(-1, 3, -1, -1).unbind(1), IMAGENET_MEAN, IMAGENET_SPREAD, strict=True)
    return torch.stack([(plane - mean) / spread for plane, mean, spread in planes], dim=3).permute(0, 3, 1, 2)


class _RootMeanSquarePool(nn.Module):
    """As in DISTS. Max pooling aliases, and its gradient is a grid of dots."""

    window: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        taps = torch.tensor([1, 2, 1]) / 4
        self.register_buffer("window", torch.outer(taps, taps).repeat(width, 1, 1, 1))

    def forward(self, features: Tensor) -> Tensor:
        squares = functional.conv2d(features * features, self.window, None, 2, 1, groups=len(self.window))
        return (squares + 1e-8).sqrt()


class Perceptual(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        with safe_open(hf_hub_download("timm/vgg16.tv_in1k", "model.safetensors"), "pt") as file:
            index, width = 0, 3
            for depth in STAGE_DEPTHS:
                stage = nn.Sequential(_RootMeanSquarePool(width)) if index else nn.Sequential()
                for _ in range(depth):
                    state = {name: file.get_tensor(f"features.{index}.{name}") for name in ("weight", "bias")}
                    conv = nn.Conv2d(width, width := len(state["bias"]), 3, padding=1)
                    conv.load_state_dict(state)
                    stage.extend([conv, nn.ReLU(inplace=True)])
                    index += 2
                self.stages.append(stage)
                index += 1
        self.requires_grad_(False)

    def forward(self, drawn: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
        """For each picture: unit-length features compared in place (shape), and their means (texture).

        They follow LPIPS and the larger part of DISTS, with every channel weighed alike.
        """
        ours, theirs = (imagenet_input(1 - ink).to(next(self.parameters())) for ink in (drawn, truth))
        shapes, textures = [], []
        for stage in self.stages:
            ours, theirs = stage(ours), stage(theirs)
            lengths = (_dot(ours, ours) + 1e-4) * (_dot(theirs, theirs) + 1e-4)
            shapes.append(1 - (_dot(ours, theirs) * lengths.rsqrt()).mean(dim=(1, 2)))
            x, y = (functional.adaptive_avg_pool2d(features, 1).float() for features in (ours, theirs))
            textures.append((x - y).square() / (x.square() + y.square() + TEXTURE_FLOOR))
        return torch.stack(shapes).mean(dim=0), torch.cat(textures, dim=1).mean(dim=(1, 2, 3))


def _dot(first: Tensor, second: Tensor) -> Tensor:
    return (first * second).sum(dim=1).float()

"""Distance between drawings as VGG-16 sees them."""

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

STAGE_DEPTHS = (2, 2, 3, 3, 3)
IMAGENET_MEAN, IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def imagenet_input(rgb: Tensor) -> Tensor:
    mean, spread = (rgb.new_tensor(values).view(3, 1, 1) for values in (IMAGENET_MEAN, IMAGENET_SPREAD))
    return ((rgb - mean) / spread).contiguous(memory_format=torch.channels_last)


class _RootMeanSquarePool(nn.Module):
    """As in DISTS. Max pooling aliases, and its gradient is a grid of dots."""

    def forward(self, features: Tensor) -> Tensor:
        taps, width = features.new_tensor([1, 2, 1]) / 4, features.shape[1]
        window = torch.outer(taps, taps).expand(width, 1, 3, 3)
        return (
            functional.conv2d(features * features, window, stride=2, padding=1, groups=width) + 1e-8
        ).sqrt()


class Perceptual(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        with safe_open(hf_hub_download("timm/vgg16.tv_in1k", "model.safetensors"), "pt") as file:
            index = 0
            for depth in STAGE_DEPTHS:
                stage = nn.Sequential(_RootMeanSquarePool()) if index else nn.Sequential()
                for _ in range(depth):
                    state = {name: file.get_tensor(f"features.{index}.{name}") for name in ("weight", "bias")}
                    conv = nn.Conv2d(state["weight"].shape[1], len(state["bias"]), 3, padding=1)
                    conv.load_state_dict(state)
                    stage.extend([conv, nn.ReLU(inplace=True)])
                    index += 2
                self.stages.append(stage)
                index += 1
        self.requires_grad_(False)

    def forward(self, drawn: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
        """Two distances: unit-length features compared in place, for shape; and their means, for texture.

        They follow LPIPS and the larger part of DISTS, with every channel weighed alike.
        """
        ours, theirs = imagenet_input(1 - drawn), imagenet_input(1 - truth)
        shapes, textures = [], []
        for stage in self.stages:
            ours, theirs = stage(ours), stage(theirs)
            shapes.append(1 - (_unit(ours) * _unit(theirs)).sum(dim=1).float().mean())
            x, y = (functional.adaptive_avg_pool2d(features, 1).float() for features in (ours, theirs))
            textures.append((x - y).square() / (x.square() + y.square() + 1e-5))
        return torch.stack(shapes).mean(), torch.cat(textures, dim=1).mean()


def _unit(features: Tensor) -> Tensor:
    return features * ((features * features).sum(dim=1, keepdim=True) + 1e-4).rsqrt()

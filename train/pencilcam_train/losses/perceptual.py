"""Distance between drawings as VGG-16 sees them."""

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

STAGE_DEPTHS = (2, 2, 3, 3, 2)
IMAGENET_MEAN, IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def imagenet_input(rgb: Tensor) -> Tensor:
    mean, spread = (rgb.new_tensor(values).view(3, 1, 1) for values in (IMAGENET_MEAN, IMAGENET_SPREAD))
    return ((rgb - mean) / spread).contiguous(memory_format=torch.channels_last)


class Perceptual(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        with safe_open(hf_hub_download("timm/vgg16.tv_in1k", "model.safetensors"), "pt") as file:
            index = 0
            for depth in STAGE_DEPTHS:
                stage = nn.Sequential(nn.MaxPool2d(2)) if index else nn.Sequential()
                for _ in range(depth):
                    state = {name: file.get_tensor(f"features.{index}.{name}") for name in ("weight", "bias")}
                    conv = nn.Conv2d(state["weight"].shape[1], len(state["bias"]), 3, padding=1)
                    conv.load_state_dict(state)
                    stage.extend([conv, nn.ReLU(inplace=True)])
                    index += 2
                self.stages.append(stage)
                index += 1
        self.requires_grad_(False)

    def forward(self, drawn: Tensor, truth: Tensor, stages: int = len(STAGE_DEPTHS)) -> Tensor:
        """Unit-length features compared in place, for shape; their means and spreads, for texture."""
        ours, theirs = imagenet_input(1 - drawn), imagenet_input(1 - truth)
        total = drawn.new_zeros(())
        for stage in list(self.stages)[:stages]:
            ours, theirs = stage(ours), stage(theirs)
            total = total + 1 - (_unit(ours) * _unit(theirs)).sum(dim=1).float().mean()
            x, y = _moments(ours), _moments(theirs)
            total = total + 3 * ((x - y).square() / (x.square() + y.square() + 1e-2)).mean()
        return total / stages


def _unit(features: Tensor) -> Tensor:
    return features * (features.square().sum(dim=1, keepdim=True) + 1e-3).rsqrt()


def _moments(features: Tensor) -> Tensor:
    means = [functional.adaptive_avg_pool2d(values, 1).float() for values in (features, features.square())]
    return torch.cat([means[0], (means[1] + 1e-3).sqrt()])

"""ImageOps on a GPU."""

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import Pixels

KEPT = 3  # a paper, its tooth and a backdrop


class TorchImageOps(ImageOps):
    """Planes are float32: half precision cannot address the pixels of a 1080p frame exactly."""

    def __init__(self, device: torch.device) -> None:
        self._device, self._pinned = device, device.type == "cuda"
        self._kept: list[tuple[Pixels, Tensor]] = []

    def upload(self, pixels: NDArray) -> Tensor:
        staged = torch.from_numpy(np.array(pixels))
        return (staged.pin_memory() if self._pinned else staged).to(self._device, non_blocking=True).float()

    def cached(self, pixels: Pixels) -> Tensor:
        if not any(known is pixels for known, _ in self._kept):
            self._kept = [(pixels, self.upload(pixels)), *self._kept[: KEPT - 1]]
        return next(plane for known, plane in self._kept if known is pixels)

    def download(self, plane: Tensor) -> Pixels:
        host = torch.empty(plane.shape, dtype=torch.uint8, pin_memory=self._pinned)
        # Copied out, or a caller who keeps frames would fill the machine with pinned memory.
        return host.copy_(plane.round().byte()).numpy().copy()

    def copy(self, plane: Tensor) -> Tensor:
        return plane.clone()

    def blank(self, shape: tuple[int, ...]) -> Tensor:
        return torch.zeros(shape, device=self._device)

    def warp(self, pixels: Pixels, matrix: NDArray, shape: tuple[int, ...], cubic: bool = False) -> Tensor:
        # grid_sample wants the inverse transform, between coordinates that run from -1 to 1.
        inverse = np.vstack([cv2.invertAffineTransform(matrix), (0, 0, 1)])
        theta = (_to_unit(pixels.shape) @ inverse @ np.linalg.inv(_to_unit(shape)))[None, :2]
        grid = functional.affine_grid(self.upload(theta), [1, 1, *shape[:2]], align_corners=False)
        mode = "bicubic" if cubic else "bilinear"
        warped = functional.grid_sample(
            self.upload(pixels)[None, None], grid, mode, "border", align_corners=False
        )
        return warped[0, 0].clamp(0, 255)

    def resize(self, pixels: Pixels, shape: tuple[int, ...]) -> Tensor:
        planes = self.upload(np.atleast_3d(pixels)).permute(2, 0, 1)[None]
        return functional.interpolate(planes, shape[:2], mode="bilinear")[0].permute(1, 2, 0).squeeze(2)

    def ramp(self, plane: Tensor, low: float, high: float) -> Tensor:
        return ((plane - low) * (255 / (high - low))).clamp(0, 255)

    def multiply(self, plane: Tensor, share: Tensor, whole: int = 255) -> Tensor:
        return (plane * share / whole).clamp(max=255)

    def add(self, first: Tensor, second: Tensor) -> Tensor:
        return (first + second).clamp(max=255)

    def invert(self, plane: Tensor) -> Tensor:
        return 255 - plane

    def lookup(self, plane: Tensor, table: Pixels) -> Tensor:
        return self.upload(table)[plane.round().long()]

    def to_bgr(self, grey: Tensor) -> Tensor:
        return grey[..., None].expand(-1, -1, 3)

    def with_alpha(self, colour: Tensor, alpha: Tensor) -> Tensor:
        return torch.cat([colour, alpha[..., None]], dim=2)


def _to_unit(shape: tuple[int, ...]) -> NDArray:
    height, width = shape[:2]
    return np.array([[2 / width, 0, 1 / width - 1], [0, 2 / height, 1 / height - 1], [0, 0, 1]])

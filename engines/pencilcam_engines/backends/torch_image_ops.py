"""ImageOps on a GPU."""

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import Pixels

KEPT = 12  # a medium's tables and grain, a paper and a backdrop


class TorchImageOps(ImageOps):
    """Planes are float32: half precision cannot address the pixels of a 1080p frame exactly."""

    def __init__(self, device: torch.device) -> None:
        self._device, self._pinned = device, device.type == "cuda"
        self._kept: list[tuple[Pixels, Tensor]] = []

    def upload(self, pixels: NDArray) -> Tensor:
        staged = torch.from_numpy(np.array(pixels))
        return (staged.pin_memory() if self._pinned else staged).to(self._device, non_blocking=True).float()

    def cached(self, pixels: Pixels) -> Tensor:
        # Read once, since two threads lay strokes.
        kept = self._kept
        if (plane := next((plane for known, plane in kept if known is pixels), None)) is None:
            self._kept = [(pixels, plane := self.upload(pixels)), *kept[: KEPT - 1]]
        return plane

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

    def resize(self, pixels: Pixels | Tensor, shape: tuple[int, ...], cubic: bool = False) -> Tensor:
        planes = torch.atleast_3d(pixels if isinstance(pixels, Tensor) else self.upload(pixels))
        mode = "bicubic" if cubic else "bilinear"
        resized = functional.interpolate(planes.permute(2, 0, 1)[None], shape[:2], mode=mode)
        return resized[0].permute(1, 2, 0).squeeze(2).clamp(0, 255)

    def repeat(self, plane: Tensor, shape: tuple[int, ...]) -> Tensor:
        return functional.interpolate(plane[None, None], shape[:2], mode="nearest")[0, 0]

    def gather(self, table: Pixels, pages: Tensor | None, rows: Tensor, columns: Tensor) -> Tensor:
        places = rows.round() * 256 + columns.round() + (0 if pages is None else pages.round() * 256**2)
        return self.cached(table).take(places.long())

    def ramp(self, plane: Tensor, low: float, high: float) -> Tensor:
        return ((plane - low) * (255 / (high - low))).clamp(0, 255)

    def multiply(self, plane: Tensor, share: Tensor, whole: int = 255) -> Tensor:
        return (plane * share / whole).clamp(max=255)

    def add(self, first: Tensor, second: Tensor) -> Tensor:
        return (first + second).clamp(max=255)

    def invert(self, plane: Tensor) -> Tensor:
        return 255 - plane

    def lookup(self, plane: Tensor, table: Pixels) -> Tensor:
        places = plane.round().long().reshape(-1, table.size // 256)
        return self.upload(table.reshape(256, -1)).gather(0, places).view(plane.shape)

    def to_bgr(self, grey: Tensor) -> Tensor:
        return grey[..., None].expand(-1, -1, 3)

    def with_alpha(self, colour: Tensor, alpha: Tensor) -> Tensor:
        return torch.cat([colour, alpha[..., None]], dim=2)


def _to_unit(shape: tuple[int, ...]) -> NDArray:
    height, width = shape[:2]
    return np.array([[2 / width, 0, 1 / width - 1], [0, 2 / height, 1 / height - 1], [0, 0, 1]])

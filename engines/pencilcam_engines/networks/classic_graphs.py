"""The published networks behind the inputs and outputs of the graphs in `graphs.py`.

Their style input has two places. The first is live: the head canvas is shrunk to the paper's scale, its
exposure is corrected and the paper is bare. The second is the paper's own case: the canvas's corner holds
a field that is at that scale already, and nothing is resampled or corrected.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.canvas import BACKGROUND, FACE, HAIR, HEAD_HEIGHT, HEAD_WIDTH, LARGE_HEAD
from pencilcam_engines.crop import FIELD_SHAPE, STUDIO_SKIN
from pencilcam_engines.networks.bfcn import fuse
from pencilcam_engines.networks.classic import MARGIN, PARSER_INPUT, ClassicBFCN, ClassicPNet
from pencilcam_engines.networks.graphs import to_levels

# The ink of the scanned paper, which the networks learn to draw too.
PAPER_INK = 0.04
# The structure branch has seen only faces, so a grey scene is given their colour: BGR over grey.
SKIN_TINT = (0.79, 0.98, 1.12)
SCENE_MEAN = 0.6


class ClassicHeadGraph(nn.Module):
    def __init__(self, pnet: ClassicPNet, bfcn: ClassicBFCN, hard_fusion: bool = False) -> None:
        super().__init__()
        self.pnet, self.bfcn, self._hard_fusion = pnet, bfcn, hard_fusion

    def forward(self, photo: Tensor, level: Tensor, style: Tensor) -> tuple[Tensor, ...]:
        live, (height, width) = style[:, :1, None, None], FIELD_SHAPE
        canvas = photo.permute(0, 3, 1, 2) / 255
        exposed = (_resized(canvas, FIELD_SHAPE) * (STUDIO_SKIN / (level + 0.01))).clamp(max=1)
        field = live * exposed + (1 - live) * canvas[..., :height, :width]

        coarse = parse(self.pnet, field)
        parsing = _resized(coarse, FIELD_SHAPE)[..., MARGIN:-MARGIN, MARGIN:-MARGIN]
        hair = is_hair(parsing) if self._hard_fusion else parsing[:, HAIR : HAIR + 1]
        structure, texture = self.bfcn(field, self.bfcn.prior)
        inks = functional.pad(
            torch.cat([fuse(structure, texture, hair), structure, texture], 1), [MARGIN] * 4
        )

        in_corner = functional.pad(inks, (0, HEAD_WIDTH - width, 0, HEAD_HEIGHT - height))
        inks = live * _resized(_on_bare_paper(inks), LARGE_HEAD) + (1 - live) * in_corner
        return *to_levels(inks).split(1, dim=1), to_levels(
            _resized(coarse, (HEAD_HEIGHT // 4, HEAD_WIDTH // 4))
        )


class ClassicSceneGraph(nn.Module):
    """Bodies and rooms: the structure branch alone, with the average sketch's blank corner as the prior."""

    tint: Tensor

    def __init__(self, bfcn: ClassicBFCN) -> None:
        super().__init__()
        self.bfcn = bfcn
        self.register_buffer("tint", torch.tensor(SKIN_TINT).view(1, 3, 1, 1), persistent=False)

    def forward(self, grey: Tensor, level: Tensor, style: Tensor) -> tuple[Tensor]:
        grey = functional.pad(grey / 255, [MARGIN] * 4, mode="replicate") * (SCENE_MEAN / (level + 0.01))
        photo = (grey * self.tint.to(grey)).clamp(max=1)
        ink = self.bfcn.structure(photo, self.bfcn.prior[..., :1, :1].expand_as(grey))
        return (to_levels(_on_bare_paper(ink) * style.sum()),)


def parse(pnet: ClassicPNet, field: Tensor) -> Tensor:
    return pnet(_resized(field, PARSER_INPUT)).softmax(dim=1)


def is_hair(parsing: Tensor) -> Tensor:
    """Equation 9. Fusing by it is equation 10."""
    hair, face, background = (parsing[:, part : part + 1] for part in (HAIR, FACE, BACKGROUND))
    return (hair >= torch.maximum(face, background)).to(parsing.dtype)


def _resized(planes: Tensor, shape: tuple[int, int]) -> Tensor:
    return functional.interpolate(planes, shape, mode="bilinear")


def _on_bare_paper(ink: Tensor) -> Tensor:
    return (ink - PAPER_INK) / (1 - PAPER_INK)

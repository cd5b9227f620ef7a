"""Training the published BFCN."""

import logging
from dataclasses import dataclass

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.crop import CENTRE, FIELD_SHAPE, ON_FIELD, padded
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.networks.classic import MARGIN, ClassicBFCN, ClassicPNet
from pencilcam_engines.networks.classic_graphs import parse
from pencilcam_train.classic.patches import PATCH, STEP, Planes, face_and_hair, is_aligned
from pencilcam_train.data.cufs import Pair, cleaned_sketches, grey
from pencilcam_train.loop import Run, Unchanged, to_pixels
from pencilcam_train.losses.strokes import sorted_matching_mse
from pencilcam_train.optimiser import Optimiser

log = logging.getLogger(__name__)

BATCH = 24  # patches for each branch
ALPHA, BETA = 1, 10
VALUE_FACTORS = (0.625, 1.125)


@dataclass(frozen=True)
class Recipe:
    """The paper's, unless an ablation changes one."""

    prior: bool = True
    decomposition: bool = True  # the Sobel-SSIM filter and sorted matching
    lighting: bool = True
    unshared: bool = False


class BFCNTrainer:
    def __init__(self, pairs: list[Pair], pnet: ClassicPNet, recipe: Recipe, run: Run) -> None:
        self._pairs, self._recipe, self._run = pairs, recipe, run
        torch.manual_seed(run.seed)
        self.network = ClassicBFCN(recipe.unshared).to(run.device)
        sketches = cleaned_sketches(pairs)
        average = np.rint(sketches.mean(axis=0)).astype(np.uint8)
        prior = average if recipe.prior else np.full_like(average, 128)
        self.network.prior[:] = run.tensor([padded(prior)])

        planes = [np.dstack([p.photo, prior, 255 - s])[CENTRE] for p, s in zip(pairs, sketches, strict=True)]
        windows = sliding_window_view(np.stack(planes), (PATCH, PATCH), axis=(1, 2))[:, ::STEP, ::STEP]
        self._patches = np.moveaxis(windows, 3, -1)
        self._faces, self._hair = _chosen_patches(pairs, pnet, recipe.decomposition)
        self._optimiser = Optimiser(self.network, rate=3e-3)
        self.state = {"network": self.network, "optimiser": self._optimiser, "recipe": Unchanged(recipe)}

    def step(self, number: int, random: Generator) -> dict[str, float]:
        (*face, face_ink), (*hair, hair_ink) = (self._batch(at, random) for at in (self._faces, self._hair))
        with self._run.autocast():
            structure, texture = self.network.structure(*face), self.network.texture(*hair)
        structure_loss = functional.mse_loss(structure.float(), face_ink)
        texture_loss = textural_loss(texture.float(), hair_ink, BETA * self._recipe.decomposition)
        (structure_loss + ALPHA * texture_loss).backward()  # equation 3
        self._optimiser.step(number, self._run.steps)
        return {"structure": structure_loss.item(), "texture": texture_loss.item()}

    def review(self) -> tuple[dict[str, float], Pixels]:
        """Both branches on training photos: the paper trains on all 88, so none is held out."""
        photos = self._run.tensor([padded(pair.photo) for pair in self._pairs[::15]])
        inks = self.network(photos, self.network.prior.expand(len(photos), -1, -1, -1))
        return {}, np.vstack([np.hstack([to_pixels(1 - ink) for ink in branch]) for branch in inks])

    def _batch(self, places: NDArray, random: Generator) -> tuple[Tensor, Tensor, Tensor]:
        patches = self._run.tensor(list(self._patches[*random.choice(places, BATCH).T]))
        photo, prior, ink = patches.split((3, 1, 1), dim=1)
        # Drawn either way, so that every recipe sees the same patches.
        factors = torch.tensor(random.uniform(*VALUE_FACTORS, (BATCH, 1, 1, 1))).to(photo)
        photo = with_value_scaled(photo, factors) if self._recipe.lighting else photo
        return photo, prior, ink[..., MARGIN:-MARGIN, MARGIN:-MARGIN]


def textural_loss(drawn: Tensor, truth: Tensor, beta: float) -> Tensor:
    """Equation 6."""
    sorted_loss = sorted_matching_mse(drawn.flatten(1), truth.flatten(1)).mean()
    return functional.mse_loss(drawn, truth) + beta * sorted_loss


def with_value_scaled(photo: Tensor, factor: Tensor) -> Tensor:
    """HSV's V times `factor`, up to white. With H and S fixed, that scales all three colours alike."""
    return photo * torch.minimum(factor, 1 / photo.amax(dim=1, keepdim=True))


def _chosen_patches(pairs: list[Pair], pnet: ClassicPNet, filtered: bool) -> tuple[NDArray, NDArray]:
    """The picture, row and column of each face patch, and of each hair patch."""
    face, hair = np.stack([face_and_hair(_parsing(pnet, pair.photo)) for pair in pairs], axis=1)
    aligned = face & np.stack([is_aligned(grey(p.photo)[CENTRE], p.sketch[CENTRE]) for p in pairs])
    log.info(
        "Patches: %d of hair, %d of faces, and %d of those aligned.", *map(np.sum, (hair, face, aligned))
    )
    face = aligned if filtered else face
    if not face.any() or not hair.any():
        raise PencilcamError("The pairs gave no face patches or no hair patches. Train P-Net for longer.")
    return np.argwhere(face), np.argwhere(hair)


@torch.no_grad()
def _parsing(pnet: ClassicPNet, photo: Pixels) -> Planes:
    coarse = parse(pnet, torch.from_numpy(padded(photo)).permute(2, 0, 1)[None] / 255)
    return functional.interpolate(coarse, FIELD_SHAPE, mode="bilinear")[0, :, *ON_FIELD][:, *CENTRE].numpy()

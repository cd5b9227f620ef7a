"""The trainers of P-Net, BFCN and the scene network. Each learns from spoilt photos and clean targets."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from pencilcam_engines.canvas import (
    EYE_CENTRE,
    EYE_DISTANCE,
    HEAD_HEIGHT,
    HEAD_WIDTH,
    Pixels,
    canvas_scale,
    skin_level,
)
from pencilcam_engines.networks.pnet import INPUT_SHAPE, OUTPUT_SHAPE
from pencilcam_engines.networks.rendered import RenderedBFCN, RenderedPNet
from pencilcam_engines.packing import packed_light, shrunk
from pencilcam_train.loop import Run, Unchanged, to_pixels
from pencilcam_train.optimiser import Optimiser
from pencilcam_train.rendered.dataset import Dataset, Sitter
from pencilcam_train.rendered.losses import plane_losses
from pencilcam_train.rendered.samples import Box, Sample, cut, make_sample, room_sample

REVIEW_BATCHES = 8


class NetworkTrainer(ABC):
    batch: int
    rate: float

    def __init__(self, network: nn.Module, dataset: Dataset, run: Run) -> None:
        self.network, self.dataset, self.run = network.to(run.device), dataset, run
        self._optimiser = Optimiser(network, self.rate)
        self.state: dict[str, Any] = {
            "network": network,
            "optimiser": self._optimiser,
            "settings": Unchanged((run.steps, run.seed, len(dataset.sitters))),
        }

    @abstractmethod
    def losses(self, sitters: list[Sitter], random: Generator) -> tuple[dict[str, Tensor], list[Tensor]]:
        """The losses on one batch made from `sitters`, and N x C x H x W pictures to show."""

    def step(self, number: int, random: Generator) -> dict[str, float]:
        self.network.train()
        losses, _ = self.losses(self._pick(self.dataset.sitters, random), random)
        torch.stack(list(losses.values())).sum().backward()
        self._optimiser.step(number, self.run.steps)
        return {name: loss.item() for name, loss in losses.items()}

    def review(self) -> tuple[dict[str, float], Pixels]:
        self.network.eval()
        random = np.random.default_rng(0)
        batches = [
            self.losses(self._pick(self.dataset.held_out, random), random) for _ in range(REVIEW_BATCHES)
        ]
        scores = {
            f"held out {name}": float(np.mean([a[0][name].item() for a in batches])) for name in batches[0][0]
        }
        return scores, np.vstack([np.hstack([*map(to_pixels, row)]) for a in batches[:2] for row in a[1]])

    def _pick(self, sitters: list[Sitter], random: Generator) -> list[Sitter]:
        weights = np.array([sitter.weight for sitter in sitters])
        return [
            sitters[index] for index in random.choice(len(sitters), self.batch, p=weights / weights.sum())
        ]

    def _light(self, samples: Sequence[Sample], levels: Sequence[float]) -> Tensor:
        greys = (cv2.cvtColor(sample.photo, cv2.COLOR_BGR2GRAY) for sample in samples)
        return self.run.tensor([*map(packed_light, greys, levels)]) * 255

    def _plane_losses(
        self, samples: Sequence[Sample], planes: Tensor, direction: Tensor, emphasis: Tensor | float = 1
    ) -> tuple[dict[str, Tensor], list[Tensor]]:
        drawn, truth = (
            functional.pixel_shuffle(planes, 2),
            self.run.tensor([s.planes for s in samples]).contiguous(),
        )
        weight = self.run.tensor([sample.known for sample in samples]) * emphasis
        papers = [(1 - p[:, :1].clamp(0, 1)) * (1 - p[:, 1:2].clamp(0, 1)) for p in (drawn.detach(), truth)]
        photos = self.run.tensor([sample.photo for sample in samples])
        return plane_losses(drawn.contiguous(), direction, truth, weight), [photos, *papers]


class PNetTrainer(NetworkTrainer):
    batch, rate = 10, 6e-3

    def __init__(self, pnet: RenderedPNet, dataset: Dataset, run: Run) -> None:
        masks = _mean([sitter.masks for sitter in dataset.sitters])
        person, skin, hair = masks[:, :3].split(1, dim=1)
        pnet.prior.copy_(torch.cat([1 - person, skin, hair, person - skin - hair], dim=1))
        super().__init__(pnet, replace(dataset, sitters=[*map(_small, dataset.sitters)]), run)

    def losses(self, sitters: list[Sitter], random: Generator) -> tuple[dict[str, Tensor], list[Tensor]]:
        samples = []
        for sitter in sitters:
            size, (x, y) = np.exp(random.normal(0, 0.06)), random.normal(0, 0.014, 2)
            box = (x + (1 - size) / 2, y + (1 - size) / 2, size, size)
            sample = make_sample(sitter, self.dataset.rooms, box, INPUT_SHAPE, random, softest=0.6)
            samples.append(_cut_by_frame(sample, random) if random.random() < 0.3 else sample)
        level = self.run.levels([skin_level(cv2.cvtColor(s.photo, cv2.COLOR_BGR2GRAY)) for s in samples])
        photo, truth, known = (
            self.run.tensor([getattr(s, name) for s in samples]) for name in ("photo", "classes", "known")
        )
        if random.random() < 0.5:
            photo, truth, known = (planes.flip(3) for planes in (photo, truth, known))
        with self.run.autocast():
            logits, complexion = self.network(photo, level)
        truth, known = functional.avg_pool2d(truth, 2), functional.avg_pool2d(known, 2)
        # Off the person, even what was not rendered is known to be background; but not below the photo.
        known[..., : OUTPUT_SHAPE[0] * 3 // 4, :] = 1
        wanted = torch.tensor([sample.complexion for sample in samples], device=self.run.device)
        losses = {
            "parsing": -(logits.log_softmax(dim=1) * truth * known).sum(dim=1).mean(),
            "complexion": (complexion.flatten() - wanted).abs().mean() * 0.7,
        }
        return losses, [functional.avg_pool2d(photo, 2), logits.detach().softmax(dim=1)[:, 1:], truth[:, 1:]]


class BFCNTrainer(NetworkTrainer):
    batch, rate = 6, 5e-3
    CROP = (160, 160)
    # Eye distances in pixels, and how often each is drawn from a photo that is large enough.
    SIZES, CHANCES = (64, 90, 128, 192), (0.22, 0.3, 0.3, 0.18)

    network: RenderedBFCN

    def __init__(self, bfcn: RenderedBFCN, dataset: Dataset, run: Run) -> None:
        if not bfcn.prior.any():
            bfcn.prior.copy_(_mean([sitter.planes for sitter in dataset.sitters])[:, :2])
        self._prior = np.dstack([*bfcn.prior[0].cpu().numpy(), _emphasis()])
        super().__init__(bfcn, dataset, run)

    def losses(self, sitters: list[Sitter], random: Generator) -> tuple[dict[str, Tensor], list[Tensor]]:
        boxes = [self._box(sitter, random) for sitter in sitters]
        samples = [
            make_sample(sitter, self.dataset.rooms, box, self.CROP, random, softest=0.34)
            for sitter, box in zip(sitters, boxes, strict=True)
        ]
        levels = [sample.level * np.exp(random.normal(0, 0.05)) for sample in samples]
        priors = torch.from_numpy(np.stack([cut(self._prior, box, self.CROP) for box in boxes])).permute(
            0, 3, 1, 2
        )
        prior, emphasis = priors.to(self.run.device).split(2, dim=1)
        # P-Net will not be exact, so neither are the parsing and the complexion that stand in for it.
        parsing = self.run.tensor([_roughened(sample.classes, random) for sample in samples])
        facts = [
            (sample.complexion + random.normal(0, 0.025), canvas_scale(self.CROP[0] / box[3]))
            for sample, box in zip(samples, boxes, strict=True)
        ]
        context = self.network.context(
            functional.avg_pool2d(self.run.tensor([sample.photo for sample in samples]), 8),
            self.run.levels(levels),
            parsing,
            functional.avg_pool2d(prior, 8),
            torch.tensor(facts, dtype=torch.float32, device=self.run.device)[..., None, None],
        )
        with self.run.autocast():
            fused, _, _, direction = self.network(self._light(samples, levels), context)
        return self._plane_losses(samples, fused, direction, emphasis)

    def _box(self, sitter: Sitter, random: Generator) -> Box:
        largest = EYE_DISTANCE * len(sitter.photo) / HEAD_HEIGHT
        eyes = min(random.choice(self.SIZES, p=self.CHANCES), largest) * np.exp(random.normal(0, 0.05))
        height, width = np.array(self.CROP) * EYE_DISTANCE / eyes / (HEAD_HEIGHT, HEAD_WIDTH)
        on_face = random.random() < 0.55
        x, y = (
            random.normal((0.5, 0.52), (0.09, 0.08)) if on_face else random.normal((0.5, 0.48), (0.22, 0.24))
        )
        return (
            float(np.clip(x - width / 2, 0, 1 - width)),
            float(np.clip(y - height / 2, 0, 1 - height)),
            width,
            height,
        )


class SceneTrainer(NetworkTrainer):
    batch, rate = 8, 5e-3
    CROP = (128, 128)

    def losses(self, sitters: list[Sitter], random: Generator) -> tuple[dict[str, Tensor], list[Tensor]]:
        samples = []
        for sitter in sitters:
            height, width = (
                np.array(self.CROP) * EYE_DISTANCE / random.uniform(36, 100) / (HEAD_HEIGHT, HEAD_WIDTH)
            )
            # Mostly the shoulders and the hair on them, since heads are BFCN's.
            box = (random.uniform(0, 1 - width), (1 - height) * random.random() ** 0.35, width, height)
            with_sitter = random.random() < 0.75
            rooms = self.dataset.rooms
            samples.append(
                make_sample(sitter, rooms, box, self.CROP, random, 0.65)
                if with_sitter
                else room_sample(rooms, self.CROP, random, 0.65)
            )
        # A scene's level is its mean grey, which exposure control keeps near the skin's in the same light.
        levels = [s.level / s.complexion * 0.47 * np.exp(random.normal(0, 0.2)) for s in samples]
        people = 1 - self.run.tensor([_roughened(sample.classes, random)[..., 0] for sample in samples])
        with self.run.autocast():
            planes, direction = self.network(self._light(samples, levels), self.run.levels(levels), people)
        return self._plane_losses(samples, planes, direction)


def _small(sitter: Sitter) -> Sitter:
    photo, planes, masks = (
        shrunk(plane, (300, 240)) for plane in (sitter.photo, sitter.planes, sitter.masks)
    )
    return replace(sitter, photo=photo, planes=planes, masks=masks)


def _cut_by_frame(sample: Sample, random: Generator) -> Sample:
    """Where a canvas overhangs the frame, the frame's last pixels are repeated."""
    height, width = sample.known.shape
    top, bottom, left, right = (
        (random.random(4) ** 2 * 0.3 * (height, height, width, width)).astype(int).tolist()
    )
    photo, classes, known = (
        cv2.copyMakeBorder(
            plane[top : height - bottom, left : width - right], top, bottom, left, right, cv2.BORDER_REPLICATE
        )
        for plane in (sample.photo, sample.classes, sample.known)
    )
    return replace(sample, photo=photo, classes=classes, known=known)


def _mean(pictures: Sequence[Pixels]) -> Tensor:
    """1 x C x P-Net's OUTPUT_SHAPE, in 0..1."""
    small = [cv2.resize(picture, OUTPUT_SHAPE[::-1], interpolation=cv2.INTER_AREA) for picture in pictures]
    return torch.from_numpy(np.mean(small, axis=0, dtype=np.float32) / 255).permute(2, 0, 1)[None]


def _emphasis() -> np.ndarray:
    """How much a mistake counts at each place of a head: most in the eyes, then the mouth."""
    rows, columns = (np.indices(OUTPUT_SHAPE) + 0.5) * HEAD_HEIGHT / OUTPUT_SHAPE[0]
    x, y = (columns - EYE_CENTRE[0]) / EYE_DISTANCE, (rows - EYE_CENTRE[1]) / EYE_DISTANCE
    eyes = np.exp(-(((abs(x) - 0.5) / 0.36) ** 2) - (y / 0.16) ** 2)
    mouth = np.exp(-((x / 0.55) ** 2) - ((y - 1.1) / 0.28) ** 2)
    return (0.8 + 6 * eyes + 2.5 * mouth + np.exp(-(x**2) - ((y - 0.5) / 1.2) ** 2)).astype(np.float32)


def _roughened(classes: Pixels, random: Generator) -> Pixels:
    """At an eighth of the size, blurred and a little out of place."""
    x, y = random.normal(0, random.choice([2, 2, 6]), 2)
    shift = np.array([[1, 0, x], [0, 1, y]])
    moved = cv2.warpAffine(classes, shift, classes.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    small = cv2.resize(moved, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    return cv2.GaussianBlur(small, (0, 0), random.uniform(0.3, 1.4))

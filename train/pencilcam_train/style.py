"""Training the live BFCN, on any number of artists at once."""

import copy
from collections.abc import Sequence
from enum import Enum
from functools import cached_property

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from pencilcam_engines.canvas import HAIR, LARGE_HEAD, Pixels, skin_level
from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_train.data.batches import Batch, Batches
from pencilcam_train.data.corpus import Corpus
from pencilcam_train.data.heads import Head
from pencilcam_train.data.stroke_sheets import stroke_sheets
from pencilcam_train.loop import Run, Unchanged, to_pixels, train
from pencilcam_train.losses import strokes
from pencilcam_train.losses.critic import Critic
from pencilcam_train.losses.drawing import HeadLosses, Prediction, as_shown, scene_loss
from pencilcam_train.losses.perceptual import Perceptual
from pencilcam_train.optimiser import Optimiser
from pencilcam_train.stages import TrainingStage


class Phase(Enum):
    """Each begins at this share of a run. Fine-tuning is all finishing."""

    ROUGH, CRITICISED, FINISHING = 0, 0.1, 0.8


class StyleTrainer:
    """With `start`, it fine-tunes that network's heads and leaves its scenes as they are."""

    def __init__(self, corpus: Corpus, stage: TrainingStage, run: Run, start: BFCN | None = None) -> None:
        self._corpus, self._run, self._tuning = corpus, run, start is not None
        torch.manual_seed(run.seed)
        self.network = (start or self._untrained()).to(run.device).requires_grad_(True)
        for prior, heads in zip(self.network.priors, corpus.drawn, strict=True):
            known = run.tensor([head.known for head in heads])
            average = (run.tensor([head.ink for head in heads]) * known).sum(0) / (known.sum(0) + 3)
            prior.copy_(functional.avg_pool2d(average + average.flip(-1), 4)[0] / 2)
        self._starts = {phase: 0 if self._tuning else round(phase.value * run.steps) for phase in Phase}
        self._batches = Batches(corpus, stage, self.network, run)
        self._losses = HeadLosses(self._batches.mix, stage.emphasis, run.device)
        self._critic = Critic(len(corpus.artists)).to(run.device)
        self._optimiser = Optimiser(self.network, rate=9e-4 if self._tuning else 2.5e-3)
        self._critic_optimiser = torch.optim.Adam(self._critic.parameters(), 4e-4, betas=(0.5, 0.99))
        pairs = [
            (len(heads), round(np.mean([head.ink.mean() for head in heads]), 1)) for heads in corpus.drawn
        ]
        self.state = {
            "recipe": Unchanged((run.steps, run.seed, self._tuning, pairs)),
            "network": self.network,
            "critic": self._critic,
            "optimiser": self._optimiser,
            "critic_optimiser": self._critic_optimiser,
        }

    def step(self, number: int, random: Generator) -> dict[str, float]:
        phase = next(phase for phase in reversed(Phase) if number >= self._starts[phase])
        losses = self._pass(phase, self._batches.make(number, random))
        self._optimiser.step(number, self._run.steps)
        self._critic_optimiser.step()
        self._critic_optimiser.zero_grad()
        return {name: loss.item() for name, loss in losses.items()}

    def review(self) -> tuple[dict[str, float], Pixels]:
        scores, rows, corpus, network = {}, [], self._corpus, self.network.eval()
        for index, (artist, heads) in enumerate(zip(corpus.artists, corpus.held_out, strict=True)):
            known = self._run.tensor([head.known for head in heads])
            drawn = draw_heads(network, heads, index, self._run) * known
            truth = self._run.tensor([head.ink for head in heads]) * known
            scores[f"{artist.style}_lines"] = (
                1 - strokes.line_loss(strokes.match_lines(drawn, truth)).mean().item()
            )
            scores[f"{artist.style}_ssim"] = strokes.ssim(drawn, truth).mean().item()
            others = draw_heads(network, corpus.strangers, index, self._run)
            panels = (to_pixels(1 - ink) for ink in (truth[0], drawn[0], *others))
            rows.append(np.hstack([cv2.resize(panel, LARGE_HEAD[::-1]) for panel in panels]))
        return scores, np.vstack(rows)

    @cached_property
    def _perceptual(self) -> Perceptual:
        return Perceptual().to(self._run.device, self._run.dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def _untrained(self) -> BFCN:
        artists, random = self._corpus.artists, np.random.default_rng(self._run.seed)
        network = BFCN(len(artists))
        sheets = [stroke_sheets(artist.stroke_spacing, random) * artist.stroke_depth for artist in artists]
        network.hatching.sheets.copy_(torch.from_numpy(np.stack(sheets)))
        return network

    def _pass(self, phase: Phase, batch: Batch) -> dict[str, Tensor]:
        """Forward and backward."""
        self.network.train(phase != Phase.FINISHING)
        prediction = self._attempt(batch)
        losses = self._losses.rough(prediction)
        if not self._tuning:
            losses["scene"] = self._scene_loss(batch)
        if phase != Phase.ROUGH:
            losses |= self._losses.fine(prediction, self._perceptual)
        if phase == Phase.CRITICISED:
            with self._run.autocast():
                critic_scores = self._critic.requires_grad_(False)(as_shown(prediction.fused), batch.style)
            losses |= self._losses.adversarial(critic_scores)
        torch.stack(list(losses.values())).sum().backward()
        if phase == Phase.CRITICISED:
            losses["critic"] = self._critic_loss(prediction, batch.style)
            losses["critic"].backward()
        return losses

    def _attempt(self, batch: Batch) -> Prediction:
        parsing = functional.avg_pool2d(batch.parsing, 4)
        with self._run.autocast():
            *inks, direction = self.network(
                _unshuffled(batch.grey), batch.level, batch.prior, parsing, batch.style
            )
        fused, structure, texture = (functional.pixel_shuffle(ink.float(), 2) * batch.known for ink in inks)
        hair = batch.parsing[:, HAIR, None] * batch.known
        return Prediction(
            fused, structure, texture, direction.float(), hair, batch.person, batch.ink * batch.known
        )

    def _scene_loss(self, batch: Batch) -> Tensor:
        with self._run.autocast():
            ink = self.network.scene(_unshuffled(batch.scene_grey), batch.scene_level, batch.scene_style)
        return scene_loss(functional.pixel_shuffle(ink, 2), batch.scene_ink)

    def _critic_loss(self, prediction: Prediction, style: Tensor) -> Tensor:
        real = self._losses.exemplary
        inks = torch.cat([prediction.fused.detach().clamp(0, 1), prediction.truth[real]])
        with self._run.autocast():
            critic_scores = self._critic.requires_grad_(True)(inks, torch.cat([style, style[real]]))
        return critic_scores[: len(style)].square().mean() + (critic_scores[len(style) :] - 1).square().mean()


@torch.no_grad()
def draw_heads(network: BFCN, heads: Sequence[Head], artist: int, run: Run) -> Tensor:
    """Whole canvases' ink, N x 1 x H x W."""
    style = torch.eye(len(network.priors), device=run.device)[[artist] * len(heads)]
    grey = _unshuffled(run.tensor([head.grey for head in heads]))
    level = run.levels([skin_level(head.grey) for head in heads])
    parsing = functional.avg_pool2d(run.tensor([head.parsing for head in heads]), 4)
    fused = network(grey, level, network.prior(style, parsing.shape[2:]), parsing, style)[0]
    return functional.pixel_shuffle(fused, 2).clamp(0, 1)


def _unshuffled(grey: Tensor) -> Tensor:
    return functional.pixel_unshuffle(grey, 2).contiguous(memory_format=torch.channels_last)


def train_bfcn(corpus: Corpus, stage: TrainingStage, run: Run, start: BFCN | None) -> BFCN:
    """`start` is left as it was."""
    trainer = StyleTrainer(corpus, stage, run, copy.deepcopy(start))
    train(trainer, run)
    return trainer.network.eval()

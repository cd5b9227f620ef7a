"""Training the live BFCN, on any number of artists at once."""

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from pencilcam_engines.canvas import HAIR, LARGE_HEAD, Pixels, skin_level
from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_engines.networks.graphs import HeadGraph
from pencilcam_engines.networks.pnet import PNet
from pencilcam_train.data.batches import Batch, Batches, in_turn
from pencilcam_train.data.corpus import Corpus
from pencilcam_train.data.crops import scene_crop
from pencilcam_train.data.heads import Head
from pencilcam_train.data.stroke_sheets import stroke_sheets
from pencilcam_train.loop import Run, Unchanged, to_pixels, train
from pencilcam_train.losses import strokes
from pencilcam_train.losses.critic import Critic
from pencilcam_train.losses.drawing import Attempt, head_losses, portrait_losses, scene_loss
from pencilcam_train.losses.perceptual import Perceptual
from pencilcam_train.optimiser import Optimiser

# Whole portraits and the critic triple the cost of a step, and join only after the first of these shares of
# a run. At the second the critic leaves, and the portraits lead.
ROUGH_SHARE, CRITIC_SHARE, FINISHING_WEIGHT = 0.2, 0.5, 2.5
SCENES_A_STEP = 2


class StyleTrainer:
    """With `start`, it fine-tunes that network's heads and leaves its scenes as they are."""

    def __init__(self, corpus: Corpus, run: Run, start: BFCN | None = None) -> None:
        self._corpus, self._run, self._batches = corpus, run, Batches(corpus)
        self._tuning = start is not None
        torch.manual_seed(run.seed)
        self._network = (start or self._untrained()).to(run.device).requires_grad_(True)
        for prior, heads in zip(self._network.priors, corpus.drawn, strict=True):
            large = [head for head in heads if head.grey.shape == LARGE_HEAD]
            known = run.tensor([head.known for head in large])
            average = (run.tensor([head.ink for head in large]) * known).sum(0) / (known.sum(0) + 3)
            prior.copy_(functional.avg_pool2d(average + average.flip(-1), 4)[0] / 2)
        self._average = AveragedModel(self._network, multi_avg_fn=get_ema_multi_avg_fn(0.99)).eval()
        self._critic = Critic(len(corpus.artists)).to(run.device)
        self._optimiser = Optimiser(self._network, rate=1e-3 if self._tuning else 2.5e-3)
        self._critic_optimiser = torch.optim.Adam(self._critic.parameters(), 4e-4, betas=(0.5, 0.99))
        pairs = [
            (len(heads), round(np.mean([head.ink.mean() for head in heads]), 1)) for heads in corpus.drawn
        ]
        self.state = {
            "recipe": Unchanged((run.steps, run.seed, self._tuning, pairs)),
            "network": self._network,
            "average": self._average,
            "critic": self._critic,
            "optimiser": self._optimiser,
            "critic_optimiser": self._critic_optimiser,
        }

    @property
    def network(self) -> BFCN:
        """The running average of the weights, which draws more evenly than the latest."""
        assert isinstance(self._average.module, BFCN)
        return self._average.module

    def step(self, number: int, random: Generator) -> dict[str, float]:
        polished, finishing = number - self._run.steps * ROUGH_SHARE, number >= self._run.steps * CRITIC_SHARE
        criticised = polished >= 0 and not finishing
        # A single portrait would skew the batch norms, so they are fixed from then on.
        self._network.train(polished < 0 and not self._tuning)
        batch = self._batches.take(number, random)
        style, attempt = self._one_hot(batch.artists), self._attempt(batch)
        losses = head_losses(attempt)
        if not self._tuning:
            losses["scene"] = self._scene_loss(number, random)
        if polished >= 0:
            portrait = self._attempt(self._batches.portrait(random, favour_small=finishing))
            with self._run.autocast():
                whole = portrait_losses(self._perceptual, portrait)
            losses |= {name: loss * (FINISHING_WEIGHT if finishing else 1) for name, loss in whole.items()}
        if criticised:
            with self._run.autocast():
                verdict = self._critic.requires_grad_(False)(attempt.fused.clamp(0, 1), style)
            fooling = (verdict - 1).square().mean(dim=(1, 2, 3)).sum()
            losses["adversarial"] = 0.3 * min(1, polished / 300) * fooling
        torch.stack(list(losses.values())).sum().backward()
        self._optimiser.step(number, self._run.steps)
        self._average.update_parameters(self._network)
        if criticised:
            losses["critic"] = self._train_critic(attempt.fused.detach(), attempt.truth, style)
        return {name: loss.item() for name, loss in losses.items()}

    def review(self) -> tuple[dict[str, float], Pixels]:
        scores, rows, corpus = {}, [], self._corpus
        for index, (artist, heads) in enumerate(zip(corpus.artists, corpus.held_out, strict=True)):
            known = self._run.tensor([head.known for head in heads])
            drawn = draw_heads(self.network, heads, index, self._run) * known
            truth = self._run.tensor([head.ink for head in heads]) * known
            scores[f"{artist.style}_lines"] = 1 - strokes.line_loss(drawn, truth).mean().item()
            scores[f"{artist.style}_ssim"] = strokes.ssim(drawn, truth).mean().item()
            others = draw_heads(self.network, corpus.strangers, index, self._run)
            panels = (to_pixels(1 - ink) for ink in (truth[0], drawn[0], *others))
            rows.append(np.hstack([cv2.resize(panel, LARGE_HEAD[::-1]) for panel in panels]))
        return scores, np.vstack(rows)

    @cached_property
    def _perceptual(self) -> Perceptual:
        return Perceptual().to(self._run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def _untrained(self) -> BFCN:
        artists, random = self._corpus.artists, np.random.default_rng(self._run.seed)
        network = BFCN(len(artists))
        sheets = [stroke_sheets(artist.stroke_spacing, random) * artist.stroke_depth for artist in artists]
        network.hatching.sheets.copy_(torch.from_numpy(np.stack(sheets)))
        return network

    def _attempt(self, batch: Batch) -> Attempt:
        crops, tensor, style = batch.crops, self._run.tensor, self._one_hot(batch.artists)
        parsing, known = tensor([c.parsing for c in crops]), tensor([c.known for c in crops])
        prior = torch.cat(
            [
                self._network.prior(hand[None], c.prior_shape)[c.window]
                for hand, c in zip(style, crops, strict=True)
            ]
        )
        seen = _seen([c.grey for c in crops], [c.level for c in crops], self._run)
        with self._run.autocast():
            *inks, direction = self._network(*seen, prior, functional.avg_pool2d(parsing, 4), style)
        fused, structure, texture = (functional.pixel_shuffle(ink.float(), 2) * known for ink in inks)
        hair, truth = parsing[:, HAIR, None] * known, tensor([c.ink for c in crops]) * known
        return Attempt(
            fused, structure, texture, direction, hair, truth, batch.shaded, batch.lined, batch.traced
        )

    def _scene_loss(self, number: int, random: Generator) -> Tensor:
        artists = self._corpus.artists
        chosen = in_turn(range(len(artists)), SCENES_A_STEP, number)
        crops = [scene_crop(self._corpus.scenes, artists[index].hand, random) for index in chosen]
        seen = _seen([c.grey for c in crops], [c.level for c in crops], self._run)
        with self._run.autocast():
            ink = self._network.scene(*seen, self._one_hot(chosen))
        return scene_loss(functional.pixel_shuffle(ink, 2), self._run.tensor([c.ink for c in crops]))

    def _train_critic(self, drawn: Tensor, truth: Tensor, style: Tensor) -> Tensor:
        with self._run.autocast():
            verdicts = self._critic.requires_grad_(True)(
                torch.cat([drawn.clamp(0, 1), truth]), style.repeat(2, 1)
            )
        on_ours, on_theirs = verdicts.chunk(2)
        loss = on_ours.square().mean() + (on_theirs - 1).square().mean()
        loss.backward()
        self._critic_optimiser.step()
        self._critic_optimiser.zero_grad()
        return loss

    def _one_hot(self, artists: list[int]) -> Tensor:
        return torch.eye(len(self._corpus.artists), device=self._run.device)[artists]


@torch.no_grad()
def draw_heads(network: BFCN, heads: Sequence[Head], artist: int, run: Run) -> Tensor:
    """Whole canvases' ink, N x 1 x H x W."""
    style = torch.eye(len(network.priors), device=run.device)[[artist] * len(heads)]
    seen = _seen([head.grey for head in heads], [skin_level(head.grey) for head in heads], run)
    parsing = functional.avg_pool2d(run.tensor([head.parsing for head in heads]), 4)
    return functional.pixel_shuffle(
        network(*seen, network.prior(style, parsing.shape[2:]), parsing, style)[0], 2
    ).clamp(0, 1)


def _seen(greys: list[Pixels], levels: list[float], run: Run) -> tuple[Tensor, Tensor]:
    grey = functional.pixel_unshuffle(run.tensor(greys), 2).contiguous(memory_format=torch.channels_last)
    return grey, grey.new_tensor(levels).view(-1, 1, 1, 1) / 255


def train_styles(corpus: Corpus, pnet: PNet, run: Run, start: BFCN | None = None) -> HeadGraph:
    trainer = StyleTrainer(corpus, run, start)
    train(trainer, run)
    return HeadGraph(pnet, trainer.network)

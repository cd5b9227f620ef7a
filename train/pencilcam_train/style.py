"""Training the live BFCN on all four artists at once."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from pencilcam_engines.canvas import FACE, HAIR, Pixels, skin_level
from pencilcam_engines.networks.bfcn import BFCN, fuse
from pencilcam_engines.networks.graphs import HeadGraph
from pencilcam_engines.networks.pnet import PNet
from pencilcam_train.data.corpus import ARTISTS, Corpus, calibration_heads, load_corpus
from pencilcam_train.data.crops import Crop, head_crop, scene_crop
from pencilcam_train.data.heads import Head
from pencilcam_train.data.stroke_sheets import stroke_sheets
from pencilcam_train.export import export
from pencilcam_train.loop import Run, to_pixels, train
from pencilcam_train.losses import strokes
from pencilcam_train.losses.critic import Critic
from pencilcam_train.losses.perceptual import Perceptual
from pencilcam_train.optimiser import Optimiser

PENCIL = 0
# What each place in a batch holds.
SHADED_PAIRS, LINE_PAIRS, TRACED_HEADS, SCENES = slice(0, 2), slice(2, 6), slice(6, 8), slice(8, 10)
HEADS = slice(0, 8)
# The pencil pairs are published at 0.8 of the canvas's scale.
PERCEPTUAL_SIDE = 104


class StyleTrainer:
    def __init__(self, corpus: Corpus, run: Run) -> None:
        self._corpus, self._run = corpus, run
        torch.manual_seed(run.seed)
        self._network = BFCN(len(ARTISTS)).to(run.device)
        sheets = [stroke_sheets(artist.stroke_spacing, np.random.default_rng(run.seed)) for artist in ARTISTS]
        self._network.hatching.sheets.copy_(torch.from_numpy(np.stack(sheets)))
        for prior, heads in zip(self._network.priors, corpus.drawn, strict=True):
            known = run.tensor([head.known for head in heads])
            average = (run.tensor([head.ink for head in heads]) * known).sum(0) / (known.sum(0) + 3)
            prior.copy_((average + average.flip(-1))[0] / 2)
        self._average = AveragedModel(self._network, multi_avg_fn=get_ema_multi_avg_fn(0.995))
        self._critic = Critic(len(ARTISTS)).to(run.device)
        self._perceptual = Perceptual().to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._optimiser = Optimiser(self._network, rate=2e-3)
        self._critic_optimiser = torch.optim.Adam(self._critic.parameters(), 4e-4, betas=(0.5, 0.99))
        self.state = {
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
        crops, style = self._batch(number, random)
        known, truth = self._run.tensor([c.known for c in crops]), self._run.tensor([c.ink for c in crops])
        structure, texture, direction, hair = self._draw(crops, style)
        fused = torch.cat([fuse(structure[HEADS], texture, hair[HEADS]), structure[SCENES]])
        structure, fused, truth = structure * known, fused * known, truth * known

        pixels = ((structure - truth).abs() * (1 - hair)).mean(dim=(1, 2, 3))
        small = (
            functional.interpolate(ink[SHADED_PAIRS], PERCEPTUAL_SIDE, mode="bilinear")
            for ink in (fused, truth)
        )
        shaded, shaded_truth = small
        with self._run.autocast():
            perceptual = self._perceptual(shaded, shaded_truth)
            some = np.s_[2 + number % 2 : HEADS.stop : 2, :, 24:-24, 24:-24]
            line_perceptual = self._perceptual(fused[some], truth[some], stages=3)
            verdict = self._critic.requires_grad_(False)(fused[HEADS].clamp(0, 1), style[HEADS])
        losses = {
            "structure": 3 * pixels[SHADED_PAIRS].sum()
            + 1.5 * pixels[LINE_PAIRS].sum()
            + 2 * pixels[TRACED_HEADS].sum()
            + 5 * pixels[SCENES].sum(),
            "texture": 3 * strokes.texture_loss(texture, truth[HEADS], (hair * known)[HEADS]).sum(),
            "forgiving": 4 * strokes.forgiving_loss(fused, truth).sum(),
            "tone": 2 * strokes.tone_loss(fused, truth).sum(),
            "direction": 2 * strokes.direction_loss(fused, truth).sum(),
            "lines": 1.0 * strokes.line_loss(fused[LINE_PAIRS], truth[LINE_PAIRS]).sum(),
            "flow": strokes.flow_loss(direction, truth[HEADS], (hair * known)[HEADS]).sum(),
            "grain": 4 * strokes.grain_loss(fused[LINE_PAIRS]).sum(),
            "checker": 2 * strokes.checker_loss(fused).sum(),
            "line_perceptual": 4.5 * line_perceptual,
            "ssim": 1.5 * (1 - strokes.ssim(shaded, shaded_truth)).sum(),
            "perceptual": 6 * perceptual,
            "adversarial": 0.25 * min(1, number / 1000) * (verdict - 1).square().mean(dim=(1, 2, 3)).sum(),
        }
        torch.stack(list(losses.values())).sum().backward()
        self._optimiser.step(number, self._run.steps)
        self._average.update_parameters(self._network)
        losses["critic"] = self._train_critic(fused[HEADS].detach(), truth[HEADS], style[HEADS])
        return {name: loss.item() for name, loss in losses.items()}

    def review(self) -> tuple[dict[str, float], Pixels]:
        scores, rows = {}, []
        strangers = self._corpus.traced_held_out[::14][:4]
        for index, (artist, heads) in enumerate(zip(ARTISTS, self._corpus.held_out, strict=True)):
            known = self._run.tensor([head.known for head in heads])
            drawn, truth = (
                self._draw_whole(heads, index) * known,
                self._run.tensor([h.ink for h in heads]) * known,
            )
            scores[f"{artist.style}_lines"] = 1 - strokes.line_loss(drawn, truth).mean().item()
            scores[f"{artist.style}_ssim"] = strokes.ssim(drawn, truth).mean().item()
            rows.append(
                np.hstack(
                    [to_pixels(1 - ink) for ink in (truth[0], drawn[0], *self._draw_whole(strangers, index))]
                )
            )
        return scores, np.vstack(rows)

    def _batch(self, number: int, random: Generator) -> tuple[list[Crop], Tensor]:
        corpus = self._corpus
        paired = [PENCIL, PENCIL, 1, 2, 3, 1 + number % 3]
        pools = [corpus.drawn[index] for index in paired] + [corpus.traced] * 2
        crops = [head_crop(pool[random.integers(len(pool))], corpus.scenes, random) for pool in pools]
        scenes = [number % 4, (number + 1 + number // 4 % 3) % 4]
        crops += [scene_crop(corpus.scenes, ARTISTS[index].hand, random) for index in scenes]
        return crops, self._one_hot([*paired, PENCIL, PENCIL, *scenes])

    def _draw(self, crops: list[Crop], style: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Structure for every crop, texture and its direction for the heads, and the hair's probability."""
        network, heads = self._network, crops[HEADS]
        grey, parsing = (
            self._run.tensor([c.grey for c in crops]),
            self._run.tensor([c.parsing for c in crops]),
        )
        level = grey.new_tensor([crop.level / 255 for crop in crops]).view(-1, 1, 1, 1)
        prior = torch.stack(
            [network.priors[one.argmax()][c.window] for one, c in zip(style, heads, strict=False)]
        )
        face, hair = parsing[:, FACE, None], parsing[:, HAIR, None]
        planes = [
            network.planes.head(grey[HEADS], level[HEADS], prior[:, None], face[HEADS], hair[HEADS]),
            network.planes.scene(grey[SCENES], level[SCENES]),
        ]
        with self._run.autocast():
            features = network.features(
                torch.cat(planes).contiguous(memory_format=torch.channels_last), style
            )
            structure = network.structure(features, style)
            texture, direction = network.texture(features[HEADS], style[HEADS])
        return structure, texture, direction, hair

    def _draw_whole(self, heads: Sequence[Head], artist: int) -> Tensor:
        network, style = self.network, self._one_hot([artist] * len(heads))
        grey, parsing = (
            self._run.tensor([h.grey for h in heads]),
            self._run.tensor([h.parsing for h in heads]),
        )
        level = grey.new_tensor([skin_level(head.grey) / 255 for head in heads]).view(-1, 1, 1, 1)
        face, hair = parsing[:, FACE, None], parsing[:, HAIR, None]
        features = network.features(network.planes.head(grey, level, network.prior(style), face, hair), style)
        return fuse(network.structure(features, style), network.texture(features, style)[0], hair).clamp(0, 1)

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
        return torch.eye(len(ARTISTS), device=self._run.device)[artists]


def train_styles(data: Path, pnet: PNet, run: Run) -> None:
    """Train, then export the style folder to `style` inside the run's folder."""
    trainer = StyleTrainer(load_corpus(data, pnet), run)
    train(trainer, run)
    export(
        run.folder / "style",
        HeadGraph(pnet, trainer.network),
        {a.style: a.clothes_shading for a in ARTISTS},
        calibration_heads(data),
    )

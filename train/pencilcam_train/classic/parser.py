"""Training the published P-Net."""

from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch.nn import functional

from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.networks.classic import PARSER_INPUT, PARSER_OUTPUT, ClassicPNet
from pencilcam_engines.networks.classic_graphs import ClassicHeadGraph
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import find_style
from pencilcam_train.data.folders import hold_out
from pencilcam_train.data.parsing import LabelledHead, aligned, augmented, load_heads
from pencilcam_train.loop import Run, to_pixels, train
from pencilcam_train.optimiser import Optimiser

BATCH = 8


class ParserTrainer:
    def __init__(self, training: list[LabelledHead], held_out: list[LabelledHead], run: Run) -> None:
        self._training, self._held_out, self._run = training, held_out, run
        torch.manual_seed(run.seed)
        self.network = ClassicPNet().to(run.device)
        total = run.tensor([_sized(aligned(head)[1], PARSER_INPUT) for head in training]).sum(dim=0)
        self.network.prior[0] = functional.normalize(total, p=1, dim=0)
        self._optimiser = Optimiser(self.network, rate=4e-3)
        self.state = {"network": self.network, "optimiser": self._optimiser}

    def step(self, number: int, random: Generator) -> dict[str, float]:
        photos, classes = self._batch([augmented(self._training, random) for _ in range(BATCH)])
        with self._run.autocast():
            logits = self.network(photos)
        loss = -(classes * logits.float().log_softmax(dim=1)).sum(dim=1).mean()  # equation 2
        loss.backward()
        self._optimiser.step(number, self._run.steps)
        return {"loss": loss.item()}

    def review(self) -> tuple[dict[str, float], Pixels]:
        photos, classes = self._batch([aligned(head) for head in self._held_out])
        guessed = self.network(photos).softmax(dim=1)
        right = (guessed.argmax(dim=1) == classes.argmax(dim=1))[classes.sum(dim=1) > 0.9]
        rows = functional.avg_pool2d(photos, 2), classes, guessed
        sheet = np.vstack([np.hstack([to_pixels(planes) for planes in row[:16]]) for row in rows])
        return {"accuracy": right.float().mean().item()}, sheet

    def _batch(self, heads: list[tuple[Pixels, Pixels]]) -> tuple[torch.Tensor, torch.Tensor]:
        return (
            self._run.tensor([_sized(photo, PARSER_INPUT) for photo, _ in heads]),
            self._run.tensor([_sized(classes, PARSER_OUTPUT) for _, classes in heads]),
        )


def train_parser(data: Path, run: Run) -> ClassicPNet:
    trainer = ParserTrainer(*hold_out(load_heads(data / "parsing/lfw_parts/train", FaceFinder())), run)
    train(trainer, run)
    return trainer.network.cpu()


def load_parser(name: str) -> ClassicPNet:
    style = find_style(name)
    if not isinstance(head := load_graphs(style.folder, style.count)[0], ClassicHeadGraph):
        raise PencilcamError(f"{name} does not hold the published P-Net. Use --parser classic.")
    return head.pnet


def _sized(canvas: Pixels, shape: tuple[int, int]) -> Pixels:
    return cv2.resize(canvas, shape[::-1])

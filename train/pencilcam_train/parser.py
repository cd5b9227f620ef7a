"""Training P-Net."""

from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.canvas import HAIR, HEAD_HEIGHT, HEAD_WIDTH, SMALL_HEAD, Pixels, skin_level
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.networks.pnet import PNet
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import LIVE_FOLDER, LIVE_STYLES
from pencilcam_train.data.corpus import ARTISTS, PORTRAITS
from pencilcam_train.data.folders import faces_in, hold_out
from pencilcam_train.data.parsing import LabelledHead, aligned, augmented, load_heads, to_output_size
from pencilcam_train.data.teacher import Teacher
from pencilcam_train.loop import Run, to_pixels, train
from pencilcam_train.optimiser import Optimiser

BATCH = 16
PARSER_WEIGHTS = "pnet.safetensors"


class ParserTrainer:
    def __init__(self, training: list[LabelledHead], held_out: list[LabelledHead], run: Run) -> None:
        self._training, self._held_out, self._run = training, held_out, run
        torch.manual_seed(run.seed)
        self.network = PNet().to(run.device)
        total = run.tensor([to_output_size(aligned(head)[1]) for head in self._training]).sum(dim=0)
        self.network.prior[0] = total / total.sum(dim=0).clamp(min=1)
        self._optimiser = Optimiser(self.network, rate=4e-3)
        self.state = {"network": self.network, "optimiser": self._optimiser}

    def step(self, number: int, random: Generator) -> dict[str, float]:
        photos, classes = zip(*(augmented(self._training, random) for _ in range(BATCH)), strict=True)
        if number % 2:  # every other batch is on the small canvas
            photos, classes = (tuple(map(_shrunk, pictures)) for pictures in (photos, classes))
        with self._run.autocast():
            logits = self._logits(photos)
        loss = -(self._run.tensor(classes) * logits.float().log_softmax(dim=1)).sum(dim=1).mean()
        loss.backward()
        self._optimiser.step(number, self._run.steps)
        return {"loss": loss.item()}

    def review(self) -> tuple[dict[str, float], Pixels]:
        photos, classes = zip(*map(aligned, self._held_out), strict=True)
        guessed, truth = (
            functional.interpolate(self._logits(photos).softmax(dim=1), scale_factor=2, mode="bilinear"),
            self._run.tensor(classes),
        )
        known = truth.sum(dim=1) > 0.9
        guess, label = guessed.argmax(dim=1)[known], truth.argmax(dim=1)[known]
        hair_iou = ((guess == HAIR) & (label == HAIR)).sum() / ((guess == HAIR) | (label == HAIR)).sum()
        scores = {"accuracy": (guess == label).float().mean().item(), "hair_iou": hair_iou.item()}
        columns = zip(photos[:10], classes, map(to_pixels, guessed), strict=False)
        return scores, np.hstack([np.vstack(column) for column in columns])

    def _logits(self, photos: tuple[Pixels, ...]) -> Tensor:
        greys = (cv2.resize(cv2.cvtColor(p, cv2.COLOR_BGR2GRAY), (HEAD_WIDTH, HEAD_HEIGHT)) for p in photos)
        return self.network(self._run.tensor(photos), self._run.levels([*map(skin_level, greys)]))


def _shrunk(picture: Pixels) -> Pixels:
    share = SMALL_HEAD[0] / HEAD_HEIGHT
    return cv2.resize(picture, None, fx=share, fy=share)


def train_parser(data: Path, run: Run) -> None:
    torch.manual_seed(run.seed)
    finder = FaceFinder()
    labelled, held_out = hold_out(load_heads(data / "parsing/lfw_parts/train", finder))
    teacher, taught = Teacher(labelled, run), []
    for folder in (*PORTRAITS, *(f"{artist.folder}/photo" for artist in ARTISTS)):
        photos = ((photo, face.pose.to_canvas()) for _, photo, face in faces_in(data / folder, finder))
        taught += hold_out(teacher.label(photos))[0]
    trainer = ParserTrainer(labelled + taught, held_out, run)
    train(trainer, run)
    save_file(trainer.network.state_dict(), run.folder / PARSER_WEIGHTS)


def load_parser(folder: Path | None) -> PNet:
    """The P-Net that a run left in `folder`, or else the shipped one."""
    if folder is None:
        return load_graphs(LIVE_FOLDER, len(LIVE_STYLES))[0].pnet
    if not (folder / PARSER_WEIGHTS).is_file():
        raise PencilcamError(
            f"{folder} has no {PARSER_WEIGHTS}. Finish `pencilcam-train parser -o {folder}` first."
        )
    network = PNet()
    network.load_state_dict(load_file(folder / PARSER_WEIGHTS))
    return network

"""The seeded, resumable loop that every trainer runs in."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, Protocol

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor
from tqdm import tqdm

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError


@dataclass(frozen=True)
class Run:
    folder: Path
    steps: int
    seed: int = 0
    device: str = "cpu"
    review_every: int = 1000

    def tensor(self, arrays: Sequence[NDArray]) -> Tensor:
        """N x C x H x W in 0..1 on the device, from bytes that are H x W or H x W x C."""
        stacked = torch.from_numpy(np.stack([np.atleast_3d(array) for array in arrays]))
        return stacked.to(self.device).permute(0, 3, 1, 2) / 255

    def levels(self, greys: Sequence[float]) -> Tensor:
        return torch.tensor(greys, dtype=torch.float32, device=self.device).view(-1, 1, 1, 1) / 255

    @cached_property
    def dtype(self) -> torch.dtype:
        # Emulated bfloat16 is far slower than float32.
        native = (
            torch.cuda.is_bf16_supported() if self.device == "cuda" else torch.cpu._is_avx512_bf16_supported()
        )
        return torch.bfloat16 if native else torch.float32

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device, torch.bfloat16, self.dtype == torch.bfloat16)


class Trainer(Protocol):
    state: dict[str, Any]  # everything with a state_dict that a resumed run needs

    def step(self, number: int, random: Generator) -> dict[str, float]:
        """Learn from one batch and return its losses."""

    def review(self) -> tuple[dict[str, float], Pixels]:
        """Scores and a sample sheet, from pictures held out of training."""


class Unchanged:
    """Part of a trainer's state, which stops a run from being resumed with other settings."""

    def __init__(self, settings: object) -> None:
        self._settings = repr(settings)

    def state_dict(self) -> dict[str, str]:
        return {"settings": self._settings}

    def load_state_dict(self, saved: dict[str, str]) -> None:
        if saved != self.state_dict():
            raise RuntimeError(f"it was trained with {saved['settings']}")


def train(trainer: Trainer, run: Run) -> None:
    """Train up to `run.steps`, carrying on from the checkpoint in `run.folder` if there is one."""
    run.folder.mkdir(parents=True, exist_ok=True)
    checkpoint = run.folder / "checkpoint.pt"
    start = _resume(trainer, checkpoint) if checkpoint.exists() else 0
    losses: dict[str, float] = {}
    bar = tqdm(range(start, run.steps), initial=start, total=run.steps, unit="step", mininterval=1)
    for number in bar:
        # Seeded by the step, so a resumed run sees the batches that an unbroken one would.
        latest = trainer.step(number, np.random.default_rng([run.seed, number]))
        losses |= {name: 0.98 * losses.get(name, value) + 0.02 * value for name, value in latest.items()}
        bar.set_postfix(losses, refresh=False)
        done = number + 1
        if done % run.review_every == 0 or done == run.steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save(
                {"done": done} | {name: part.state_dict() for name, part in trainer.state.items()}, partial
            )
            partial.replace(checkpoint)
            with torch.no_grad():
                scores, sheet = trainer.review()
            cv2.imencode(".jpg", sheet)[1].tofile(run.folder / f"sheet-{done:06}.jpg")
            with (run.folder / "log.jsonl").open("a") as log:
                print(
                    json.dumps({"step": done} | {k: round(v, 4) for k, v in (scores | losses).items()}),
                    file=log,
                )


def _resume(trainer: Trainer, checkpoint: Path) -> int:
    try:
        saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
        for name, part in trainer.state.items():
            part.load_state_dict(saved[name])
    except (KeyError, RuntimeError, EOFError, UnpicklingError) as error:
        raise PencilcamError(
            f"{checkpoint} is damaged, or from a run with other data or flags. Choose a new folder."
        ) from error
    return int(saved["done"])


def to_pixels(planes: Tensor) -> Pixels:
    """One H x W x 3 picture from C x H x W in 0..1."""
    return (planes.float().clamp(0, 1) * 255).round().byte().expand(3, -1, -1).permute(1, 2, 0).cpu().numpy()

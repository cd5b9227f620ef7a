"""Model-made parsing labels for photos that have none.

The labelled set is mostly short-haired men in suits, and P-Net alone misses long, fair and curly hair.
A small classifier on DINOv2's features learns those from the same labels, and passes them on.
"""

from collections.abc import Iterable

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm, trange
from transformers import Dinov2Model

from pencilcam.core.geometry import Matrix, coverage, warp
from pencilcam_engines.canvas import LARGE_HEAD, Pixels
from pencilcam_train.data.parsing import LabelledHead, aligned, to_output_size
from pencilcam_train.loop import Run, to_pixels
from pencilcam_train.losses.perceptual import imagenet_input

# 25 x 20 patches of 14 px, each of which labels 4 x 4 of P-Net's outputs.
INPUT_SIZE, GRID = (280, 350), (25, 20)
LAYERS = (6, 12)
STEPS, BATCH = 500, 12


class Teacher:
    def __init__(self, heads: list[LabelledHead], run: Run) -> None:
        self._run = run
        self._encoder = Dinov2Model.from_pretrained("facebook/dinov2-small").to(run.device)
        self._decoder = nn.Sequential(
            *(nn.Dropout2d(0.1), nn.Conv2d(384 * len(LAYERS), 96, 1), nn.GELU()),
            *(nn.Conv2d(96, 96, 3, padding=1), nn.GELU()),
            *(nn.Conv2d(96, 3 * 16, 1), nn.PixelShuffle(4)),
        ).to(run.device)
        features = [
            self._encode(warp(head.photo, head.to_canvas)) for head in tqdm(heads, "Encoding", leave=False)
        ]
        self._fit(features, run.tensor([to_output_size(aligned(head)[1]) for head in heads]))

    @torch.no_grad()
    def label(self, photos: Iterable[tuple[Pixels, Matrix]]) -> list[LabelledHead]:
        heads = []
        for photo, to_canvas in photos:
            canvas = warp(photo, to_canvas)
            logits = functional.interpolate(
                self._decoder(self._encode(canvas).float()), scale_factor=4, mode="bilinear"
            )
            classes = to_pixels((logits * 1.5).softmax(dim=1)[0])
            known = coverage(photo.shape, to_canvas, LARGE_HEAD)
            heads.append(LabelledHead(canvas, np.minimum(classes, known[..., None]), np.eye(2, 3)))
        return heads

    @torch.no_grad()
    def _encode(self, canvas: Pixels) -> Tensor:
        rgb = self._run.tensor([cv2.resize(canvas, INPUT_SIZE)[..., ::-1]])
        with self._run.autocast():
            states = self._encoder(imagenet_input(rgb), output_hidden_states=True).hidden_states
        tokens = torch.cat(
            [functional.layer_norm(states[layer][:, 1:].float(), (384,)) for layer in LAYERS], dim=2
        )
        return tokens.view(1, *GRID, -1).permute(0, 3, 1, 2).bfloat16()

    def _fit(self, features: list[Tensor], classes: Tensor) -> None:
        optimiser = torch.optim.AdamW(self._decoder.parameters(), weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=STEPS, pct_start=0.1)
        for _ in trange(STEPS, desc="Fitting the teacher", leave=False):
            chosen = torch.randint(len(features), (BATCH,))
            with self._run.autocast():
                logits = self._decoder(torch.cat([features[index] for index in chosen]).float())
            optimiser.zero_grad()
            functional.cross_entropy(logits.float(), classes[chosen]).backward()
            optimiser.step()
            schedule.step()
        self._decoder.eval()

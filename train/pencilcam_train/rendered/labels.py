"""Model-made labels: background, skin, hair and clothes, with no labelled data behind them.

The face mesh and the person segmenter say where each class surely is. A linear classifier on DINOv2's
features learns from those places in all the photos at once, and the photo's own colours sharpen its edges.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from pencilcam.media.pictures import read_picture
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_train.loop import Run
from pencilcam_train.losses.perceptual import imagenet_input
from pencilcam_train.rendered.filters import Floats, blur, mean_within
from pencilcam_train.rendered.portraits import BACKGROUND, CHIN, CLOTHES, HAIR, SKIN, Portrait

GRID, PATCH_PX, LAYERS, WIDTH = (35, 28), 14, (5, 11), 384
UNKNOWN = -100  # what cross_entropy ignores
STEPS, BATCH = 400, 16


def label_photos(paths: Sequence[Path], folder: Path, run: Run) -> None:
    """Write each photo that has a face to `folder`, aligned and labelled, for `read_labelled`."""
    encode, segmenter, found = Encoder(run), Segmenter(), []
    finder = FaceFinder()
    for path in tqdm(paths, "Encoding", mininterval=5):
        if faces := finder.find_all(photo := read_picture(path)):
            portrait = Portrait.aligned(photo, faces[0])
            person = segmenter.person(portrait.photo)
            features = encode(portrait.photo)
            # A copy, so that the masks that it has cached are not kept for every photo.
            sure = sure_classes(replace(portrait), person, features)
            found.append((path.stem, portrait, person, features, sure))
    if len(found) < 2:
        raise PencilcamError(f"Training needs at least 2 photos with a face; {len(found)} had one.")
    torch.manual_seed(run.seed)
    classifier = fit_classifier([item[3] for item in found], [item[4] for item in found])
    for name, portrait, person, features, _ in tqdm(found, "Labelling", mininterval=5):
        classes = label(replace(portrait), person, classifier(features.float()))
        np.savez(folder / f"{name}.npz", classes=classes, **vars(portrait))


def read_labelled(path: Path) -> tuple[Portrait, Pixels]:
    with np.load(path) as stored:
        return Portrait(stored["photo"], stored["inside"], stored["mesh"]), stored["classes"]


class Encoder:
    def __init__(self, run: Run) -> None:
        from transformers import Dinov2Model

        self._run = run
        self._model = Dinov2Model.from_pretrained("facebook/dinov2-small").to(run.device, run.dtype)

    @torch.no_grad()
    def __call__(self, photo: Pixels) -> Tensor:
        """One row of features for each patch of GRID."""
        small = cv2.resize(photo, (GRID[1] * PATCH_PX, GRID[0] * PATCH_PX), interpolation=cv2.INTER_AREA)
        rgb = imagenet_input(self._run.tensor([small[..., ::-1]])).to(self._run.dtype)
        states = self._model(rgb, output_hidden_states=True).hidden_states
        layers = [functional.layer_norm(states[layer][0, 1:].float(), (WIDTH,)) for layer in LAYERS]
        return torch.cat(layers, dim=1).cpu().bfloat16()


def sure_classes(portrait: Portrait, person: Pixels, features: Tensor) -> Tensor:
    """The class of each patch where place, colour and texture leave little doubt, else UNKNOWN."""

    def patches(plane: np.ndarray) -> Floats:
        return cv2.resize(plane.astype(np.float32), GRID[::-1], interpolation=cv2.INTER_AREA)

    def likeness(place: np.ndarray) -> Floats:
        """Of each patch's deepest features to the mean of those at `place`, as a cosine."""
        deepest = features[:, -WIDTH:].float()
        deepest = functional.normalize(deepest - deepest.mean(dim=0))
        return (deepest @ functional.normalize(deepest[place.ravel()].sum(dim=0), dim=0)).view(GRID).numpy()

    # Shadow changes the logarithms of all three colours alike, so their differences are the hue.
    logs, face = np.log(patches(portrait.photo) + 8), patches(portrait.face)
    logs -= np.average(logs, (0, 1), patches(portrait.cheeks))
    lightness, hue = logs.mean(axis=2), np.linalg.norm(np.diff(logs, axis=2), axis=2)
    grey = cv2.resize(
        cv2.cvtColor(portrait.photo, cv2.COLOR_BGR2GRAY), (320, 400), interpolation=cv2.INTER_AREA
    )
    roughness = patches(np.minimum(abs(grey - blur(grey, 1.2)), 6))
    people, near = patches(person) / 255, np.ones((3, 3), np.uint8)
    rows = (np.indices(GRID)[0] + 0.5) * len(portrait.photo) / GRID[0]
    below_chin = (rows - portrait.mesh[CHIN, 1]) / portrait.eye_distance
    within = cv2.erode(people, near) > 0.8
    off_face = (people > 0.9) & (cv2.dilate(face, near) < 0.5)
    crown = off_face & (below_chin < -2.1) & ((lightness < -0.7) | within & (roughness > 2.6))
    like_hair = likeness(crown)

    classes = np.full(GRID, UNKNOWN)
    classes[cv2.dilate(people, near) < 0.1] = BACKGROUND
    classes[within & (hue < 0.13) & (lightness > -0.6) & (roughness < 1.6)] = SKIN
    classes[(face > 0.95) & ((lightness > -0.6) | (abs(below_chin + 1.5) < 0.5))] = SKIN
    classes[off_face & (below_chin > 0.1) & (hue > 0.25) & (like_hair < 0.05)] = CLOTHES
    classes[crown | off_face & (like_hair > 0.4) & (classes != SKIN)] = HAIR
    classes[patches(portrait.inside) < 250] = UNKNOWN
    return torch.from_numpy(classes).flatten()


def fit_classifier(features: Sequence[Tensor], classes: Sequence[Tensor]) -> nn.Linear:
    classifier = nn.Linear(WIDTH * len(LAYERS), 4)
    optimiser = torch.optim.AdamW(classifier.parameters(), weight_decay=1.0)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS, pct_start=0.1)
    weights = torch.tensor([0.5, 1, 1.5, 1])  # hair has the fewest patches
    for _ in range(STEPS):
        chosen = torch.randint(len(features), (BATCH,))
        logits = classifier(torch.cat([features[index] for index in chosen]).float())
        optimiser.zero_grad()
        functional.cross_entropy(logits, torch.cat([classes[index] for index in chosen]), weights).backward()
        optimiser.step()
        schedule.step()
    return classifier.requires_grad_(False)


def label(portrait: Portrait, person: Pixels, logits: Tensor) -> Pixels:
    """H x W x 4, each class's share of 255. `logits` are the classifier's, for this portrait's patches."""
    size = (GRID[1] * 8, GRID[0] * 8)
    photo = cv2.resize(portrait.photo, size, interpolation=cv2.INTER_AREA)
    colours = blur(cv2.cvtColor(photo, cv2.COLOR_BGR2LAB), 0.6) * np.array([0.4, 1, 1], np.float32)
    prior = cv2.resize(logits.view(*GRID, 4).numpy(), size, interpolation=cv2.INTER_CUBIC)
    prior[..., BACKGROUND] += (0.5 - cv2.resize(person, size) / 255) * 3
    prior[..., SKIN] += blur(cv2.resize(portrait.face, size), 2) * 1.5

    shares = _softmax(prior)
    for _ in range(3):
        # Each pixel leans towards the class whose colour nearby is most like its own.
        means = (mean_within(colours, shares[..., part] ** 2, 8) for part in range(4))
        distances = cv2.merge([np.linalg.norm(colours - mean, axis=2) for mean in means])
        shares = _softmax(prior - blur(np.log(distances + 4), 0.7) * 2.4)

    shares = cv2.resize(shares, portrait.photo.shape[1::-1])
    shares = cv2.ximgproc.guidedFilter(portrait.photo, shares, round(portrait.eye_distance / 32), 60)
    shares = shares.clip(1e-3, 1) ** 2
    return cv2.convertScaleAbs(shares / shares.sum(axis=2, keepdims=True), alpha=255)


def _softmax(logits: Floats) -> Floats:
    return torch.from_numpy(logits).float().softmax(dim=2).numpy()

"""The rendered sitters and rooms that the networks learn from, made once and kept in the run's folder."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from pencilcam_engines.canvas import Pixels, skin_level
from pencilcam_train.data.folders import hold_out
from pencilcam_train.loop import Run
from pencilcam_train.rendered.labels import label_photos, read_labelled
from pencilcam_train.rendered.renderer import complexion, person_matte, render_person, render_room
from pencilcam_train.rendered.rooms import random_room, sample_photos

MOST_ROOMS = 150
# Sets that are mostly one studio. The others, taken in the wild, are picked this much more often.
STUDIOS, IN_THE_WILD = ("london", "congress"), 3.0


@dataclass(frozen=True)
class Sitter:
    """On a head canvas."""

    photo: Pixels
    planes: Pixels  # from `render_person`
    masks: Pixels  # the person, their skin, their hair, and what is within the original photo
    level: float  # its `skin_level`
    complexion: float
    weight: float  # how often it is picked


@dataclass(frozen=True)
class Room:
    photo: Pixels
    planes: Pixels


@dataclass(frozen=True)
class Dataset:
    sitters: list[Sitter]
    held_out: list[Sitter]
    rooms: list[Room]


def prepare(paths: list[Path], run: Run) -> Dataset:
    labels, rendered = run.folder / "labels", run.folder / "rendered"
    if not labels.is_dir():
        partial = labels.with_suffix(".partial")
        partial.mkdir(parents=True, exist_ok=True)
        label_photos(paths, partial, run)
        partial.rename(labels)
    rendered.mkdir(exist_ok=True)

    people: dict[str, list[Sitter]] = {}
    for path in tqdm(paths, "Rendering", mininterval=5):
        if (labelled := labels / f"{path.stem}.npz").exists():
            # Several photos of one person have names that begin alike, and are held out together.
            person = "_".join(path.stem.split("_")[:2])
            people.setdefault(person, []).append(_sitter(labelled, rendered / labelled.name))
    sitters, held_out = ([s for group in groups for s in group] for groups in hold_out(list(people.values())))
    return Dataset(sitters, held_out, rendered_rooms(len(sitters), run.seed))


def rendered_rooms(count: int, seed: int) -> list[Room]:
    """The real photos, then up to `count` drawn at random."""
    random, samples = np.random.default_rng(seed), sample_photos()
    rooms = [*samples, *(random_room(random, samples) for _ in range(min(count, MOST_ROOMS)))]
    return [Room(room, render_room(room)) for room in rooms]


def _sitter(labelled: Path, rendered: Path) -> Sitter:
    portrait, classes = read_labelled(labelled)
    if not rendered.exists():
        matte = person_matte(classes, portrait.eye_distance / 128)
        person, skin = cv2.convertScaleAbs(matte, alpha=255), complexion(portrait, matte)
        partial = rendered.with_suffix(".partial.npz")
        np.savez(partial, planes=render_person(portrait, classes), person=person, skin=skin)
        partial.rename(rendered)
    with np.load(rendered) as stored:
        planes, person, skin = stored["planes"], stored["person"], float(stored["skin"])
    masks = cv2.merge(
        [person, *(cv2.min(classes[..., part].copy(), person) for part in (1, 2)), portrait.inside]
    )
    studio = rendered.name.startswith(STUDIOS) or "_" not in rendered.name
    weight = (1 if studio else IN_THE_WILD) * (1.5 if skin < 0.45 else 1)
    return Sitter(
        portrait.photo,
        planes,
        masks,
        skin_level(cv2.cvtColor(portrait.photo, cv2.COLOR_BGR2GRAY)),
        skin,
        weight,
    )

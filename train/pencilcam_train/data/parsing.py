"""Labelled heads for P-Net."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from pencilcam.core.geometry import Matrix, chain, warp, zoom
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.canvas import BACKGROUND, FACE, HAIR, Pixels
from pencilcam_engines.networks.pnet import INPUT_SHAPE, OUTPUT_SHAPE
from pencilcam_train.data.augment import blend, poor_camera, relight, wobble
from pencilcam_train.data.folders import paired_faces


@dataclass(frozen=True)
class LabelledHead:
    photo: Pixels
    classes: Pixels  # one plane a class, 0 or 255
    to_canvas: Matrix


def load_heads(folder: Path, finder: FaceFinder) -> list[LabelledHead]:
    return [
        LabelledHead(photo, (labels == np.arange(3)).astype(np.uint8) * 255, face.pose.to_canvas())
        for photo, face, labels in paired_faces(folder / "photo", folder / "label", finder)
    ]


def aligned(head: LabelledHead, move: Matrix | None = None) -> tuple[Pixels, Pixels]:
    """Photo and classes at P-Net's input size. Where the photo ends, no class is set."""
    matrix = chain(head.to_canvas if move is None else chain(head.to_canvas, move), zoom(0.5, 0.5))
    return warp(head.photo, matrix, INPUT_SHAPE), cv2.warpAffine(head.classes, matrix, INPUT_SHAPE[::-1])


def to_output_size(classes: Pixels) -> Pixels:
    return cv2.resize(classes, OUTPUT_SHAPE[::-1], interpolation=cv2.INTER_AREA)


def augmented(heads: list[LabelledHead], random: Generator) -> tuple[Pixels, Pixels]:
    head, other = (heads[index] for index in random.integers(len(heads), size=2))
    photo, classes = aligned(head, wobble(random, degrees=7, scale=0.1, shift=6))
    shares = classes.astype(np.float32) / 255
    if random.random() < 0.3:
        photo = _dye(photo, shares[..., HAIR], random)
    if random.random() < 0.2:
        # A strip beside another head: colours and edges that have nothing to do with this one.
        room = cv2.resize(other.photo[:, : other.photo.shape[1] // 4], INPUT_SHAPE[::-1])
        above_shoulders = np.linspace(6, -2, INPUT_SHAPE[0]).clip(0, 1)[:, None]
        photo = blend(room, photo, cv2.blur(shares[..., BACKGROUND], (3, 3)) ** 2 * above_shoulders)
    photo = relight(photo, random, cv2.blur(shares[..., FACE], (3, 3)), shares[..., HAIR])
    saturation = 0 if random.random() < 0.08 else random.uniform(0.5, 1.3)
    mixing = np.eye(3) * saturation + (1 - saturation) / 3
    photo = cv2.transform(photo, mixing * np.exp(random.normal(0, 0.1, (3, 1))))
    return poor_camera(photo, random) if random.random() < 0.7 else photo, to_output_size(classes)


def _dye(photo: Pixels, hair: np.ndarray, random: Generator) -> Pixels:
    """Lighter hair, which the labelled photos are short of."""
    curves = np.linspace(0, 1, 256)[:, None, None] ** (
        random.uniform(0.45, 0.9) * random.uniform(0.9, 1.1, 3)
    )
    return blend(cv2.LUT(photo, (curves * 255).astype(np.uint8)), photo, cv2.blur(hair, (5, 5)) ** 2)

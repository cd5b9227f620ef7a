"""The CUFS pairs that both papers use: ready 200 x 250 crops."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from pencilcam.media.pictures import read_picture
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.crop import CENTRE, CROP_SHAPE
from pencilcam_engines.errors import PencilcamError
from pencilcam_train.data.folders import by_stem

SETS = ("cuhk", "ar", "xm2vts")


@dataclass(frozen=True)
class Pair:
    name: str
    photo: Pixels  # BGR
    sketch: Pixels  # grey


def read_pairs(data: Path, name: str, split: str) -> list[Pair]:
    folder = data / "pairs" / name / split
    photos, sketches = by_stem(folder / "photo"), by_stem(folder / "sketch")
    if lonely := sorted(photos.keys() ^ sketches.keys()):
        raise PencilcamError(f"{folder} has no pair for {lonely[0]}. Give it both a photo and a sketch.")
    return [Pair(stem, _crop(path), grey(_crop(sketches[stem]))) for stem, path in photos.items()]


def grey(picture: Pixels) -> Pixels:
    return cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)


def cleaned_sketches(pairs: Sequence[Pair]) -> Pixels:
    """N x 250 x 200, with paper over the black wedges and the lines of print outside the centre."""
    return np.stack([_cleaned(pair.sketch) for pair in pairs])


def _cleaned(sketch: Pixels) -> Pixels:
    paper = round(float(np.percentile(sketch, 85)))
    wedges = cv2.morphologyEx((sketch < 25).astype(np.uint8), cv2.MORPH_OPEN, np.ones((9, 1)))
    wedges |= cv2.morphologyEx((sketch < 25).astype(np.uint8), cv2.MORPH_OPEN, np.ones((1, 9)))
    _, marks = cv2.connectedComponents(cv2.dilate((sketch < paper - 30).astype(np.uint8), np.ones((3, 3))))
    strays = ~np.isin(marks, np.append(marks[CENTRE], 0))
    flaws = strays | (cv2.dilate(wedges, np.ones((5, 5))) > 0)
    flaws[CENTRE] = False
    return np.where(flaws, np.uint8(paper), sketch)


def _crop(path: Path) -> Pixels:
    picture = read_picture(path)
    if picture.shape[:2] != CROP_SHAPE:
        raise PencilcamError(
            f"{path} is {picture.shape[1]}x{picture.shape[0]}. The papers need aligned 200x250 crops."
        )
    return picture

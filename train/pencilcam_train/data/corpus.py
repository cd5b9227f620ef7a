"""Everything that the four live styles learn from."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import cv2

from pencilcam.media.pictures import read_picture
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.pose import cut
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.networks.pnet import PNet
from pencilcam_train.data.folders import by_stem, faces_in, hold_out
from pencilcam_train.data.heads import SHADED, Head, HeadReader
from pencilcam_train.data.tracing import Hand


@dataclass(frozen=True)
class Artist:
    style: str
    folder: str
    hand: Hand  # for tracing bodies and rooms to match
    stroke_spacing: float  # in hair, pixels
    freehand: bool = False
    clothes_shading: float = 0.0


ARTISTS = (
    Artist("pencil", "pairs/cuhk_original/train", SHADED, 4.5, freehand=True, clothes_shading=0.22),
    Artist("ink", "pairs/fs2k_ink/train", Hand(width=1.0, darkness=0.92, threshold=0.45), 6.8),
    Artist("outline", "pairs/fs2k_outline/train", Hand(width=0.8, darkness=0.66, threshold=0.55), 7.0),
    Artist("fine", "pairs/fs2k_fine/train", Hand(width=0.75, darkness=0.8, threshold=0.45), 5.2),
)
PORTRAITS = ("portraits/eg1800/photo", "portraits/us_congress")
CALIBRATION_PER_FOLDER = 24
# Shaded, these artists' drawings widen the range of faces that `pencil` has seen. `fine` gives the
# most pencil-like targets and counts double; pure tracings look the most mechanical and count half.
ALSO_SHADED = {"outline": 1, "fine": 2}


@dataclass(frozen=True)
class Corpus:
    drawn: list[list[Head]]  # by artist
    held_out: list[list[Head]]
    traced: list[Head]
    traced_held_out: list[Head]
    scenes: list[Pixels]


def load_corpus(data: Path, pnet: PNet) -> Corpus:
    reader = HeadReader(pnet)
    splits = [
        hold_out(list((reader.freehand if artist.freehand else reader.registered)(data / artist.folder)))
        for artist in ARTISTS
    ]
    traced = [hold_out(list(reader.traced(data / folder))) for folder in PORTRAITS]
    by_style = {artist.style: kept for artist, (kept, _) in zip(ARTISTS, splits, strict=True)}
    paths = [path for folder in PORTRAITS for path in hold_out(list(by_stem(data / folder).values()))[0]]
    return Corpus(
        drawn=[kept for kept, _ in splits],
        held_out=[held for _, held in splits],
        traced=[head for kept, _ in traced for head in kept[::2]]
        + [
            head
            for style, times in ALSO_SHADED.items()
            for head in [*map(reader.shaded, by_style[style])] * times
        ],
        traced_held_out=[head for _, held in traced for head in held],
        scenes=[cv2.cvtColor(read_picture(path), cv2.COLOR_BGR2GRAY) for path in paths],
    )


def calibration_heads(data: Path) -> list[Pixels]:
    """A few aligned colour photos from every source, for the int8 export."""
    finder, folders = FaceFinder(), (*PORTRAITS, *(f"{artist.folder}/photo" for artist in ARTISTS))
    found = (islice(faces_in(data / folder, finder), CALIBRATION_PER_FOLDER) for folder in folders)
    return [cut(photo, face.pose.to_canvas()) for faces in found for _, photo, face in faces]

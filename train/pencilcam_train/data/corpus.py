"""Everything that the four live styles learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2

from pencilcam.media.pictures import read_picture
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.networks.pnet import PNet
from pencilcam_train.data import cufs
from pencilcam_train.data.folders import by_stem, hold_out
from pencilcam_train.data.heads import SHADED, Head, HeadReader
from pencilcam_train.data.tracing import LineStyle


@dataclass(frozen=True)
class Artist:
    style: str
    folder: str
    line_style: LineStyle  # for tracing bodies and rooms to match
    stroke_spacing: float  # in hair, pixels
    stroke_depth: float = 0.7  # how strongly they show at least, in logits
    shades: bool = False  # freehand and in tone, where the others trace lines
    clothes_shading: float = 0.0


ARTISTS = (
    Artist("pencil", "pairs/cuhk_original/train", SHADED, 3.6, 0.24, shades=True, clothes_shading=0.22),
    Artist("ink", "pairs/fs2k_ink/train", LineStyle(width=1.0, darkness=0.92, threshold=0.45), 5.8),
    Artist("outline", "pairs/fs2k_outline/train", LineStyle(width=0.8, darkness=0.66, threshold=0.55), 6.2),
    Artist("fine", "pairs/fs2k_fine/train", LineStyle(width=0.75, darkness=0.8, threshold=0.45), 4.6),
)
PORTRAITS = ("portraits/eg1800/photo", "portraits/us_congress")
# Shaded, these artists' drawings widen the range of faces that `pencil` has seen. `fine` gives the
# most pencil-like targets and counts double; pure tracings look the most mechanical and count half.
ALSO_SHADED = {"outline": 1, "fine": 2}


@dataclass(frozen=True)
class Corpus:
    artists: Sequence[Artist]
    drawn: list[list[Head]]  # by artist
    held_out: list[list[Head]]
    cropped: list[Head]  # `pencil` again, on the small canvas and in the artist's own proportions
    traced: list[Head]
    strangers: list[Head]  # for the sample sheets
    scenes: list[Pixels]
    calibration: list[Pixels]  # colour canvases, for the int8 export


def load_corpus(data: Path, artists: Sequence[Artist], pnet: PNet) -> Corpus:
    reader = HeadReader(pnet)
    splits = [hold_out(_drawn(data, artist, reader)) for artist in artists]
    by_style = {artist.style: kept for artist, (kept, _) in zip(artists, splits, strict=True)}
    portraits = [hold_out(list(reader.traced(data / folder))) for folder in PORTRAITS]
    traced = [head for kept, _ in portraits for head in kept[::2]]
    for style, times in ALSO_SHADED.items():
        traced += [*map(reader.shaded, by_style.get(style, []))] * times
    paths = [path for folder in PORTRAITS for path in hold_out(list(by_stem(data / folder).values()))[0]]
    crops = cufs.read_pairs(data, "cuhk", "train") if "pencil" in by_style else ()
    return Corpus(
        artists=artists,
        drawn=[kept for kept, _ in splits],
        held_out=[held for _, held in splits],
        cropped=hold_out(list(reader.cropped(crops)))[0],
        traced=traced,
        strangers=[head for _, held in portraits for head in held][::7][:4],
        scenes=[cv2.cvtColor(read_picture(path), cv2.COLOR_BGR2GRAY) for path in paths],
        calibration=reader.calibration,
    )


def _drawn(data: Path, artist: Artist, reader: HeadReader) -> list[Head]:
    return list((reader.freehand if artist.shades else reader.registered)(data / artist.folder))

"""Matching photos to drawings by name, as an artist has filed them."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from pencilcam.media.pictures import has_picture_suffix, is_picture, read_picture
from pencilcam.vision.faces import Face, FaceFinder
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import folded

log = logging.getLogger(__name__)

PHOTOS, SKETCHES = ("photo", "photos"), ("sketch", "sketches", "scan", "scans", "drawing", "drawings")


@dataclass(frozen=True)
class Pair:
    photo: Pixels
    face: Face
    scan: Pixels
    drawn_face: Face | None


def read_pairs(folder: Path, finder: FaceFinder, find_drawn_faces: bool) -> Iterator[Pair]:
    """Every usable pair in `folder`. Each file left out is named in the log, with the reason."""
    photos, scans = (_by_name(_side(folder, names)) for names in (PHOTOS, SKETCHES))
    for name in tqdm(sorted(photos | scans), desc=f"Aligning {folder}", leave=False):
        try:
            paths = _only(photos[name], "photo"), _only(scans[name], "sketch")
            photo, scan = map(read_picture, paths)
            face = _face(finder, photo, "photo")
            pair = Pair(photo, face, scan, _face(finder, scan, "sketch") if find_drawn_faces else None)
        except PencilcamError as reason:
            log.warning("Skipped %s: %s", " and ".join(map(str, photos[name] + scans[name])), reason)
        else:
            yield pair


def _side(folder: Path, names: tuple[str, ...]) -> Path:
    found = [path for path in folder.glob("*") if path.is_dir() and path.name.casefold() in names]
    if len(found) != 1:
        raise PencilcamError(f"{folder} needs one folder named {' or '.join(names)}; it has {len(found)}.")
    return found[0]


def _by_name(folder: Path) -> dict[str, list[Path]]:
    paths = defaultdict(list)
    for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
        if has_picture_suffix(path) or is_picture(path):
            paths[folded(path.stem).strip()].append(path)
        else:
            log.warning("Skipped %s: it is not a picture", path)
    return paths


def _only(paths: list[Path], side: str) -> Path:
    if len(paths) != 1:
        raise PencilcamError(f"{'more than one' if paths else 'no'} {side} has that name")
    return paths[0]


def _face(finder: FaceFinder, picture: Pixels, side: str) -> Face:
    if not (faces := finder.find_all(picture)):
        raise PencilcamError(f"no upright face was found in the {side}")
    return faces[0]

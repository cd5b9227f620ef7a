"""Reading a data set's folders."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from pencilcam.media.pictures import list_pictures, read_picture
from pencilcam.vision.faces import Face, FaceFinder
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)
Item = TypeVar("Item")

HOLD_OUT_EVERY = 15


def faces_in(folder: Path, finder: FaceFinder) -> Iterator[tuple[str, Pixels, Face]]:
    """Each photo's stem, pixels and largest face."""
    for stem, path in tqdm(by_stem(folder).items(), desc=f"Aligning {folder}", leave=False):
        photo = read_picture(path)
        if faces := finder.find_all(photo):
            yield stem, photo, faces[0]
        else:
            log.warning("Skipped %s: no face found", path)


def by_stem(folder: Path) -> dict[str, Path]:
    if not folder.is_dir() or not (paths := list_pictures(folder)):
        raise PencilcamError(f"No pictures in {folder}. docs/training.md shows how to lay out the data.")
    return {path.stem: path for path in paths}


def paired_faces(photos: Path, others: Path, finder: FaceFinder) -> Iterator[tuple[Pixels, Face, Pixels]]:
    """Each photo, its face, and the picture of the same stem in `others`."""
    partners = by_stem(others)
    for stem, photo, face in faces_in(photos, finder):
        if stem in partners:
            yield photo, face, read_picture(partners[stem])
        else:
            log.warning("Skipped %s: nothing of that name in %s", stem, others)


def hold_out(items: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """Those to train on, and a slice to judge the training by."""
    if len(items) < 2:
        raise PencilcamError(f"A data set needs at least 2 usable pictures; this one has {len(items)}.")
    return [item for index, item in enumerate(items) if index % HOLD_OUT_EVERY], list(items[::HOLD_OUT_EVERY])

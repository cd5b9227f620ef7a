"""A folder of pictures to a folder of PNGs. One bad file does not stop the rest."""

import logging
from collections import Counter
from pathlib import Path

from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from pencilcam.convert.picture import check_photo, convert_picture
from pencilcam.media.pictures import has_picture_suffix, is_picture, list_files
from pencilcam.sketcher import Sketcher
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import existing, folded, refuse_to_overwrite

log = logging.getLogger(__name__)

_MOST_NAMED = 5


def check_output_folder(source: Path, target: Path) -> None:
    if (place := existing(target)) and (not place.is_dir() or place.samefile(source)):
        raise PencilcamError(f"The sketches of a folder need a folder of their own, and {target} is not one.")


def convert_folder(sketcher: Sketcher, photos: list[Path], target: Path, aligned: bool, force: bool) -> None:
    failures = 0
    with logging_redirect_tqdm():
        for photo, name in tqdm(_sketch_names(photos).items(), unit="picture", disable=None):
            try:
                refuse_to_overwrite(target / name, photo, force)
                check_photo(photo)
                convert_picture(sketcher, photo, target / name, aligned)
            except PencilcamError as error:
                log.error("%s", error)
                failures += 1
    if failures:
        raise PencilcamError(f"{failures} of {len(photos)} pictures were not drawn.")


def find_photos(folder: Path) -> list[Path]:
    try:
        wanted = {path: has_picture_suffix(path) or is_picture(path) for path in list_files(folder)}
    except OSError as error:
        raise PencilcamError(f"Cannot read {folder}: {error.strerror}.") from error
    if not any(wanted.values()):
        raise PencilcamError(
            f"{folder} holds no pictures. Subfolders and videos are converted one at a time."
        )
    if others := [path.name for path in wanted if not wanted[path]]:
        more = f" and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
        log.info("Left out, as they are not pictures: %s%s.", ", ".join(others[:_MOST_NAMED]), more)
    return [path for path in wanted if wanted[path]]


def _sketch_names(photos: list[Path]) -> dict[Path, str]:
    """Each photo's stem; its whole name where stems clash."""
    stems, names, taken = Counter(folded(photo.stem) for photo in photos), {}, set()
    for photo in photos:
        stem = photo.stem if stems[folded(photo.stem)] == 1 else photo.name
        while folded(stem) in taken:
            stem += "_"
        taken.add(folded(stem))
        names[photo] = f"{stem}.png"
    return names

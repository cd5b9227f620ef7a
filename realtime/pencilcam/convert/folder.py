"""A folder of pictures and videos to a folder of drawings. One bad file does not stop the rest."""

import logging
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from pencilcam.convert.file import Job, prepare_file
from pencilcam.convert.kinds import kind_of
from pencilcam.convert.memory import explained_out_of_memory
from pencilcam.convert.options import FileOptions
from pencilcam.convert.picture import check_picture_output
from pencilcam.media.pictures import WRITE_SUFFIXES, list_files
from pencilcam.media.video_writer import CONTAINERS, check_video_name
from pencilcam.sketcher import Sketcher
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import existing, folded

log = logging.getLogger(__name__)

_SUFFIXES = {"picture": (*WRITE_SUFFIXES, ".svg"), "video": tuple(CONTAINERS)}
_ALL_SUFFIXES = tuple(dict.fromkeys(_SUFFIXES["picture"] + _SUFFIXES["video"]))
_MOST_NAMED = 5


def prepare_folder(source: Path, target: Path, options: FileOptions) -> Job:
    _check_output_folder(source, target)
    chosen = _chosen_suffixes(options.formats)
    options.check_for(chosen.get("picture", ".png"))
    kinds = _find_inputs(source, target, options)

    def convert(sketcher: Sketcher) -> None:
        alpha = sketcher.background == "transparent"
        suffixes = {"picture": ".png", "video": ".webm" if alpha else ".mp4"} | chosen
        # Once, and not for every file.
        if "picture" in kinds.values():
            check_picture_output(sketcher, target / f"*{suffixes['picture']}")
        if "video" in kinds.values():
            check_video_name(target / f"*{suffixes['video']}", alpha)
        names = _output_names({path: suffixes[kind] for path, kind in kinds.items()})
        _convert_all(sketcher, {path: target / names[path].relative_to(source) for path in names}, options)

    return convert


def _check_output_folder(source: Path, target: Path) -> None:
    if place := existing(target):
        if not place.is_dir() or place.samefile(source):
            raise PencilcamError(
                f"The sketches of a folder need a folder of their own, and {target} is not one."
            )
    elif (suffix := target.suffix.lower()) in _ALL_SUFFIXES:
        raise PencilcamError(
            f"{source} is a folder, and each file in it is drawn separately."
            f" Use -o {target.with_suffix('')} --format {suffix[1:]}."
        )


def _chosen_suffixes(formats: tuple[str, ...]) -> dict[str, str]:
    """By kind of input. A later format replaces an earlier one of its kind, and GIF is of both."""
    for suffix in formats:
        if suffix not in _ALL_SUFFIXES:
            known = ", ".join(known[1:] for known in _ALL_SUFFIXES)
            raise PencilcamError(f"Unknown format {suffix[1:]!r}. Use {known}.")
    return {kind: suffix for suffix in formats for kind in _SUFFIXES if suffix in _SUFFIXES[kind]}


def _find_inputs(folder: Path, target: Path, options: FileOptions) -> dict[Path, str]:
    """Each file that can be drawn, with its kind."""
    only_pictures = options.aligned or options.plot or options.dpi
    wanted = ("picture",) if only_pictures else ("picture", "video")
    try:
        kinds = {path: kind_of(path) for path in _files_in(folder, existing(target), options.recursive)}
    except OSError as error:
        raise PencilcamError(f"Cannot read {folder}: {error.strerror}.") from error
    inputs: dict[Path, str] = {path: kind for path, kind in kinds.items() if kind and kind in wanted}
    what = " or ".join(f"{kind}s" for kind in wanted)
    if not inputs:
        advice = "" if options.recursive else " To look in its subfolders, pass --recursive."
        raise PencilcamError(f"{folder} holds no {what}.{advice}")
    if others := [str(path.relative_to(folder)) for path in kinds if path not in inputs]:
        more = f" and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
        log.info("Left out, as they are not %s: %s%s.", what, ", ".join(others[:_MOST_NAMED]), more)
    return inputs


def _files_in(folder: Path, output: Path | None, recursive: bool) -> Iterator[Path]:
    yield from list_files(folder)
    for inner in sorted(folder.iterdir()) if recursive else ():
        # A link could lead round in a circle, and the output's drawings must not be drawn again.
        ignored = inner.name.startswith(".") or inner.is_symlink() or inner.resolve() == output
        if inner.is_dir() and not ignored:
            try:
                yield from _files_in(inner, output, recursive)
            except OSError as error:
                log.warning("Left out %s: %s.", inner, error.strerror)


def _output_names(suffixes: dict[Path, str]) -> dict[Path, Path]:
    """Each path with its new suffix in place of the old one, or after it where two would share a name."""
    uses = Counter(folded(str(path.with_suffix(suffix))) for path, suffix in suffixes.items())
    names, taken = {}, set()
    for path, suffix in suffixes.items():
        stem = path.stem if uses[folded(str(path.with_suffix(suffix)))] == 1 else path.name
        while folded(str(name := path.with_name(stem + suffix))) in taken:
            stem += "_"
        taken.add(folded(str(name)))
        names[path] = name
    return names


def _convert_all(sketcher: Sketcher, targets: dict[Path, Path], options: FileOptions) -> None:
    inputs = {os.path.realpath(path) for path in targets}
    if clash := next((path for path in targets.values() if os.path.realpath(path) in inputs), None):
        raise PencilcamError(f"{clash} is one of the inputs. Choose another folder for the output.")
    # An output is written whole or not at all, so one that exists is finished.
    waiting = [path for path in targets if options.force or not os.path.isfile(targets[path])]  # noqa: PTH113
    if skipped := len(targets) - len(waiting):
        log.info("Skipped %d already drawn. To draw everything again, pass --force.", skipped)
    failures = 0
    with logging_redirect_tqdm():
        for path in tqdm(waiting, unit="file", disable=None if waiting else True):
            try:
                with explained_out_of_memory(path):
                    prepare_file(path, targets[path], options)(sketcher)
            except PencilcamError as error:
                log.error("%s", error)
                failures += 1
    if failures:
        raise PencilcamError(f"{failures} of {len(waiting)} files were not drawn.")
    log.info("Drew %d %s.", len(waiting), "file" if len(waiting) == 1 else "files")

"""Drawing files: a picture, a folder of pictures, or a video. Every frame is kept."""

import itertools
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import av
from tqdm import tqdm

from pencilcam.media.pictures import (
    check_picture_name,
    is_picture,
    list_pictures,
    read_picture,
    write_picture,
)
from pencilcam.media.video_reader import VideoReader
from pencilcam.media.video_writer import CONTAINERS, VideoWriter, check_video_name
from pencilcam.outputs.base import fitted
from pencilcam.sketcher import Sketcher
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import refuse_to_overwrite, written_whole

log = logging.getLogger(__name__)


def convert(
    sketcher: Sketcher, source: Path, target: Path, aligned: bool = False, force: bool = False
) -> None:
    if not source.exists():
        raise PencilcamError(f"{source} does not exist.")
    if source.is_dir():
        _convert_folder(sketcher, source, target, aligned, force)
        return
    refuse_to_overwrite(target, source, force)
    # A GIF is a picture or a video, whichever the output is.
    if target.suffix.lower() not in CONTAINERS and is_picture(source):
        convert_picture(sketcher, source, target, aligned)
    elif aligned:
        raise PencilcamError("--aligned takes a picture or a folder of pictures.")
    elif is_picture(source) and source.suffix.lower() != ".gif":
        check_picture_name(target)
    else:
        bar = tqdm(total=1, bar_format="{l_bar}{bar}| {elapsed}<{remaining}", disable=None, delay=0.5)
        with VideoReader(str(source)) as reader, bar:
            convert_video(sketcher, reader, target, lambda share: bar.update(share - bar.n))


def convert_picture(sketcher: Sketcher, source: Path, target: Path, aligned: bool = False) -> None:
    check_picture_name(target, alpha=sketcher.background == "transparent")
    photo = read_picture(source)
    try:
        sketch = sketcher.draw_aligned(photo) if aligned else sketcher.draw(photo)
    except PencilcamError as error:
        raise PencilcamError(f"{source}: {error}") from error
    write_picture(target, sketch)


def _convert_folder(sketcher: Sketcher, source: Path, target: Path, aligned: bool, force: bool) -> None:
    if not (photos := list_pictures(source)):
        raise PencilcamError(f"{source} holds no pictures.")
    if target.exists() and (not target.is_dir() or target.samefile(source)):
        raise PencilcamError(f"The sketches of a folder need a folder of their own, and {target} is not one.")
    failures = 0
    for photo, name in tqdm(_sketch_names(photos).items(), unit="picture", disable=None):
        try:
            refuse_to_overwrite(target / name, photo, force)
            convert_picture(sketcher, photo, target / name, aligned)
        except PencilcamError as error:
            log.error("%s", error)
            failures += 1
    if failures:
        raise PencilcamError(f"{failures} of {len(photos)} pictures were not drawn.")


def _sketch_names(photos: list[Path]) -> dict[Path, str]:
    """Each photo's stem; its whole name where stems clash, even on a disk that ignores case."""
    stems, names, taken = Counter(photo.stem.casefold() for photo in photos), {}, set()
    for photo in photos:
        stem = photo.stem if stems[photo.stem.casefold()] == 1 else photo.name
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        names[photo] = f"{stem}.png"
    return names


def convert_video(
    sketcher: Sketcher, reader: VideoReader, target: Path, advance: Callable[[float], object]
) -> None:
    """`advance` is told the share that is done, after each frame."""
    check_video_name(target, alpha=sketcher.background == "transparent")
    items, opening = _drawn(sketcher, reader, advance), []
    # The first sketch gives the output its size.
    while not isinstance(first := next(items), tuple):
        opening.append(first)
    shape = first[0].shape
    try:
        with (
            written_whole(target) as partial,
            closing(VideoWriter(partial, shape, reader.rate, reader.time_base)) as writer,
            ThreadPoolExecutor(1) as encoder,
        ):
            if reader.audio:
                writer.add_audio(reader.audio, reader.start)
            # One frame is encoded while the next is drawn.
            writing = encoder.submit(writer.write, *first)
            for item in itertools.chain(opening, items):
                writing.result()
                if isinstance(item, tuple):
                    writing = encoder.submit(writer.write, fitted(item[0], *shape[:2]), item[1])
                else:
                    writer.write_audio(item)
            writing.result()
    except av.FFmpegError as error:
        raise PencilcamError(f"Cannot write {target}: {error.strerror}.") from error


def _drawn(
    sketcher: Sketcher, reader: VideoReader, advance: Callable[[float], object]
) -> Iterator[tuple[Pixels, Fraction] | av.Packet]:
    for item in reader.read(with_audio=True):
        if isinstance(item, tuple):
            yield sketcher.draw(item[0], float(item[1])), item[1]
            advance(min(1, float(item[1] + 1 / reader.rate) / reader.duration) if reader.duration else 0)
        else:
            yield item

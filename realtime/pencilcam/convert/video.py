"""A video to a video. Every frame is kept. Decoding, drawing and encoding have a thread each."""

import itertools
import logging
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import av

from pencilcam.media.fitting import fitted
from pencilcam.media.video_reader import VideoReader
from pencilcam.media.video_writer import CONTAINERS, VideoWriter, check_video_name
from pencilcam.sketch import Sketch
from pencilcam.sketcher import Sketcher
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import written_whole

log = logging.getLogger(__name__)

Item = tuple[Pixels, Fraction] | av.Packet

# The most frames and sound packets that wait on each side of the drawing.
QUEUE_LENGTH = 6
_SMALLEST_PERSON = 0.002  # as a share of the frame


def convert_video(
    sketcher: Sketcher, reader: VideoReader, target: Path, advance: Callable[[float], object]
) -> None:
    """`advance` is told the share that is done, after each frame."""
    check_video_name(target, alpha=sketcher.background == "transparent")
    if reader.sound_tracks and CONTAINERS[target.suffix.lower()].audio:
        if not reader.audio:
            log.warning("The sound of %s is in an unknown format, and is left out.", reader.name)
        elif reader.sound_tracks > 1:
            log.info("%s has %d sound tracks. The default one is kept.", reader.name, reader.sound_tracks)
    with closing(_read_ahead(reader.read(with_audio=True))) as decoded:
        items, opening = _drawn(sketcher, reader, decoded, advance), []
        # The first sketch gives the output its size.
        while not isinstance(first := next(items), tuple):
            opening.append(first)
        try:
            with (
                written_whole(target) as partial,
                closing(VideoWriter(partial, first[0].shape, reader.rate, reader.time_base)) as writer,
            ):
                if reader.audio:
                    writer.add_audio(reader.audio, reader.start)
                _write_behind(writer, itertools.chain([first], opening, items), first[0].shape)
        except av.FFmpegError as error:
            raise PencilcamError(f"Cannot write {target}: {error.strerror}.") from error


def _read_ahead(items: Iterator[Item]) -> Generator[Item, None, None]:
    """Closing it waits for the decoder, which must not outlive its file."""
    with ThreadPoolExecutor(1, "pencilcam-decode") as decoder:
        waiting = deque(decoder.submit(next, items, None) for _ in range(QUEUE_LENGTH))
        while (item := waiting.popleft().result()) is not None:
            waiting.append(decoder.submit(next, items, None))
            yield item


def _drawn(
    sketcher: Sketcher, reader: VideoReader, items: Iterator[Item], advance: Callable[[float], object]
) -> Iterator[Item]:
    sketcher.reset()
    presence = _Presence()
    for item in items:
        if isinstance(item, tuple):
            picture, seconds = item
            sketch = sketcher.sketch(picture, float(seconds))
            presence.note(sketch, seconds + 1 / reader.rate)
            yield sketch.image, seconds
            advance(min(1, float(presence.end) / reader.duration) if reader.duration else 0)
        else:
            yield item
    if sketcher.background != "sketch":
        presence.report(reader.name)


class _Presence:
    """For how much of a video nobody is drawn."""

    def __init__(self) -> None:
        self.end = self._empty = Fraction(0)

    def note(self, sketch: Sketch, end: Fraction) -> None:
        if not sketch.faces and (sketch.layers.people > 127).mean() < _SMALLEST_PERSON:
            self._empty += end - self.end
        self.end = end

    def report(self, name: str) -> None:
        advice = "To draw the whole scene, use --background sketch."
        if self._empty == self.end:
            raise PencilcamError(f"Nobody was found in {name}, so nothing would be drawn. {advice}")
        if self._empty:
            empty, whole = float(self._empty), float(self.end)
            log.warning("Nobody was found in %.2f s of the %.2f s of %s. %s", empty, whole, name, advice)


def _write_behind(writer: VideoWriter, items: Iterator[Item], shape: tuple[int, ...]) -> None:
    def write(item: Item) -> None:
        if isinstance(item, tuple):
            writer.write(fitted(item[0], *shape[:2]), item[1])
        else:
            writer.write_audio(item)

    waiting: deque[Future[None]] = deque()
    with ThreadPoolExecutor(1, "pencilcam-encode") as encoder:
        for item in items:
            waiting.append(encoder.submit(write, item))
            if len(waiting) > QUEUE_LENGTH:
                waiting.popleft().result()
        for writing in waiting:
            writing.result()

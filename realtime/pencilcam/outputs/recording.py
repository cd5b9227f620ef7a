"""A live run, recorded to a video file."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryFile

import cv2

from pencilcam.core.frame import Frame
from pencilcam.media.fitting import fitted
from pencilcam.media.video_writer import CONTAINERS, VideoWriter, check_video_name
from pencilcam.outputs.base import Output
from pencilcam_engines.errors import PencilcamError

NOMINAL_RATE, TIME_BASE = Fraction(30), Fraction(1, 1000)


class Recording(Output):
    """Keeps the first frame's size. It is written in place, so that a run cut short still leaves a video."""

    def __init__(self, path: Path, alpha: bool = False) -> None:
        check_video_name(path)
        self.path = path
        self._channels = 4 if alpha and CONTAINERS[path.suffix.lower()].alpha else 3
        self._writer: VideoWriter | None = None
        self._size, self._start = (0, 0), 0.0
        with self._explained():  # fail now, rather than when the first frame comes
            path.parent.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path.parent).close()

    def send(self, sketch: Frame) -> None:
        if sketch.fault and self._writer is None:  # it begins with the first picture, and takes its size
            return
        picture = sketch.image
        if picture.shape[2] != self._channels:
            picture = cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA if self._channels == 4 else cv2.COLOR_BGRA2BGR)
        with self._explained():
            if self._writer is None:
                self._writer = VideoWriter(self.path, picture.shape, NOMINAL_RATE, TIME_BASE, live=True)
                self._size, self._start = picture.shape[:2], sketch.captured_at
            self._writer.write(fitted(picture, *self._size), sketch.captured_at - self._start)

    def close(self) -> None:
        if self._writer:
            with self._explained():
                self._writer.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise PencilcamError(f"Cannot write {self.path}: {error.strerror}.") from error

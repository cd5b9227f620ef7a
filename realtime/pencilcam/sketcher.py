"""The object that users hold."""

import math
import os
import time
from collections.abc import Callable
from dataclasses import replace
from numbers import Real
from pathlib import Path
from threading import Lock
from typing import Any, Generic, Self, TypeVar

import numpy as np

from pencilcam.core.frame import Frame
from pencilcam.core.options import BACKGROUNDS, Options
from pencilcam.pipeline.composite import Layers
from pencilcam.pipeline.finish import Backdrop
from pencilcam.pipeline.pace import AdaptiveQuality, Redraw
from pencilcam.pipeline.paper_methods import ALIGNED_POSE, draw_crop, draw_residual_portrait
from pencilcam.pipeline.portrait import View
from pencilcam.pipeline.stream import Stream
from pencilcam.pipeline.workshop import Models, RenderConfig
from pencilcam.vision.tracker import Track
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.choose import BackendChoice
from pencilcam_engines.canvas import MAX_MEGAPIXELS, MAX_SIDE, Pixels
from pencilcam_engines.crop import CROP_SHAPE
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.residual import load_dictionary
from pencilcam_engines.styles import LIVE, RESIDUAL, find_style

Value = TypeVar("Value")

DEFAULT_THREADS = 4
# After a longer gap, nothing in the last frame says where anyone is.
LONGEST_GAP_S = 2.0


class _Option(Generic[Value]):
    """A drawing option as an attribute. Setting it is checked, and shows in the next frame."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, sketcher: "Sketcher", owner: type) -> Value:
        return getattr(sketcher._look.options if sketcher else Options, self._name)

    def __set__(self, sketcher: "Sketcher", value: Any) -> None:
        with sketcher._changing:
            old = sketcher._look
            sketcher._look = sketcher._open(replace(old.options, **{self._name: value}), old)


class Sketcher:
    """Draws the people in pictures. One Sketcher serves one stream, from one thread at a time."""

    style = _Option[str | Path]()
    layout = _Option[str]()
    background = _Option[str | Path]()
    darkness = _Option[float]()
    paper = _Option[str]()
    wash = _Option[float]()

    def __init__(
        self,
        style: str | Path = Options.style,
        layout: str = Options.layout,
        background: str | Path = Options.background,
        backend: str = "auto",
        *,
        darkness: float = Options.darkness,
        paper: str = Options.paper,
        wash: float = Options.wash,
        threads: int | None = None,
    ) -> None:
        options = Options(style, layout, background, darkness, paper, wash)
        threads = min(os.cpu_count() or 1, DEFAULT_THREADS) if threads is None else threads
        if not isinstance(threads, int) or threads < 1:
            raise PencilcamError(f"threads must be a whole number from 1 up, not {threads!r}.")
        self._backends = BackendChoice(backend, threads)
        self._look = self._open(options, None)
        self._workshop = Models(threads)
        self._closed, self._changing = False, Lock()
        self._stream, self._then = Stream(self._workshop), 0.0
        self._pace = AdaptiveQuality()
        self._stream_shape: tuple[int, ...] = ()

    @property
    def backend(self) -> str:
        """The back end that is drawing: `cpu`, `cuda` or `tensorrt`."""
        return self._backends.current.drawing_with

    def draw(self, image: Pixels, timestamp: float | None = None) -> Pixels:
        """Draw a uint8 BGR picture, H x W x 3. Returns uint8 BGR, or BGRA for `transparent`.

        With a `timestamp` in seconds, the picture is a frame of the stream: tracked and steadied.
        Without one it is a still, which neither uses nor disturbs the stream's memory.
        """
        if timestamp is not None:
            return self.draw_next(image, timestamp, Redraw()).picture
        image = self._checked(image)
        if (look := self._look).style.networks == RESIDUAL:
            return draw_residual_portrait(self._workshop, image, look)
        return self._on_backend(
            lambda look: Stream(self._workshop, still=True).draw(image, look, 0.0)
        ).picture

    def draw_aligned(self, crop: Pixels) -> Pixels:
        """Draw a 250 x 200 x 3 crop whose pupils are at (75, 125) and (125, 125), as in the CUFS data."""
        crop = self._checked(crop)
        if crop.shape[:2] != CROP_SHAPE:
            raise PencilcamError(f"An aligned crop is 200x250, not {crop.shape[1]}x{crop.shape[0]}.")
        if self._look.style.networks != LIVE:
            return self._on_backend(lambda look: draw_crop(self._workshop, crop, look))
        view = View(crop, {Track(ALIGNED_POSE, ALIGNED_POSE, 0.0): ALIGNED_POSE})
        return self._on_backend(
            lambda look: Stream(self._workshop, still=True).draw_view(view, look, 0.0)
        ).picture

    def draw_frame(self, frame: Frame) -> Frame:
        """`draw` as the live loop calls it, which gives up detail to keep pace. Not a public name."""
        started = time.monotonic()
        layers = self.draw_next(frame.image, frame.timestamp, self._pace.redraw)
        self._pace.note(started, time.monotonic())
        return replace(frame, image=layers.picture, layers=layers)

    def draw_next(self, image: Pixels, timestamp: float, redraw: Redraw) -> Layers:
        """`draw` on the next frame of the stream, with the picture's parts. Not a public name."""
        image = self._checked(image)
        self._look.style.require_video()
        if not isinstance(timestamp, Real) or not math.isfinite(timestamp):
            raise PencilcamError(f"timestamp must be a number of seconds, not {timestamp!r}.")
        if image.shape != self._stream_shape or not 0 <= timestamp - self._then <= LONGEST_GAP_S:
            self._stream = Stream(self._workshop)
        self._stream_shape, self._then = image.shape, float(timestamp)
        self._stream.redraw = redraw
        return self._on_backend(lambda look: self._stream.draw(image, look, self._then))

    def close(self) -> None:
        self._closed = True
        self._workshop.close()
        self._backends.current.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self, options: Options, old: RenderConfig | None) -> RenderConfig:
        style = old.style if old and old.options.style == options.style else find_style(options.style)
        if old and old.options.background == options.background:
            backdrop = old.backdrop
        else:
            backdrop = None if options.background in BACKGROUNDS else Backdrop(options.background)
        if style.networks == RESIDUAL:
            load_dictionary(style.folder)  # a damaged folder is refused now
            return RenderConfig(options, style, backdrop, self._backends.current)
        return self._backends.use(style, lambda backend: RenderConfig(options, style, backdrop, backend))

    def _on_backend(self, job: Callable[[RenderConfig], Value]) -> Value:
        look = self._look  # another thread may set an option at any moment
        if look.style.networks == RESIDUAL:
            return job(look)

        def attempt(backend: Backend) -> Value:
            try:
                return job(replace(look, backend=backend))
            except BaseException:
                self._workshop.wait()
                raise

        return self._backends.use(look.style, attempt)

    def _checked(self, image: object) -> Pixels:
        if self._closed:
            raise PencilcamError("This Sketcher is closed. Make a new one.")
        expected = "Expected a uint8 BGR NumPy array of shape (height, width, 3)"
        if not isinstance(image, np.ndarray):
            raise PencilcamError(f"{expected}, not {type(image).__name__}.")
        if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or not image.size:
            raise PencilcamError(f"{expected}, not {image.dtype} of shape {image.shape}.")
        if image.size / 3 > MAX_MEGAPIXELS * 1e6 or max(image.shape) > MAX_SIDE:
            raise PencilcamError(
                f"The picture is over {MAX_MEGAPIXELS} megapixels or {MAX_SIDE} pixels long. Shrink it."
            )
        return np.ascontiguousarray(image)

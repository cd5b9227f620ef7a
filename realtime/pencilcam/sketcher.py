"""The object that users hold."""

import math
import os
from dataclasses import replace
from numbers import Integral, Real
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, Generic, Self, TypeAlias, TypeVar, cast

import numpy as np

from pencilcam.core.frame import Layers
from pencilcam.core.options import BACKGROUNDS, Options, check_choice
from pencilcam.pipeline.backdrop import Backdrop
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.memory import Memory
from pencilcam.pipeline.methods import method_of
from pencilcam.pipeline.models import Models
from pencilcam.pipeline.schedule import SKIP_LEVELS, Schedule, SecondThread
from pencilcam.pipeline.view import View
from pencilcam.sketch import Sketch
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.choose import BackendChoice
from pencilcam_engines.canvas import MAX_MEGAPIXELS, MAX_SIDE, Pixels
from pencilcam_engines.crop import CROP_SHAPE
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path
from pencilcam_engines.styles import find_style

if TYPE_CHECKING:
    from PIL import Image

Value = TypeVar("Value")
Picture: TypeAlias = "Pixels | Image.Image | str | os.PathLike[str]"

DEFAULT_THREADS = 4
# Stands in the options for a background that was given as pixels.
_IN_MEMORY = "<picture>"


class _Option(Generic[Value]):
    """A drawing option as an attribute. Setting it is checked, and shows in the next frame."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, sketcher: "Sketcher", owner: type) -> Value:
        if not sketcher:
            return getattr(Options, self._name)
        config = sketcher._config
        value = getattr(config.options, self._name)
        return cast(Value, config.backdrop.picture if value is _IN_MEMORY and config.backdrop else value)

    def __set__(self, sketcher: "Sketcher", value: Any) -> None:
        with sketcher._changing:
            sketcher._config = sketcher._open(sketcher._config, **{self._name: value})


class Sketcher:
    """Draws the people in pictures. One Sketcher serves one stream, from one thread at a time."""

    style = _Option[str | Path]()
    layout = _Option[str]()
    background = _Option[str | Path | Pixels]()
    darkness = _Option[float]()
    paper = _Option[str]()
    wash = _Option[float]()

    def __init__(
        self,
        style: str | Path = Options.style,
        layout: str = Options.layout,
        background: Picture = Options.background,
        backend: str = "auto",
        *,
        darkness: float = Options.darkness,
        paper: str = Options.paper,
        wash: float = Options.wash,
        threads: int | None = None,
    ) -> None:
        threads = min(os.cpu_count() or 1, DEFAULT_THREADS) if threads is None else threads
        if not isinstance(threads, int) or threads < 1:
            raise PencilcamError(f"threads must be a whole number from 1 up, not {threads!r}.")
        self._backends = BackendChoice(backend, threads)
        self._config = self._open(
            None, style=style, layout=layout, background=background, darkness=darkness, paper=paper, wash=wash
        )
        self._models, self._thread = Models(), SecondThread(threads)
        self._memory = Memory(self._models, self._thread.start)
        self._closed, self._changing = False, Lock()
        self._process: int | None = None  # the one that it has drawn in

    @property
    def backend(self) -> str:
        """The back end that is drawing: `cpu`, `cuda` or `tensorrt`."""
        return self._backends.current.drawing_with

    def sketch(
        self,
        image: "Picture | View",
        timestamp: float | None = None,
        *,
        size: tuple[int, int] | None = None,
        skip: int = 0,
        aligned: bool = False,
    ) -> Sketch:
        """Draw a uint8 BGR array (H x W x 3), a PIL image, or the picture at a path.

        With a `timestamp` in seconds, the picture is a frame of the stream: tracked and steadied.
        Without one it is a still, which neither uses nor disturbs the stream's memory.
        `size` is the result's width and height. The drawing is fitted inside it, with strokes of that size.
        `skip`, from 0 to 3, saves time in a stream by redrawing parts less often.
        `aligned` takes a still of 250 x 200 whose pupils are at (75, 125) and (125, 125), as in CUFS.
        """
        self._check_usable()
        pixels = _checked(image.image if isinstance(image, View) else _read(image))
        source = image if isinstance(image, View) else pixels
        config = replace(self._config, shape=_shape(size))  # another thread may set an option at any moment
        check_choice("skip", skip, range(len(SKIP_LEVELS)))
        if aligned and pixels.shape[:2] != CROP_SHAPE:
            raise PencilcamError(f"An aligned crop is 200x250, not {pixels.shape[1]}x{pixels.shape[0]}.")
        if timestamp is not None:
            config.style.require_video()
            if aligned:
                raise PencilcamError("An aligned crop is a still. Give it no timestamp.")
            if not isinstance(timestamp, Real) or not math.isfinite(timestamp):
                raise PencilcamError(f"timestamp must be a number of seconds, not {timestamp!r}.")
        method = method_of(config.style)

        def draw_on(backend: Backend) -> Layers:
            memory = (
                Memory(self._models, self._thread.start, still=True) if timestamp is None else self._memory
            )
            on_backend, schedule = replace(config, backend=backend), Schedule(self._thread, int(skip))
            now = memory.advance(pixels.shape, float(timestamp or 0), on_backend)
            try:
                if aligned:
                    return method.draw_aligned(pixels, on_backend, memory, schedule)
                return method.draw(source, now, on_backend, memory, schedule)
            except BaseException:
                self._thread.wait()
                raise

        return Sketch(method.use(self._backends, config.style, draw_on), config.options.darkness)

    def draw(self, image: Pixels, timestamp: float | None = None) -> Pixels:
        """Only the pixels of `sketch`: uint8 BGR, or BGRA for `transparent`."""
        return self.sketch(image, timestamp).image

    def draw_aligned(self, crop: Pixels) -> Pixels:
        """Only the pixels of `sketch(crop, aligned=True)`."""
        return self.sketch(crop, aligned=True).image

    def reset(self) -> None:
        """Forget the stream, so that its next frame is drawn as a first one. The options stay."""
        self._memory.reset()

    def close(self) -> None:
        self._closed = True
        self._thread.close()
        self._backends.current.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_usable(self) -> None:
        if self._closed:
            raise PencilcamError("This Sketcher is closed. Make a new one.")
        # A fork copies no threads, so whatever they held or were asked for would be waited on for ever.
        self._process = self._process or os.getpid()
        if self._process != os.getpid():
            raise PencilcamError(
                "This Sketcher drew before the process forked. Make a new one in each worker."
            )

    def _open(self, old: RenderConfig | None, **changes: Any) -> RenderConfig:
        """`old` with some options changed. Only the files that those name are read."""
        picture = None
        if not isinstance(background := changes.get("background", ""), str | Path):
            picture, changes["background"] = _checked(_read(background), "background").copy(), _IN_MEMORY
        options = replace(old.options if old else Options(), **changes)
        style = old.style if old and old.options.style == options.style else find_style(options.style)
        if picture is not None:
            backdrop: Backdrop | None = Backdrop(picture)
        elif old and old.options.background == options.background:
            backdrop = old.backdrop
        else:
            backdrop = None if options.background in BACKGROUNDS else Backdrop(options.background)
        backend = method_of(style).use(self._backends, style, lambda backend: backend)
        return RenderConfig(options, style, backdrop, backend)


def _read(image: object) -> object:
    """Paths and PIL images as arrays. Anything else is left for `_checked`."""
    if isinstance(image, np.ndarray):
        return image
    from PIL import Image

    from pencilcam.media.pictures import as_pixels, read_picture

    if isinstance(image, str | os.PathLike):
        return read_picture(user_path(Path(image)))
    return as_pixels(image) if isinstance(image, Image.Image) else image


def _checked(image: object, name: str = "The picture") -> Pixels:
    expected = f"{name} must be a uint8 BGR NumPy array of shape (height, width, 3), a PIL image or a path"
    if not isinstance(image, np.ndarray):
        raise PencilcamError(f"{expected}, not {type(image).__name__}.")
    if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or not image.size:
        raise PencilcamError(f"{expected}, not {image.dtype} of shape {image.shape}.")
    _check_limits(name, *image.shape[:2])
    return np.ascontiguousarray(image)


def _shape(size: object) -> tuple[int, int] | None:
    match size:
        case None:
            return None
        case (Integral() as width, Integral() as height) if min(int(width), int(height)) > 0:
            _check_limits("size", int(height), int(width))
            return int(height), int(width)
    raise PencilcamError(f"size must be a width and a height in whole pixels, not {size!r}.")


def _check_limits(what: str, height: int, width: int) -> None:
    if height * width > MAX_MEGAPIXELS * 1e6 or max(height, width) > MAX_SIDE:
        raise PencilcamError(
            f"{what} is over {MAX_MEGAPIXELS} megapixels or {MAX_SIDE} pixels long. Shrink it."
        )

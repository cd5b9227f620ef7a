"""What every back end does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH, Pixels, canvas_scale
from pencilcam_engines.packing import packed_light, shrunk, unpack, without_grid
from pencilcam_engines.styles import RENDERED, Style

DIRECTION_STEP = 8  # pixels of a drawing for each of its direction


@dataclass(frozen=True)
class Planes:
    """What a network draws; 0 is bare paper. One that learnt from an artist puts all its ink in `lines`."""

    lines: Pixels
    tone: Pixels | None = None
    # H/8 x W/8 x 2, about 128: the cosine and sine of twice the strokes' angle. Longest in hair.
    direction: Pixels | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.lines.shape

    def named(self) -> dict[str, Pixels]:
        """Those that it has."""
        return {name: plane for name, plane in vars(self).items() if plane is not None}

    def ink(self) -> Pixels:
        """Lines over tone, with no strokes."""
        return self.lines if self.tone is None else ~cv2.multiply(~self.lines, ~self.tone, scale=1 / 255)


@dataclass(frozen=True)
class HeadDrawing:
    """Planes on the head canvas, and P-Net's small C x h x w probabilities, 0..255."""

    fused: Planes
    _structure: Pixels
    _texture: Pixels
    parsing: Pixels

    # Only the debug view wants these.
    @property
    def structure(self) -> Pixels:
        return _planes(self._structure, self.fused.direction).ink()

    @property
    def texture(self) -> Pixels:
        return _planes(self._texture, self.fused.direction).ink()


def _planes(output: Pixels, direction: Pixels | None = None) -> Planes:
    if direction is None:
        return Planes(_shuffled(output))
    lines, tone = unpack(output)
    return Planes(without_grid(lines), tone, direction)


def _shuffled(planes: Pixels) -> Pixels:
    """One plane, or the pixel shuffle of four. OpenCV does it several times faster than a graph would."""
    if len(planes) == 1:
        return planes[0]
    return np.hstack([cv2.merge(list(planes[row : row + 2])) for row in (0, 2)]).reshape(
        2 * planes.shape[1], -1
    )


@dataclass(frozen=True)
class Crop:
    """The part of a head canvas that is to be drawn, in grey, for networks that can draw a part."""

    grey: Pixels  # one of the style's `head_shapes`
    canvas: tuple[int, ...]
    top: int = 0
    left: int = 0


def head_inputs(style: Style, photo: Pixels, level: float, crop: Crop | None = None) -> tuple[NDArray, ...]:
    if not style.draws_crops:
        return photo[None], _scalar(level / 255), style.one_hot()
    crop = crop or Crop(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY), photo.shape[:2])
    rows, columns = (
        (start + (np.arange(side // DIRECTION_STEP, dtype=np.float32) + 0.5) * DIRECTION_STEP) * 2 / whole - 1
        for start, side, whole in zip((crop.top, crop.left), crop.grey.shape, crop.canvas, strict=True)
    )
    light, colour = packed_light(crop.grey, level), shrunk(photo, (HEAD_HEIGHT // 2, HEAD_WIDTH // 2))
    places = np.dstack(np.meshgrid(columns, rows))
    return (
        light[None],
        _scalar(level / 255),
        colour[None],
        places[None],
        _scalar(canvas_scale(crop.canvas[0])),
    )


def scene_inputs(
    style: Style, grey: Pixels, level: float, people: Pixels | None = None
) -> tuple[NDArray, ...]:
    """`people` masks `grey`, at any size. Without it, nobody is there."""
    if style.networks != RENDERED:
        return np.ascontiguousarray(grey)[None, None], _scalar(level / 255), style.one_hot()
    shape = (grey.shape[0] // 8, grey.shape[1] // 8)
    people = np.zeros(shape, np.uint8) if people is None else shrunk(people, shape)
    return packed_light(grey, level)[None], _scalar(level / 255), people[None, None]


def _scalar(value: float) -> NDArray[np.float32]:
    return np.full((1, 1, 1, 1), value, np.float32)


class Backend(ABC):
    """Runs the two graphs. Two threads may draw at once."""

    name: str
    ops = ImageOps()
    # What it raises when its hardware or libraries fail.
    faults: tuple[type[Exception], ...] = ()

    @property
    def drawing_with(self) -> str:
        return self.name

    def draw_head(self, style: Style, photo: Pixels, level: float, crop: Crop | None = None) -> HeadDrawing:
        """`photo` is BGR on one of the style's `head_shapes`, and `level` its `skin_level`.

        With a `crop`, that is what is drawn, and `photo` only gives the colours and the parsing.
        """
        outputs = self.run(style, "head", head_inputs(style, photo, level, crop))
        fused, structure, texture, parsing, *direction = (output[0] for output in outputs)
        return HeadDrawing(_planes(fused, *direction), structure, texture, parsing)

    def draw_scene(self, style: Style, grey: Pixels, level: float, people: Pixels | None = None) -> Planes:
        """`grey` has one of the SCENE_SHAPES, and `level` is the whole scene's `scene_level`."""
        outputs = self.run(style, "scene", scene_inputs(style, grey, level, people))
        return _planes(*(output[0] for output in outputs))

    @abstractmethod
    def load(self, style: Style) -> None:
        """Get ready to draw in this style, or raise PencilcamError."""

    @abstractmethod
    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        """The outputs of the `head` or `scene` graph, the caller's to keep."""

    def close(self) -> None:  # noqa: B027
        """Stop any work in the background."""

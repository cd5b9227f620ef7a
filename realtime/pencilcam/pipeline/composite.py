"""Joining the scene, the heads and the background into the finished frame."""

from dataclasses import dataclass
from functools import reduce

import cv2

from pencilcam.pipeline.bodies import Scene
from pencilcam.pipeline.finish import on_paper, on_white
from pencilcam.pipeline.heads import Head
from pencilcam.pipeline.layers import multiply, ramp
from pencilcam.pipeline.patches import Patch
from pencilcam.pipeline.portrait import View
from pencilcam.pipeline.workshop import RenderConfig
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels

ROOM_INK = 140  # of 255


@dataclass(frozen=True)
class Layers:
    """A finished picture, and its parts for outputs that put them together differently."""

    picture: Pixels
    people: Pixels  # a small mask
    nearest: Head | None  # holds the real face
    _ops: ImageOps
    _light: Plane
    _paper: Plane

    def on_paper(self) -> Pixels:
        """The picture before its background went in."""
        return self._ops.download(self._paper)

    def strokes(self) -> Pixels:
        """The people's ink alone."""
        ops = self._ops
        return ops.download(ops.multiply(ops.invert(self._light), ops.resize(self.people, self._light.shape)))


def composite(
    view: View, scene: Scene, patches: list[Patch], look: RenderConfig, cover: Pixels | None
) -> Layers:
    """`patches` come farthest first.

    `cover` is given for the `camera` background: what to draw, where all the rest is real.
    """
    ops, background, shape = look.backend.ops, look.options.background, view.image.shape[:2]
    people = scene.people
    drawn = cover if cover is not None else cv2.max(people, ROOM_INK) if background == "sketch" else people
    inked = reduce(cv2.max, (patch.fringe for patch in patches if patch.fringe is not None), drawn)
    if view.shown is not None:
        shown = cv2.resize(view.shown, people.shape[::-1])
        people, drawn, inked = (multiply(mask, shown) for mask in (people, drawn, inked))
        # What is not shown is other people, or the frame's last pixels smeared out. Neither is the room.
        cover = None if cover is None else cv2.max(cover, cv2.bitwise_not(ramp(shown, 254, 255)))

    ink, heads = ops.copy(scene.ink), [patch.head for patch in patches]
    for patch in patches:
        patch.lay(ops, ink, heads)
    light = on_white(ops, ops.multiply(ink, ops.resize(inked, shape)), look.options.darkness)
    picture = paper = on_paper(ops, light, scene.colour, drawn, look.options)
    if background == "transparent":
        picture = ops.with_alpha(paper, ops.resize(people, shape))
    elif cover is not None:  # the only way that the camera's own pixels leave
        picture = ops.over(paper, ops.upload(view.image), ops.resize(cover, shape))
    elif look.backdrop:
        picture = ops.over(paper, ops.cached(look.backdrop.fitted(*shape)), ops.resize(people, shape))
    return Layers(ops.download(picture), people, heads[-1] if heads else None, ops, light, paper)

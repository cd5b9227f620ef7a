"""Joining the scene, the heads and the background into the finished frame."""

from dataclasses import dataclass
from functools import reduce

import cv2

from pencilcam.drawing.bodies import Scene
from pencilcam.drawing.finish import on_paper, on_white
from pencilcam.drawing.heads import Head
from pencilcam.drawing.layers import ramp, scaled
from pencilcam.drawing.patches import Patch
from pencilcam.drawing.portrait import View
from pencilcam.drawing.workshop import Look
from pencilcam_engines.backends.easel import Easel, Plane
from pencilcam_engines.canvas import Pixels

ROOM_INK = 140  # of 255


@dataclass(frozen=True)
class Layers:
    """A finished picture, and its parts for outputs that put them together differently."""

    picture: Pixels
    people: Pixels  # a small mask
    nearest: Head | None  # holds the real face
    _easel: Easel
    _light: Plane
    _paper: Plane

    def on_paper(self) -> Pixels:
        """The picture before its background went in."""
        return self._easel.take(self._paper)

    def strokes(self) -> Pixels:
        """The people's ink alone."""
        easel = self._easel
        return easel.take(
            easel.scaled(easel.inverse(self._light), easel.resize(self.people, self._light.shape))
        )


def composite(view: View, scene: Scene, patches: list[Patch], look: Look, cover: Pixels | None) -> Layers:
    """`patches` come farthest first.

    `cover` is given for the `camera` background: what to draw, where all the rest is real.
    """
    easel, background, shape = look.backend.easel, look.options.background, view.image.shape[:2]
    people = scene.people
    drawn = cover if cover is not None else cv2.max(people, ROOM_INK) if background == "sketch" else people
    inked = reduce(cv2.max, (patch.fringe for patch in patches if patch.fringe is not None), drawn)
    if view.shown is not None:
        shown = cv2.resize(view.shown, people.shape[::-1])
        people, drawn, inked = (scaled(mask, shown) for mask in (people, drawn, inked))
        # What is not shown is other people, or the frame's last pixels smeared out. Neither is the room.
        cover = None if cover is None else cv2.max(cover, cv2.bitwise_not(ramp(shown, 254, 255)))

    ink, heads = easel.copy(scene.ink), [patch.head for patch in patches]
    for patch in patches:
        patch.lay(easel, ink, heads)
    light = on_white(easel, easel.scaled(ink, easel.resize(inked, shape)), look.options.darkness)
    picture = paper = on_paper(easel, light, scene.colour, drawn, look.options)
    if background == "transparent":
        picture = easel.with_alpha(paper, easel.resize(people, shape))
    elif cover is not None:  # the only way that the camera's own pixels leave
        picture = easel.over(paper, easel.put(view.image), easel.resize(cover, shape))
    elif look.backdrop:
        picture = easel.over(paper, easel.keep(look.backdrop.fitted(*shape)), easel.resize(people, shape))
    return Layers(easel.take(picture), people, heads[-1] if heads else None, easel, light, paper)

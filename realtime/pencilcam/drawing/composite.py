"""Joining the scene, the heads and the background into the finished frame."""

from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.drawing.finish import on_paper
from pencilcam.drawing.heads import Head, lay_heads
from pencilcam.drawing.layers import place_ink, scaled
from pencilcam.drawing.portrait import View
from pencilcam.drawing.workshop import Look
from pencilcam.vision.pose import chain, footprint, shifted, zoom
from pencilcam_engines.backends.easel import Easel, Plane
from pencilcam_engines.canvas import Pixels

ROOM_INK = 140  # of 255


@dataclass(frozen=True)
class Scene:
    """Planes of one small size."""

    colour: Pixels
    people: Pixels
    ink: Pixels


def composite(easel: Easel, view: View, scene: Scene, heads: list[Head], look: Look) -> Pixels:
    background, shape = look.options.background, view.image.shape[:2]
    people = scene.people
    drawn = cv2.max(people, ROOM_INK) if background == "sketch" else people
    if view.shown is not None:
        shown = cv2.resize(view.shown, people.shape[::-1])
        drawn = scaled(drawn, shown)
        # Beyond the frame's edge there is no room to show, only its last pixels smeared out.
        people = cv2.max(people, cv2.bitwise_not(shown)) if background == "camera" else scaled(people, shown)

    picture = on_paper(easel, _ink(easel, shape, scene.ink, heads, drawn), scene.colour, drawn, look.options)
    if background == "transparent":
        picture = easel.with_alpha(picture, easel.resize(people, shape))
    elif background == "camera":  # the only way that the camera's own pixels leave
        picture = easel.over(picture, easel.put(view.image), easel.resize(people, shape))
    elif look.backdrop:
        picture = easel.over(picture, easel.keep(look.backdrop.fitted(*shape)), easel.resize(people, shape))
    return easel.take(picture)


def _ink(easel: Easel, shape: tuple[int, ...], scene_ink: Pixels, heads: list[Head], drawn: Pixels) -> Plane:
    ink = easel.blank(shape)
    x, y, columns, rows = cv2.boundingRect(drawn)
    if not columns:
        return ink
    to_view = chain(shifted(np.eye(2, 3), -x, -y), zoom(shape[1] / drawn.shape[1], shape[0] / drawn.shape[0]))
    left, top, right, bottom = footprint((rows, columns), to_view, shape)
    window = np.s_[top:bottom, left:right]
    ink[window] = place_ink(easel, scene_ink[y : y + rows, x : x + columns], to_view, shape, window)
    lay_heads(easel, ink, heads)
    return easel.scaled(ink, easel.resize(drawn, shape))

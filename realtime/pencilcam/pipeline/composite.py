"""Putting the ink on paper, and the background behind the people."""

import cv2
import numpy as np

from pencilcam.core.frame import Layers
from pencilcam.core.masks import multiply, widen
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.paper import on_paper, with_darkness
from pencilcam.pipeline.privacy import blurred_room, with_room
from pencilcam.pipeline.view import View
from pencilcam_engines.backends.image_ops import Plane
from pencilcam_engines.canvas import Pixels

ROOM_INK = 140  # of 255, under the `sketch` background
# An outline is drawn along a person's edge, half outside it. This is a share of the view's longer side.
OUTLINE_REACH = 1 / 640


def composite(
    ink: Plane,
    view: View,
    colour: Pixels,
    people: Pixels,
    cover: Pixels | None,
    config: RenderConfig,
    whole: bool = False,
) -> Layers:
    """`colour` is the view made small. `people` and the privacy mask's `cover` are small masks.

    With `whole`, all of the view is drawn as the people are, and no background shows.
    """
    ops, background, shape = config.backend.ops, config.options.background, view.image.shape[:2]
    front = np.full_like(people, 255) if whole else people
    drawn = front if cover is None else cover
    if background == "sketch":
        drawn = np.maximum(front, ROOM_INK)
    inked = widen(drawn, max(1, round(OUTLINE_REACH * max(drawn.shape))))
    if view.shown is not None:
        people, front, drawn, inked = (
            multiply(mask, cv2.resize(view.shown, mask.shape[::-1])) for mask in (people, front, drawn, inked)
        )

    ink = with_darkness(ops.multiply(ink, ops.resize(inked, shape)), config)
    picture = paper = on_paper(ink, colour, drawn, config)
    if cover is not None:
        picture = with_room(ops, paper, view, cover)
    elif background == "transparent":
        picture = ops.with_alpha(paper, ops.resize(front, shape))
    elif background == "blur":
        picture = ops.over(paper, ops.resize(blurred_room(colour, people), shape), ops.resize(front, shape))
    elif config.backdrop:
        picture = ops.over(paper, ops.cached(config.backdrop.fitted(*shape)), ops.resize(front, shape))

    pixels = ops.download(picture)
    bare = pixels if picture is paper else ops.download(paper)
    faces = tuple(sorted(view.poses.values(), key=lambda pose: -pose.size))
    return Layers(pixels, bare, ops.download(ink), people, inked, faces, meshes=view.meshes())

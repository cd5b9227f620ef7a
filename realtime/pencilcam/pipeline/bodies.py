"""Everything in a frame but the heads: who is where, and the ink of bodies and the room at full size."""

from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, resizing, scale_of, warp
from pencilcam.pipeline.layers import Box, farness, place_ink, ramp, widen, window_of
from pencilcam.pipeline.portrait import View
from pencilcam.pipeline.scene import LONG_SIDE, SceneDrawer, to_scene
from pencilcam.pipeline.shading import clothes_tone, darkened
from pencilcam.pipeline.workshop import Models, RenderConfig
from pencilcam.vision.people import PeopleMask
from pencilcam_engines.backends.image_ops import Plane
from pencilcam_engines.canvas import EYE_DISTANCE, Pixels

# A still is drawn in more detail until its largest face has eyes this far apart in the scene.
STILL_EYE_DISTANCE_PX, MOST_DETAIL = 40, 3


@dataclass(frozen=True)
class Scene:
    colour: Pixels  # the frame, small
    people: Pixels  # a mask, at half that size
    tone: Pixels | None  # the shading on clothes, the size of `colour`
    ink: Plane  # at full size, with the tone


class Bodies:
    def __init__(self, workshop: Models, still: bool) -> None:
        self._workshop, self._still = workshop, still
        self._people, self._drawer = PeopleMask(workshop.segmenter), SceneDrawer()

    def draw(self, view: View, look: RenderConfig, now: float) -> Scene:
        temporal_filter = self._drawer.temporal_filter
        with self._workshop.timed("mask"):
            colour = to_scene(view.image, self._detail(view))
            grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
            temporal_filter.watch(grey, now)
            people = temporal_filter.steady(
                "people", self._people.update(view.image, colour, grey, view.poses, now)
            )
        with self._workshop.timed("scene"):
            whole = look.options.background in ("sketch", "camera") or self._still
            wanted = (0, 0, grey.shape[1], grey.shape[0]) if whole else _around(people, grey.shape)
            ink, tone = self._drawer.draw(look.backend, look.style, grey, wanted), None
            if view.poses and look.style.shading:
                skin = min(_skin(view.image, pose) for pose in view.poses.values())
                tone = clothes_tone(
                    temporal_filter.steady_source(), people, skin, look.style.shading, grey.shape
                )
                ink = darkened(ink, tone)
            return Scene(colour, people, tone, _enlarged(ink, wanted, view, look))

    def _detail(self, view: View) -> int:
        if not self._still:
            return 1
        eye_distance = max(_largest(view), 1) * LONG_SIDE / max(view.image.shape)
        return int(np.clip(STILL_EYE_DISTANCE_PX // eye_distance, 1, MOST_DETAIL))


def _around(people: Pixels, shape: tuple[int, ...]) -> Box:
    left, top, width, height = (2 * side for side in cv2.boundingRect(widen(ramp(people, 60, 61), 4)))
    # A mask of an odd-sized scene stops a pixel short.
    return left, top, width and min(width + 1, shape[1] - left), min(height + 1, shape[0] - top)


def _largest(view: View) -> float:
    return max((pose.size for pose in view.poses.values()), default=0)


def _skin(image: Pixels, pose: Pose) -> float:
    """The mean grey of the cheeks."""
    return cv2.cvtColor(warp(image, pose.to_canvas((25, 0), 40), (35, 50)), cv2.COLOR_BGR2GRAY).mean()


def _enlarged(ink: Pixels, wanted: Box, view: View, look: RenderConfig) -> Plane:
    ops, shape = look.backend.ops, view.image.shape[:2]
    sheet, to_view = ops.blank(shape), resizing(ink.shape, shape)
    if window := window_of(wanted, to_view, shape):
        # Beside small heads, the scene's strokes would look like blots.
        if view.poses and (far := farness(_largest(view) / EYE_DISTANCE, scale_of(to_view))):
            ink = ramp(ink, 12 * far, 255 + 110 * far)
        sheet[window] = place_ink(ops, ink, to_view, shape, window)
    return sheet

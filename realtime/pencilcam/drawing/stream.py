"""One frame's path from pixels to picture, and everything remembered between frames.

A still is a stream of one frame.
"""

from collections import defaultdict
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import reduce

import cv2
import numpy as np

from pencilcam.drawing.composite import Layers, Scene, composite
from pencilcam.drawing.cover import Cover
from pencilcam.drawing.heads import Head, draw_head
from pencilcam.drawing.layers import ramp, widen
from pencilcam.drawing.portrait import PortraitCamera, View
from pencilcam.drawing.scene import LONG_SIDE, SceneDrawer, to_scene
from pencilcam.drawing.shading import shaded
from pencilcam.drawing.steady import Steadier
from pencilcam.drawing.workshop import Look, Workshop
from pencilcam.vision.people import PeopleMask
from pencilcam.vision.pose import zoom
from pencilcam.vision.tracker import Track, Tracker
from pencilcam_engines.canvas import Pixels

# The outline is drawn on the edge of a person, half of it outside their mask.
OUTLINE_PX = 2
# A still is drawn in more detail until its largest face has eyes this far apart in the scene.
STILL_EYE_DISTANCE_PX, MOST_DETAIL = 40, 3


@dataclass
class _Memory:
    """What a change of style or layout makes stale."""

    people: PeopleMask
    scene: SceneDrawer = field(default_factory=SceneDrawer)
    heads: dict[Track, Steadier] = field(default_factory=dict)


class Stream:
    def __init__(self, workshop: Workshop, still: bool = False) -> None:
        self._workshop, self._still = workshop, still
        self._tracker, self._camera = Tracker(), PortraitCamera()
        self._memory = _Memory(PeopleMask(workshop.segmenter))
        self._memory_key: tuple = ()
        # Not part of that memory: a new style must not forget who has come in.
        self._covers: dict[str, Cover] = defaultdict(Cover)
        self.heads: list[Head] = []  # of the latest frame, farthest first

    def draw(self, frame: Pixels, look: Look, now: float) -> Layers:
        key = (look.style, look.options.layout, look.options.background)
        if key != self._memory_key:
            self._memory, self._memory_key = _Memory(PeopleMask(self._workshop.segmenter)), key
            self._tracker.search_everywhere()
        # In place and in mid-stream, the scene need not wait for this frame's faces.
        early = None
        if look.options.layout == "frame" and self._tracker.tracks:
            early = self._workshop.start(self._draw_scene, self._frame_view(frame), look, now)
        with self._workshop.timed("track"):
            self._tracker.update(self._workshop.finder, frame, now)
        portrait = look.options.layout == "portrait"
        view = self._camera.view(frame, self._tracker.tracks) if portrait else self._frame_view(frame)
        return self.draw_view(view, look, now, early)

    def draw_view(self, view: View, look: Look, now: float, early: "Future[Scene] | None" = None) -> Layers:
        pending = early or self._workshop.start(self._draw_scene, view, look, now)
        steadiers = self._memory.heads = {
            track: self._memory.heads.get(track) or Steadier() for track in view.poses
        }

        def draw_one(track: Track) -> Head:
            with self._workshop.timed("heads"):
                return draw_head(
                    look.backend, look.style, view.image, view.poses[track], steadiers[track], now
                )

        self.heads = self._workshop.share(
            draw_one, sorted(view.poses, key=lambda track: view.poses[track].size)
        )
        scene = pending.result()
        with self._workshop.timed("composite"):
            return self._finish(view, scene, look, now)

    def _frame_view(self, frame: Pixels) -> View:
        return View(frame, {track: track.pose for track in self._tracker.tracks})

    def _draw_scene(self, view: View, look: Look, now: float) -> Scene:
        workshop, drawer = self._workshop, self._memory.scene
        with workshop.timed("mask"):
            colour = to_scene(view.image, self._detail(view))
            grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
            drawer.steadier.watch(grey, now)
            people = drawer.steadier.steady(
                "people", self._memory.people.update(view.image, colour, view.poses, now)
            )
        with workshop.timed("scene"):
            whole = look.options.background in ("sketch", "camera") or self._still
            wanted = (
                (0, 0, grey.shape[1], grey.shape[0])
                if whole
                else cv2.boundingRect(widen(ramp(people, 60, 61), 8))
            )
            ink = drawer.draw(look.backend, look.style, grey, wanted)
            return Scene(colour, people, ink, drawer.steadier.steady_source())

    def _detail(self, view: View) -> int:
        if not self._still:
            return 1
        eye_distance = (
            max((pose.size for pose in view.poses.values()), default=1) * LONG_SIDE / max(view.image.shape)
        )
        return int(np.clip(STILL_EYE_DISTANCE_PX // eye_distance, 1, MOST_DETAIL))

    def _finish(self, view: View, scene: Scene, look: Look, now: float) -> Layers:
        heads, shape = self.heads, scene.people.shape
        to_scene = zoom(shape[1] / view.image.shape[1], shape[0] / view.image.shape[0])
        on_heads = reduce(cv2.max, (head.mask(to_scene, shape) for head in heads), np.zeros(shape, np.uint8))
        people = cv2.max(scene.people, on_heads)
        cover = (
            self._cover(view, scene.colour, people, look, now)
            if look.options.background == "camera"
            else None
        )
        if heads and look.style.shading:
            scene, heads = shaded(scene, heads, on_heads, to_scene, look.style.shading)
        return composite(view, replace(scene, people=self._cut_out(people)), heads, look, cover)

    def _cover(self, view: View, colour: Pixels, people: Pixels, look: Look, now: float) -> Pixels:
        suspects = self._tracker.suspects if look.options.layout == "frame" else []
        unsure = not view.poses or any(track.seen_at < now for track in self._tracker.tracks)
        scale = view.image.shape[1] / people.shape[1]
        return self._covers[look.options.layout].update(
            colour, people, [*view.poses.values(), *suspects], scale, unsure, now
        )

    def _cut_out(self, people: Pixels) -> Pixels:
        if self._still and not self.heads:
            return np.full_like(people, 255)
        # Doubtful patches are the room, unless they lie beside something certain.
        people = cv2.min(people, cv2.blur(widen(ramp(people, 190, 235), 7), (7, 7)))
        return ramp(cv2.blur(widen(people, OUTLINE_PX), (5, 5)), 90, 160)

"""One frame's path from pixels to picture, and everything remembered between frames.

A still is a stream of one frame.
"""

from collections import defaultdict
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import reduce

import cv2
import numpy as np

from pencilcam.drawing.bodies import Bodies, Scene
from pencilcam.drawing.composite import Layers, composite
from pencilcam.drawing.cover import SUSPECT_HOLD_S, Cover
from pencilcam.drawing.heads import Head, draw_head
from pencilcam.drawing.layers import ramp, widen
from pencilcam.drawing.pace import Redraw
from pencilcam.drawing.portrait import PortraitCamera, View
from pencilcam.drawing.steady import Steadier
from pencilcam.drawing.workshop import Look, Workshop
from pencilcam.vision.pose import Pose, resizing
from pencilcam.vision.tracker import Track, Tracker, unconfirmed
from pencilcam_engines.canvas import Pixels


@dataclass
class _Memory:
    """What a change of style or layout makes stale."""

    bodies: Bodies
    frames: int = 0
    scene: "Future[Scene] | None" = None
    heads: dict[Track, Head] = field(default_factory=dict)
    steadiers: dict[Track, Steadier] = field(default_factory=dict)


class Stream:
    def __init__(self, workshop: Workshop, still: bool = False) -> None:
        self._workshop, self._still = workshop, still
        self._tracker, self._camera = Tracker(workshop.start), PortraitCamera()
        self._memories: dict[tuple, _Memory] = {}  # only ever the latest look's
        # Not part of that memory: a new style must not forget who has come in.
        self._covers: dict[str, Cover] = defaultdict(Cover)
        self.heads: list[Head] = []  # of the latest frame, farthest first
        self.redraw = Redraw()
        self._suspects: dict[Pose, float] = {}

    def draw(self, frame: Pixels, look: Look, now: float) -> Layers:
        portrait = look.options.layout == "portrait"
        self._memory(look).frames += 1
        # In place and in mid-stream, the scene need not wait for this frame's faces.
        early = (
            self._scene(self._frame_view(frame), look, now) if self._tracker.tracks and not portrait else None
        )
        with self._workshop.timed("track"):
            self._tracker.update(self._workshop.finder, frame, now)
        view = self._portrait_view(frame, look, now) if portrait else self._frame_view(frame)
        return self.draw_view(view, look, now, early)

    def draw_view(self, view: View, look: Look, now: float, early: "Future[Scene] | None" = None) -> Layers:
        pending = early or self._scene(view, look, now)
        heads = self.heads = self._heads(view, look, now)
        scene = pending.result()
        with self._workshop.timed("composite"):
            shape = scene.people.shape
            on_heads = (head.mask(resizing(view.image.shape, shape), shape) for head in heads)
            people = reduce(cv2.max, on_heads, scene.people)
            cover = self._cover(view, scene.colour, people, look, now)
            people = np.full_like(people, 255) if self._still and not heads else _cut_out(people)
            return composite(view, replace(scene, people=people), heads, look, cover)

    def _scene(self, view: View, look: Look, now: float) -> "Future[Scene]":
        memory = self._memory(look)
        # Over the real room, a stale scene would miss whoever has just come in.
        due = memory.frames % self.redraw.bodies == 0 or look.options.background == "camera"
        if due or not memory.scene or memory.scene.exception():
            memory.scene = self._workshop.start(memory.bodies.draw, view, look, now)
        return memory.scene

    def _heads(self, view: View, look: Look, now: float) -> list[Head]:
        memory, tracks = self._memory(look), sorted(view.poses, key=lambda track: view.poses[track].size)
        memory.steadiers = {track: memory.steadiers.get(track) or Steadier() for track in tracks}

        def draw_one(track: Track) -> Head:
            pose, rank = view.poses[track], tracks[::-1].index(track)
            every = self.redraw.other_heads if rank else self.redraw.nearest_head
            if (memory.frames + rank) % every and track in memory.heads:
                return replace(memory.heads[track], from_canvas=cv2.invertAffineTransform(pose.to_canvas()))
            with self._workshop.timed("heads"):
                return draw_head(look.backend, look.style, view.image, pose, memory.steadiers[track], now)

        memory.heads = dict(zip(tracks, self._workshop.share(draw_one, tracks), strict=True))
        return list(memory.heads.values())

    def _memory(self, look: Look) -> _Memory:
        key = (look.style, look.backend, look.options.layout, look.options.background)
        if key not in self._memories:
            self._memories = {key: _Memory(Bodies(self._workshop, self._still))}
            self._tracker.search_everywhere()
        return self._memories[key]

    def _frame_view(self, frame: Pixels) -> View:
        return View(frame, {track: track.pose for track in self._tracker.tracks})

    def _portrait_view(self, frame: Pixels, look: Look, now: float) -> View:
        """The cover moves with the sitter, so what may be a face is remembered here, in the frame."""
        tracks = self._tracker.tracks
        self._suspects = {pose: until for pose, until in self._suspects.items() if until > now}
        self._suspects |= dict.fromkeys(unconfirmed(self._tracker.suspects, tracks), now + SUSPECT_HOLD_S)
        return self._camera.view(
            frame, tracks, list(self._suspects) if look.options.background == "camera" else ()
        )

    def _cover(self, view: View, colour: Pixels, people: Pixels, look: Look, now: float) -> Pixels | None:
        if look.options.background != "camera":
            return None
        suspects = self._tracker.suspects if look.options.layout == "frame" else []
        unsure = not view.poses or any(track.seen_at < now for track in self._tracker.tracks)
        scale = view.image.shape[1] / colour.shape[1]
        return self._covers[look.options.layout].update(
            colour, people, [*view.poses.values(), *suspects], scale, unsure, now
        )


def _cut_out(people: Pixels) -> Pixels:
    # Doubtful patches are the room, unless they lie beside something certain.
    people = cv2.min(people, cv2.blur(widen(ramp(people, 190, 235), 4), (3, 3)))
    # The outline is drawn on the edge of a person, half of it outside their mask.
    return ramp(cv2.blur(widen(people, 1), (3, 3)), 70, 180)

"""One frame's path from pixels to picture, and everything remembered between frames.

A still is a stream of one frame.
"""

from collections import defaultdict
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import reduce

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, resizing
from pencilcam.pipeline.bodies import Bodies, Scene
from pencilcam.pipeline.composite import Layers, composite
from pencilcam.pipeline.heads import Head, Heads
from pencilcam.pipeline.jobs import Job
from pencilcam.pipeline.layers import ramp, widen
from pencilcam.pipeline.pace import Redraw
from pencilcam.pipeline.patches import Patch, patch_of
from pencilcam.pipeline.portrait import PortraitCamera, View
from pencilcam.pipeline.privacy import SUSPECT_HOLD_S, PrivacyMask
from pencilcam.pipeline.workshop import Models, RenderConfig
from pencilcam.vision.tracker import CALM_EYE_DISTANCES, Track, Tracker, unconfirmed
from pencilcam_engines.canvas import Pixels

# A lone, calm head is drawn from this frame on the last frame's canvas, while it is being measured.
# It is drawn again if it turns out to have moved this far.
ASTRAY_EYE_DISTANCES = 2 * CALM_EYE_DISTANCES


@dataclass
class _Memory:
    """What a change of style or layout makes stale."""

    bodies: Bodies
    heads: Heads
    frames: int = 0
    scene: "Future[Scene] | None" = None
    shown: dict[Track, Head] = field(default_factory=dict)


@dataclass(frozen=True)
class _Early:
    """What was begun before this frame's faces were measured."""

    scene: "Future[Scene] | None" = None
    heads: dict[Track, Head] = field(default_factory=dict)


class Stream:
    def __init__(self, workshop: Models, still: bool = False) -> None:
        self._workshop, self._still = workshop, still
        self._tracker, self._camera = Tracker(workshop.start), PortraitCamera()
        self._memories: dict[tuple, _Memory] = {}  # only ever the latest look's
        # Not part of that memory: a new style must not forget who has come in.
        self._covers: dict[str, PrivacyMask] = defaultdict(PrivacyMask)
        self.heads: list[Head] = []  # of the latest frame, farthest first
        self.redraw = Redraw()
        self._suspects: dict[Pose, float] = {}

    def draw(self, frame: Pixels, look: RenderConfig, now: float) -> Layers:
        portrait, memory = look.options.layout == "portrait", self._memory(look)
        memory.frames += 1
        # In place and in mid-stream, drawing need not wait for this frame's faces.
        last, tracking = self._frame_view(frame), Job(self._track, frame, look, now)
        lone = len(last.poses) == 1 and not portrait and self.redraw.nearest_head == 1
        if calm := [track for track in last.poses if lone and track.calm]:
            self._workshop.start(tracking.attempt)
        scene = self._scene(last, look, now) if last.poses and not portrait else None
        ahead = {track: memory.heads.draw(track, last, look, now) for track in calm}
        tracking.result()
        view = self._portrait_view(frame, look, now) if portrait else self._frame_view(frame)
        return self.draw_view(view, look, now, _Early(scene, ahead))

    def draw_view(self, view: View, look: RenderConfig, now: float, early: _Early | None = None) -> Layers:
        memory, early = self._memory(look), early or _Early()
        # Where a face was not confirmed in this frame, the picture may now be of the room behind it.
        confirmed = {track: pose for track, pose in view.poses.items() if track.seen_at == now}
        held = {
            track: memory.shown[track] for track in view.poses.keys() - confirmed if track in memory.shown
        }
        view = replace(view, poses=confirmed)
        if held:
            if early.scene:
                early.scene.result()
                memory.bodies = Bodies(self._workshop, self._still)  # it took the face to be there
            memory.scene, early = None, _Early(None, early.heads)
        pending = early.scene or self._scene(view, look, now)
        memory.heads.keep(view.poses)

        def draw_head(rank: int, track: Track) -> Head:
            ahead = early.heads.get(track)
            if ahead and ahead.pose.change(view.poses[track]) < ASTRAY_EYE_DISTANCES:
                return ahead
            every = self.redraw.other_heads if rank else self.redraw.nearest_head
            return memory.heads.draw(track, view, look, now, hold=(memory.frames + rank) % every > 0)

        def enlarge(drawing: Job[Head]) -> Patch | None:
            head, scene = drawing.result(), pending.result()
            with self._workshop.timed("composite"):
                return patch_of(look.backend.ops, head, scene)

        nearest_first = sorted(view.poses, key=lambda track: -view.poses[track].size)
        drawings = [Job(draw_head, rank, track) for rank, track in enumerate(nearest_first)]
        enlargings = [Job(enlarge, drawing) for drawing in drawings]
        masking = Job(
            lambda: self._masks(view, pending.result(), [job.result() for job in drawings], look, now)
        )
        self._workshop.share([*drawings, *enlargings, masking])
        self.heads = [job.result() for job in reversed(drawings)]
        patches = [patch for job in reversed(enlargings) if (patch := job.result())]
        memory.shown = held | {t: job.result() for t, job in zip(nearest_first, drawings, strict=True)}
        # A held drawing adds nothing to the mask, so it shows only while a person is still there.
        patches[:0] = filter(None, (patch_of(look.backend.ops, h, pending.result()) for h in held.values()))
        patches = [replace(p, fringe=None) for p in patches] if held else patches
        people, cover = masking.result()
        with self._workshop.timed("composite"):
            return composite(view, replace(pending.result(), people=people), patches, look, cover)

    def _track(self, frame: Pixels, look: RenderConfig, now: float) -> None:
        with self._workshop.timed("track"):
            self._tracker.update(self._workshop.finder, frame, now)

    def _scene(self, view: View, look: RenderConfig, now: float) -> "Future[Scene]":
        memory = self._memory(look)
        # Over the real room, a stale scene would miss whoever has just come in.
        due = memory.frames % self.redraw.bodies == 0 or look.options.background == "camera"
        if due or not memory.scene or memory.scene.exception():
            memory.scene = self._workshop.start(memory.bodies.draw, view, look, now)
        return memory.scene

    def _masks(
        self, view: View, scene: Scene, heads: list[Head], look: RenderConfig, now: float
    ) -> tuple[Pixels, Pixels | None]:
        """The people, and the `camera` background's cover."""
        with self._workshop.timed("composite"):
            shape = scene.people.shape
            on_heads = (head.placed(head.own, resizing(view.image.shape, shape), shape) for head in heads)
            people = reduce(cv2.max, on_heads, scene.people)
            cover = self._cover(view, scene.colour, people, look, now)
            return np.full_like(people, 255) if self._still and not heads else _cut_out(people), cover

    def _memory(self, look: RenderConfig) -> _Memory:
        key = (look.style, look.backend, look.options.layout, look.options.background)
        if key not in self._memories:
            self._memories = {key: _Memory(Bodies(self._workshop, self._still), Heads(self._workshop))}
            self._tracker.search_everywhere()
        return self._memories[key]

    def _frame_view(self, frame: Pixels) -> View:
        return View(frame, {track: track.pose for track in self._tracker.tracks})

    def _portrait_view(self, frame: Pixels, look: RenderConfig, now: float) -> View:
        """The cover moves with the sitter, so what may be a face is remembered here, in the frame."""
        tracks = self._tracker.tracks
        self._suspects = {pose: until for pose, until in self._suspects.items() if until > now}
        self._suspects |= dict.fromkeys(unconfirmed(self._tracker.suspects, tracks), now + SUSPECT_HOLD_S)
        return self._camera.view(
            frame, tracks, list(self._suspects) if look.options.background == "camera" else ()
        )

    def _cover(
        self, view: View, colour: Pixels, people: Pixels, look: RenderConfig, now: float
    ) -> Pixels | None:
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

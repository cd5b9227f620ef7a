"""Saving time: which of two threads does each step of a frame, and which steps are skipped."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from pencilcam.core.geometry import Pose
from pencilcam.pipeline.changes import changed_off_face, changed_off_heads
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.heads import Head, aligned_photo, draw_head, face_window, redraw_face
from pencilcam.pipeline.memory import Memory
from pencilcam.pipeline.scene import Scene, Unchanged
from pencilcam.pipeline.view import View
from pencilcam.vision.tracker import CALM_EYE_DISTANCES, Track, at_once
from pencilcam_engines.canvas import Pixels

First = TypeVar("First")
Item = TypeVar("Item")
Result = TypeVar("Result")

# A head that was started early is drawn again if it turns out to have moved this far.
EARLY_HEAD_EYE_DISTANCES = 2 * CALM_EYE_DISTANCES
# Once a head has moved this far, its outline in an earlier scene would show beside it.
STALE_SCENE_EYE_DISTANCES = 0.3


@dataclass(frozen=True)
class Intervals:
    """Each part is drawn once in this many frames. In between, a head's drawing still follows the head."""

    scene: int
    nearest_head: int
    other_heads: int


SKIP_LEVELS = (Intervals(1, 1, 1), Intervals(2, 1, 2), Intervals(2, 2, 2), Intervals(3, 3, 3))


class SecondThread:
    """With `threads` at 1 there is none, and the caller does everything."""

    def __init__(self, threads: int) -> None:
        self.pool = ThreadPoolExecutor(1, "pencilcam-second") if threads > 1 else None

    def start(self, work: Callable[..., Result], *arguments: Any) -> Future[Result]:
        return self.pool.submit(work, *arguments) if self.pool else at_once(work, *arguments)

    def wait(self) -> None:
        """For whatever a failed frame left it doing."""
        self.start(lambda: None).result()

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown()


class _Task(Generic[Result]):
    """Offered to the second thread. If that has not begun it when it is needed, the caller does it."""

    def __init__(self, thread: SecondThread, work: Callable[[], Result]) -> None:
        self._work, self._future = work, thread.pool.submit(work) if thread.pool else None

    def result(self) -> Result:
        return self._future.result() if self._future and not self._future.cancel() else self._work()

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()


class Schedule:
    """One frame's."""

    def __init__(self, thread: SecondThread, skip: int = 0) -> None:
        self._thread, self._intervals = thread, SKIP_LEVELS[skip]
        self._early: dict[Track, tuple[Pose, _Task[Head]]] = {}

    def side_by_side(
        self, first: Callable[[], First], each: Callable[[Item], Result], items: Sequence[Item]
    ) -> tuple[First, list[Result]]:
        """`first()`, and `each(item)` for every item."""
        tasks = [_Task(self._thread, partial(each, item)) for item in items]
        # The second thread takes them from the front, so this one takes them from the back.
        return first(), [task.result() for task in reversed(tasks)][::-1]

    def start_calm_heads(self, source: Pixels | View, config: RenderConfig, memory: Memory) -> None:
        """A head that is hardly moving need not wait for tracking: this frame is drawn at its last pose."""
        if isinstance(source, View) or config.options.layout != "frame" or config.shape:
            return
        poses = {track: track.pose for track in memory.tracker.tracks}
        for track in sorted(poses, key=lambda track: poses[track].size):
            if track.calm and not self.reused_head(track, poses, memory):
                work = partial(_draw_what_is_due, source, track, track.pose, config, memory)
                self._early[track] = track.pose, _Task(self._thread, work)

    def draw_head(
        self, frame: Pixels, track: Track, pose: Pose, config: RenderConfig, memory: Memory
    ) -> Head:
        """What `start_calm_heads` began, if the head has stayed near there."""
        if track in self._early:
            early_pose, task = self._early[track]
            if early_pose.change(pose) < EARLY_HEAD_EYE_DISTANCES:
                return task.result()
            task.cancel()
        return _draw_what_is_due(frame, track, pose, config, memory)

    def scene_unchanged(self, view: View, memory: Memory) -> Unchanged:
        """With a head come or gone, the last frame's heads do not say what is covered in this one."""
        same_heads = view.poses.keys() == memory.patches.keys()
        heads, shape = [patch.drawing for patch in memory.patches.values()], view.image.shape
        return lambda before, grey, shown: (
            same_heads and not changed_off_heads(before, grey, shown, heads, shape)
        )

    def reused_scene(self, poses: Mapping[Track, Pose], memory: Memory) -> Scene | None:
        before = memory.poses_in_scene
        in_place = poses.keys() == before.keys() and all(
            pose.distance(before[track]) < STALE_SCENE_EYE_DISTANCES for track, pose in poses.items()
        )
        if memory.frame_number % self._intervals.scene and in_place and memory.scene.latest:
            return memory.scene.latest
        memory.poses_in_scene = poses
        return None

    def reused_head(self, track: Track, poses: Mapping[Track, Pose], memory: Memory) -> Head | None:
        rank = sum(other.size > poses[track].size for other in poses.values())
        interval = self._intervals.other_heads if rank else self._intervals.nearest_head
        # Offset by rank, so that the heads take turns.
        return memory.heads.held(track, poses[track]) if (memory.frame_number + rank) % interval else None


def _draw_what_is_due(frame: Pixels, track: Track, pose: Pose, config: RenderConfig, memory: Memory) -> Head:
    """The face is drawn from every frame, and the rest of the canvas only when it has changed."""
    before, canvas = memory.heads.latest(track), memory.heads.canvas(track, pose, config.style)
    in_place = before and before.drawing.shape == canvas and before.pose.change(pose) < CALM_EYE_DISTANCES
    if before and in_place and (face := face_window(canvas, config.style)):
        photo = aligned_photo(frame, before.pose, canvas, config.style)
        if not changed_off_face(before, photo, face):
            return redraw_face(frame, photo, before, face, config)
    return draw_head(frame, pose, canvas, config)

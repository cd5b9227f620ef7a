"""Following faces from frame to frame."""

import itertools
import math
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from pencilcam.core.geometry import Pose
from pencilcam.vision.faces import (
    KNOWN_FACE_LOGIT,
    Face,
    FaceFinder,
    Window,
    detector_input,
    overlaps,
    search_windows,
)
from pencilcam_engines.canvas import Pixels

Result = TypeVar("Result")

SEARCH_INTERVAL_S = 0.16
# While anyone is in view, a search is read this long after it starts, and so delays no frame.
SEARCH_READ_S = 0.06
# A hand passing over a face should not change how the head is drawn.
COAST_S = 0.35
# A pose does not follow moves smaller than these, so a still head gives a still canvas.
SLACK_EYE_DISTANCES, SLACK_SCALE, SLACK_RADIANS = 0.025, 0.03, 0.03
# A head that moves less than this in a frame is still well placed on the last frame's canvas.
CALM_EYE_DISTANCES, LONGEST_REST_S = 0.07, 0.07


def at_once(job: Callable[..., Result], *arguments: Any) -> Future[Result]:
    done: Future[Result] = Future()
    done.set_result(job(*arguments))
    return done


@dataclass(eq=False)
class Track:
    pose: Pose  # steadied
    measured: Pose
    seen_at: float
    calm: bool = False
    resting: bool = False  # not measured in the last frame

    def follow(self, face: Face, now: float) -> None:
        old, new = self.pose, face.pose
        slack = SLACK_EYE_DISTANCES * new.size
        self.pose = Pose(
            _within(old.x, new.x, slack),
            _within(old.y, new.y, slack),
            _within(old.size, new.size, SLACK_SCALE * new.size),
            _within(new.roll + math.remainder(old.roll - new.roll, math.tau), new.roll, SLACK_RADIANS),
        )
        self.calm = old.change(self.pose) < CALM_EYE_DISTANCES * (2 if self.resting else 1)
        self.measured, self.seen_at = new, now


class Tracker:
    """Known faces are measured where they last were; new ones are searched for a window at a time."""

    def __init__(self, start: Callable[..., Future] = at_once) -> None:
        """`start` runs a function on its arguments, beside the caller if it can."""
        self._start = start
        self._searching: Future[list[Pose]] | None = None
        self._windows: Iterator[Window] | None = None
        self._searched_at = self._due_at = -math.inf
        self.tracks: list[Track] = []
        # What the detector took for faces in this frame, confirmed or not.
        self.suspects: list[Pose] = []

    def update(self, finder: FaceFinder, frame: Pixels, now: float, sparing: bool = False) -> None:
        """With `sparing`, calm faces take turns to be measured."""
        may_rest = (t for t in self.tracks if t.calm and not t.resting and now - t.seen_at < LONGEST_REST_S)
        resting = list(may_rest)[: len(self.tracks) // 2 if sparing else 0]
        lost = [t for t in self.tracks if t not in resting and not self._follow(finder, t, frame, now)]
        for track in self.tracks:
            track.resting, track.calm = track in resting, track.calm and track not in lost
        self.suspects = self._search(finder, frame, lost, now)
        known = [track.measured for track in self.tracks if track not in lost]
        for face in finder.confirm(frame, self.suspects, known):
            nearest = min(lost, key=lambda track: track.measured.distance(face.pose), default=None)
            if nearest and nearest.measured.distance(face.pose) < 4:
                nearest.follow(face, now)
                lost.remove(nearest)
            else:
                self.tracks.append(Track(face.pose, face.pose, now))

        kept: list[Track] = []
        for track in sorted(self.tracks, key=lambda track: -track.seen_at):
            if now - track.seen_at <= COAST_S and not overlaps(
                track.measured, [other.measured for other in kept]
            ):
                kept.append(track)
        self.tracks = kept

    def search_everywhere(self) -> None:
        """In the next frame, as in the first."""
        self._windows = None

    def _follow(self, finder: FaceFinder, track: Track, frame: Pixels, now: float) -> bool:
        face = finder.measure(frame, track.measured)
        if face.logit > KNOWN_FACE_LOGIT and face.pose.distance(track.measured) > 0.2:
            face = finder.measure(frame, face.pose)  # it was well off centre
        if face.logit > KNOWN_FACE_LOGIT:
            track.follow(face, now)
        return face.logit > KNOWN_FACE_LOGIT

    def _search(self, finder: FaceFinder, frame: Pixels, lost: list[Track], now: float) -> list[Pose]:
        poses = (track.measured for track in lost)
        urgent = [(pose.x - 5 * pose.size, pose.y - 5 * pose.size, 10 * pose.size) for pose in poses]
        found: list[Pose] = []
        if self._searching and now - self._searched_at >= SEARCH_READ_S:
            finished, self._searching = self._searching, None  # first, or an error would come back for ever
            found = finished.result()
        if self._windows is None:
            whole, *tiles = urgent = search_windows(*frame.shape[:2])
            rounds = ((whole, *tiles[start : start + 2]) for start in range(0, len(tiles) or 1, 2))
            self._windows, self._due_at = itertools.cycle(itertools.chain(*rounds)), now + SEARCH_INTERVAL_S
        elif not self.tracks:
            urgent.append(next(self._windows))
        elif now >= self._due_at and not self._searching:
            window, self._searched_at = next(self._windows), now
            self._due_at = max(self._due_at + SEARCH_INTERVAL_S, now)
            self._searching = self._start(finder.detect, detector_input(frame, window), window)
        return found + [pose for window in urgent for pose in finder.propose(frame, window)]


def unconfirmed(suspects: list[Pose], tracks: list[Track]) -> list[Pose]:
    return [pose for pose in suspects if not overlaps(pose, [track.measured for track in tracks])]


def _within(value: float, target: float, slack: float) -> float:
    return min(max(value, target - slack), target + slack)

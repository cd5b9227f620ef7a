"""Following faces from frame to frame."""

import itertools
import math
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from pencilcam.core.geometry import Points, Pose
from pencilcam.vision.cuts import CutDetector
from pencilcam.vision.faces import (
    CLEAR_FACE_LOGIT,
    KNOWN_FACE_LOGIT,
    Face,
    FaceFinder,
    detector_input,
    overlaps,
    search_windows,
    touches,
)
from pencilcam.vision.windows import SearchWindow
from pencilcam_engines.canvas import Pixels

Result = TypeVar("Result")

SEARCH_INTERVAL_S = 0.16
# While anyone is in view, a search runs in the background and is read this much later, so no frame waits.
SEARCH_READ_S = 0.06
# A lost face keeps its track this long, so that a passing hand does not restart its drawing.
LOST_TRACK_S = 0.35
# It is looked for in a window this wide, and any face found this near is taken to be it.
LOST_WINDOW_EYE_DISTANCES, LOST_REACH_EYE_DISTANCES = 10, 4
# A pose does not follow moves smaller than these, so a still head gives a still canvas.
SLACK_EYE_DISTANCES, SLACK_SCALE, SLACK_RADIANS = 0.025, 0.03, 0.03
# A head that moves less than this in a frame is still well placed on the last frame's canvas.
CALM_EYE_DISTANCES = 0.07
# Farther than this from the middle of its input, the mesh is inexact and is run again.
OFF_CENTRE_EYE_DISTANCES = 0.2
# Two poses that differ by more than this (see `Pose.change`) are not the same reading of a face.
DISAGREEMENT = 0.6


def at_once(job: Callable[..., Result], *arguments: Any) -> Future[Result]:
    done: Future[Result] = Future()
    done.set_result(job(*arguments))
    return done


@dataclass(eq=False)
class Track:
    pose: Pose  # steadied
    measured: Pose
    seen_at: float
    logit: float = CLEAR_FACE_LOGIT  # the mesh's latest; it falls as a face is covered
    mesh: Points | None = None  # the latest
    calm: bool = False

    def follow(self, face: Face, now: float) -> None:
        old, new = self.pose, face.pose
        slack = SLACK_EYE_DISTANCES * new.size
        self.pose = Pose(
            _within(old.x, new.x, slack),
            _within(old.y, new.y, slack),
            _within(old.size, new.size, SLACK_SCALE * new.size),
            _within(new.roll + math.remainder(old.roll - new.roll, math.tau), new.roll, SLACK_RADIANS),
        )
        self.calm = old.change(self.pose) < CALM_EYE_DISTANCES
        self.measured, self.seen_at, self.logit, self.mesh = new, now, face.logit, face.mesh


class Tracker:
    """Known faces are measured where they last were; new ones are searched for a window at a time."""

    def __init__(self, start: Callable[..., Future] = at_once) -> None:
        """`start` runs a function on its arguments, on another thread if it can."""
        self._start = start
        self._cuts = CutDetector()
        self._searching: Future[list[Pose]] | None = None
        self._windows: Iterator[SearchWindow] | None = None  # None until the whole frame has been searched
        self._thorough = False
        self._searched_at = self._due_at = -math.inf
        self.tracks: list[Track] = []
        # What the detector took for faces in this frame, but the mesh did not.
        self.unconfirmed_faces: list[Pose] = []
        # Whether this frame shows a different scene from the last. If so, every track is new.
        self.cut = False

    def update(self, finder: FaceFinder, frame: Pixels, now: float) -> None:
        self.cut = self._cuts.is_cut(frame)
        if self.cut:
            self.tracks, self._searching = [], None
            self.search_everywhere()
        lost, jumped = self._follow_all(finder, frame, now)
        proposals = self._search(finder, frame, lost + jumped, now)
        followed = [track for track in self.tracks if track not in lost]
        for track in followed:
            self._recheck(finder, track, proposals, frame, now)
        for face in finder.confirm(frame, proposals, [track.measured for track in followed]):
            nearest = min(lost, key=lambda track: track.measured.distance(face.pose), default=None)
            if nearest and nearest.measured.distance(face.pose) < LOST_REACH_EYE_DISTANCES:
                nearest.follow(face, now)
                lost.remove(nearest)
            else:
                self.tracks.append(Track(face.pose, face.pose, now, face.logit, face.mesh))
        self._drop_stale(now)
        tracked = [track.measured for track in self.tracks]
        self.unconfirmed_faces = [pose for pose in proposals if not overlaps(pose, tracked)]

    def search_everywhere(self, thorough: bool = False) -> None:
        """Search all of the next frame, as the first is. `thorough` is as for `FaceFinder.find_all`."""
        self._windows, self._thorough = None, thorough or self._thorough

    def _follow_all(self, finder: FaceFinder, frame: Pixels, now: float) -> tuple[list[Track], list[Track]]:
        """Returns the tracks that lost their face, and those that moved too far to be trusted."""
        lost, jumped = [], []
        for track in self.tracks:
            before = track.measured
            face = finder.measure(frame, before)
            if face.logit > KNOWN_FACE_LOGIT and face.pose.distance(before) > OFF_CENTRE_EYE_DISTANCES:
                face = finder.measure(frame, face.pose)
            if face.logit <= KNOWN_FACE_LOGIT:
                track.calm = False
                lost.append(track)
                continue
            track.follow(face, now)
            if before.change(face.pose) > DISAGREEMENT:
                jumped.append(track)
        return lost, jumped

    def _search(self, finder: FaceFinder, frame: Pixels, doubtful: list[Track], now: float) -> list[Pose]:
        """Proposals from round each doubtful track, and from whichever window's turn it is."""
        if self._windows is None:
            whole, *tiles = search_windows(frame.shape)
            rounds = ((whole, *tiles[start : start + 2]) for start in range(0, len(tiles) or 1, 2))
            self._windows, self._due_at = itertools.cycle(itertools.chain(*rounds)), now + SEARCH_INTERVAL_S
            thorough, self._thorough, self._searching = self._thorough, False, None
            return finder.propose_all(frame, thorough)

        poses = [track.measured for track in doubtful]
        urgent = [SearchWindow(pose.x, pose.y, pose.size * LOST_WINDOW_EYE_DISTANCES) for pose in poses]
        found: list[Pose] = []
        if self._searching and now - self._searched_at >= SEARCH_READ_S:
            # Cleared before it is read, so that a failed search raises only once.
            finished, self._searching = self._searching, None
            found = finished.result()
        if not self.tracks:
            urgent.append(next(self._windows))
        elif now >= self._due_at and not self._searching:
            window, self._searched_at = next(self._windows), now
            self._due_at = max(self._due_at + SEARCH_INTERVAL_S, now)
            self._searching = self._start(finder.detect, detector_input(frame, window), window)
        return found + [pose for window in urgent for pose in finder.propose(frame, window)]

    def _recheck(
        self, finder: FaceFinder, track: Track, proposals: list[Pose], frame: Pixels, now: float
    ) -> None:
        """The mesh can settle on part of a face and be sure of it. Only the detector can tell."""
        near = [pose for pose in proposals if touches(pose, [track.measured])]
        if near and all(pose.change(track.measured) > DISAGREEMENT for pose in near):
            face = finder.measure_twice(frame, min(near, key=track.measured.distance))
            # Of two readings of one face, the smaller is the part.
            larger = face.pose.size > track.measured.size
            if larger and face.logit > CLEAR_FACE_LOGIT and overlaps(face.pose, [track.measured]):
                track.follow(face, now)

    def _drop_stale(self, now: float) -> None:
        """Of two tracks on one face, the one seen last stays."""
        kept: list[Track] = []
        for track in sorted(self.tracks, key=lambda track: -track.seen_at):
            duplicate = overlaps(track.measured, [other.measured for other in kept])
            if now - track.seen_at <= LOST_TRACK_S and not duplicate:
                kept.append(track)
        self.tracks = kept


def _within(value: float, target: float, slack: float) -> float:
    return min(max(value, target - slack), target + slack)

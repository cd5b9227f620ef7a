"""Somebody in front of the booth, for as long as their presence is unbroken."""

from collections import deque

from pencilcam.core.geometry import Pose
from pencilcam.kiosk.appearance import SIMILAR_FACE, Floats, Patch, Texture
from pencilcam.kiosk.body import BodyTracker
from pencilcam.kiosk.printer import Job
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import Pixels

# In eye distances. A stroll covers eight in a second.
STANDING_REACH, STILL_REACH = 2.0, 0.4
# A view of the face is remembered when it is less like the remembered ones than this.
NEW_VIEW, VIEWS_KEPT = 0.93, 32
# Presence is broken when their place has been empty for the first of these, has held a face that is not
# known as theirs for the second, or has held a body with no face (a raised phone) for the third.
ABSENT_S, DISPLACED_S, HIDDEN_S = 0.4, 2.0, 60.0


class _Anchor:
    """How long a head has stayed within `reach` of one place."""

    def __init__(self, reach: float, pose: Pose, now: float) -> None:
        self._reach, self._pose, self.since = reach, pose, now

    def follow(self, pose: Pose, now: float) -> None:
        if pose.distance(self._pose) > self._reach or not 0.85 < pose.size / self._pose.size < 1.18:
            self._pose, self.since = pose, now


class Person:
    def __init__(self, frame: Pixels, track: Track, texture: Texture, now: float) -> None:
        self.track, self.pose = track, track.pose
        self.frame = frame  # the last in which their face was seen
        self.body: BodyTracker | None = None  # while it is not
        self.patch = Patch.of(frame, self.pose)
        self.standing, self.still = (
            _Anchor(reach, self.pose, now) for reach in (STANDING_REACH, STILL_REACH)
        )
        self.arrived_at = self.seen_at = self.moved_at = now
        self.absent_since: float | None = None
        self.displaced_since: float | None = None
        self.has_moved = False  # which a poster never does
        self.stepped_up = self.drawn = self.gone = False
        self.print_jobs: list[Job] = []
        self._latest = texture.template
        self._views: deque[Floats] = deque([self._latest], VIEWS_KEPT)

    def likeness(self, texture: Texture) -> float:
        return texture.likeness([self._latest, *self._views])

    def follow(self, frame: Pixels, track: Track, texture: Texture, now: float) -> None:
        self.track, self.pose, self.seen_at = track, track.pose, now
        self.frame, self.body = frame, None
        self.absent_since = self.displaced_since = None
        self.standing.follow(self.pose, now)
        self.still.follow(self.pose, now)
        if not self.patch.is_in(frame):
            self.patch, self.moved_at, self.has_moved = Patch.of(frame, self.pose), now, True
        if not self.stepped_up and self.likeness(texture) < SIMILAR_FACE:  # the track may have slipped
            self._views.clear()
            self.standing.since = now
        self._latest = texture.template
        if not self._views or texture.likeness(list(self._views)) < NEW_VIEW:
            self._views.append(self._latest)

    def presence_broken(self, now: float) -> bool:
        spells = (self.absent_since, ABSENT_S), (self.displaced_since, DISPLACED_S), (self.seen_at, HIDDEN_S)
        return any(since is not None and now - since > limit for since, limit in spells)

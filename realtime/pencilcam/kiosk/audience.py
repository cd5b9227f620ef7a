"""Which of the faces in view have come to be drawn."""

from collections import deque
from dataclasses import dataclass

from pencilcam.core.geometry import Pose
from pencilcam.kiosk.looks import CHEST_ROWS, Cells, Patch, colours, turn, unlikeness
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.tracker import Track, Tracker
from pencilcam_engines.canvas import Pixels

# In eye distances. A stroll covers eight in a second.
STANDING_REACH, STILL_REACH = 2.0, 0.4
# Someone who has stepped up may lean back, and a companion may stand behind, to this share of the size.
LEEWAY, COMPANION = 0.7, 0.6
MOST_TURN = 0.6
# The unlikeness at which a face is someone else: in the next frame, and after an absence.
SWAPPED, STRANGER = 10.0, 9.0
LOOK_INTERVAL_S, LOOKS_KEPT = 0.4, 12
# A face that has never stirred is a poster after the first; one that was carried in, after the second.
POSTER_AFTER_S, ABANDONED_AFTER_S, MOST_POSTERS = 1.5, 45.0, 32
# How long a face may be bent over a phone, or behind one, while the body stays.
HIDDEN_S = 20.0
FLICKER_S = 0.5


class _Anchor:
    """How long a head has stayed within `reach` of one place."""

    def __init__(self, reach: float, pose: Pose, now: float) -> None:
        self._reach, self._pose, self.since = reach, pose, now

    def follow(self, pose: Pose, now: float) -> None:
        if pose.distance(self._pose) > self._reach or not 0.85 < pose.size / self._pose.size < 1.18:
            self._pose, self.since = pose, now


class Person:
    def __init__(self, frame: Pixels, pose: Pose, now: float) -> None:
        self.pose, self.patch = pose, Patch.of(frame, pose)
        self.standing, self.still = _Anchor(STANDING_REACH, pose, now), _Anchor(STILL_REACH, pose, now)
        self.seen_at = self.here_at = self.stirred_at = self._looked_at = now
        self.looks = deque([colours(frame, pose)], LOOKS_KEPT)
        self.alive = self.stepped_up = self.drawn = False
        self.prints = 0

    def unlikeness(self, look: Cells) -> float:
        return min(unlikeness(look, known) for known in self.looks)

    def follow(self, frame: Pixels, pose: Pose, look: Cells, now: float) -> None:
        self.pose, self.seen_at, self.here_at = pose, now, now
        self.standing.follow(pose, now)
        self.still.follow(pose, now)
        if not self.patch.is_in(frame):
            self.patch, self.stirred_at, self.alive = Patch.of(frame, pose), now, True
        if now - self._looked_at >= LOOK_INTERVAL_S:
            self._looked_at = now
            self.looks.append(look)
        else:
            self.looks[-1] = look

    def linger(self, frame: Pixels, now: float) -> None:
        """Their face is not to be seen. They are still here if their clothes are."""
        chest = colours(frame, self.pose)[CHEST_ROWS]
        if now - self.seen_at < HIDDEN_S and unlikeness(chest, self.looks[-1][CHEST_ROWS]) < STRANGER:
            self.here_at = now


@dataclass(frozen=True)
class Sighting:
    visitors: tuple[Person, ...] = ()  # who belongs in the picture
    near: tuple[Person, ...] = ()  # they, and anyone else who is close enough to be next
    others: tuple[Pose, ...] = ()  # every face that is to be left out


class Audience:
    def __init__(
        self, finder: FaceFinder, nearness: float, step_up_s: float, leave_s: float, alone: bool
    ) -> None:
        self._finder, self._nearness, self._alone = finder, nearness, alone
        self._step_up_s, self._leave_s = step_up_s, leave_s
        self._tracker = Tracker()
        self._shape: tuple[int, ...] = ()
        self._people: dict[Person, Track] = {}
        self._posters: deque[Patch] = deque(maxlen=MOST_POSTERS)

    def watch(self, frame: Pixels, now: float) -> Sighting:
        if frame.shape != self._shape:
            self._tracker, self._shape = Tracker(), frame.shape
            self._posters.clear()
        self._tracker.update(self._finder, frame, now)
        tracks, smallest = self._tracker.tracks, self._nearness * min(frame.shape[:2])
        self._people = {p: track for p, track in self._people.items() if now - p.here_at <= self._leave_s}
        for track in tracks:
            if (
                track.seen_at == now
                and track.pose.size >= smallest * LEEWAY
                and not self._is_poster(track, frame)
            ):
                self._meet(track, frame, now)
        for person, track in list(self._people.items()):
            if person.seen_at == now:
                self._judge(person, frame, smallest, now)
            elif person.stepped_up and track not in tracks:
                person.linger(frame, now)

        near = [person for person in self._people if now - person.seen_at <= FLICKER_S]
        visitors = sorted((person for person in near if person.stepped_up), key=lambda p: -p.pose.size)
        visitors = [
            p
            for p in visitors[: 1 if self._alone else None]
            if p.pose.size >= visitors[0].pose.size * COMPANION
        ]
        theirs = [self._people[person] for person in visitors]
        if not visitors and any(person.stepped_up for person in self._people):
            # Their portrait may be up, so the next face must be seen in its first frame.
            self._tracker.search_everywhere()
        return Sighting(
            tuple(visitors),
            tuple(person for person in near if person.stepped_up or person.pose.size >= smallest),
            tuple(track.pose for track in tracks if track not in theirs),
        )

    def _is_poster(self, track: Track, frame: Pixels) -> bool:
        return any(poster.pose.distance(track.pose) < 0.5 and poster.is_in(frame) for poster in self._posters)

    def _meet(self, track: Track, frame: Pixels, now: float) -> None:
        """A track is not proof of who it is: it breaks at a raised hand, and can slip to the next face."""
        look, tracks = colours(frame, track.pose), self._tracker.tracks

        def doubt(person: Person) -> float:
            theirs = self._people[person]
            if person.seen_at == now or (theirs is not track and theirs in tracks and theirs.seen_at == now):
                return 1
            followed = theirs is track and now - person.seen_at <= FLICKER_S
            return person.unlikeness(look) / (SWAPPED if followed else STRANGER)

        # A visitor who was taken for a stranger for a moment gets their own visit back.
        likely = [person for person in self._people if doubt(person) < 1]
        if person := min(likely, key=lambda person: (not person.stepped_up, doubt(person)), default=None):
            person.follow(frame, track.pose, look, now)
        else:
            person = Person(frame, track.pose, now)
        for other, theirs in self._people.items():
            if theirs is track and other is not person:
                other.seen_at = min(other.seen_at, now - 2 * FLICKER_S)
        self._people[person] = track

    def _judge(self, person: Person, frame: Pixels, smallest: float, now: float) -> None:
        if now - person.stirred_at > (ABANDONED_AFTER_S if person.alive else POSTER_AFTER_S):
            self._posters.append(person.patch)
            del self._people[person]
        elif person.alive and not person.stepped_up and now - person.standing.since >= self._step_up_s:
            accompanied = any(other.stepped_up and other.seen_at == now for other in self._people)
            if accompanied or person.pose.size >= smallest:
                person.stepped_up = turn(self._finder.measure(frame, person.pose).mesh) < MOST_TURN

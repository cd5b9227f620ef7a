"""Which of the faces in view have come to be drawn, and whether they are the same ones as before.

A visitor is the same visitor only while their presence is unbroken: in each frame either their face is found
and has the texture that it had, or it is covered and their body has stayed in its place.
"""

from collections import deque
from dataclasses import dataclass

from pencilcam.core.geometry import Pose
from pencilcam.kiosk.appearance import SAME_FACE, SIMILAR_FACE, Patch, Texture, turn
from pencilcam.kiosk.body import BodyTracker
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.person import Person
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam.vision.tracker import Track, Tracker
from pencilcam_engines.canvas import Pixels

# Someone who has stepped up may lean back, and a companion may stand behind, to this share of the size.
LEEWAY, COMPANION = 0.7, 0.6
MOST_TURN = 0.6
# Of `BodyTracker.likeness`. Similar faces in the same shirt, cut from one to the other, reached 0.93.
SAME_BODY = 0.95
# The face mesh's logit is about 20 for a face in plain view, and falls as a hand or a phone covers it.
UNCOVERED_LOGIT = 10.0
# In eye distances: a face this near is in someone's place, and theirs may reappear this far from it.
SAME_PLACE, NEARBY = 1.5, 4.0
# A face that has never moved is a poster after the first of these. After the second, one that has stopped
# moving is a picture that was carried in, or a frozen camera whose encoder adds noise.
POSTER_AFTER_S, ABANDONED_AFTER_S, MOST_POSTERS = 1.5, 10.0, 32
# A face that is missed for no longer than this still counts as in view.
FLICKER_S = 0.5


@dataclass(frozen=True)
class Sighting:
    visitors: tuple[Person, ...] = ()  # who belongs in the picture
    near: tuple[Person, ...] = ()  # they, and anyone else who is close enough to be next
    others: tuple[Pose, ...] = ()  # every face that is to be left out


class Audience:
    """It has the booth's one tracker, and belongs to the thread that receives frames."""

    def __init__(self, config: Config, finder: FaceFinder, segmenter: Segmenter) -> None:
        self._config, self._finder, self._segmenter = config, finder, segmenter
        self._tracker = Tracker()
        self._shape: tuple[int, ...] = ()
        self._people: list[Person] = []  # in order of arrival
        self._empty_room: Pixels | None = None  # the last frame with nobody near
        self._posters: deque[Patch] = deque(maxlen=MOST_POSTERS)

    def forget_everyone(self) -> None:
        """For a gap in the frames, in which anyone could have taken anyone's place."""
        self._drop(self._people)
        self._tracker = Tracker()

    def watch(self, frame: Pixels, now: float, pressed: bool = False) -> Sighting:
        """With `pressed`, the nearest person has asked to start, and need not wait to be noticed."""
        if frame.shape != self._shape:
            self.forget_everyone()
            self._posters.clear()
            self._shape, self._empty_room = frame.shape, None
        self._tracker.update(self._finder, frame, now)
        self._drop([person for person in self._people if person.presence_broken(now)])
        smallest = self._config.nearness * min(frame.shape[:2])
        faces = [t for t in self._tracker.tracks if t.seen_at == now and t.pose.size >= smallest * LEEWAY]
        for track in faces:
            if not any(p.pose.distance(track.pose) < 0.5 and p.is_in(frame) for p in self._posters):
                self._assign(track, frame, now)
        for person in list(self._people):
            if person.seen_at == now:
                self._judge(person, smallest, now)
            elif person.stepped_up:
                self._look_for(person, frame, faces, now)
            elif now - person.seen_at > FLICKER_S:
                self._drop([person])
        if not self._people:
            self._empty_room = frame
        return self._sighting(smallest, now, pressed)

    def _assign(self, track: Track, frame: Pixels, now: float) -> None:
        """A track is not proof of who it is: it breaks at a raised hand, and can slip to the next face."""
        texture = Texture(frame, track.measured)
        unseen = [person for person in self._people if person.seen_at != now]
        nearby = [
            p for p in unseen if p.stepped_up and (p.track is track or p.pose.distance(track.pose) < NEARBY)
        ]
        newcomers = [person for person in unseen if not person.stepped_up and person.track is track]
        if visitor := next((person for person in nearby if self._is_face_of(person, texture, frame)), None):
            # While in doubt, this face was listed as a newcomer.
            later = self._people[self._people.index(visitor) + 1 :]
            self._drop([person for person in later if person.track is track])
            visitor.follow(frame, track, texture, now)
            return
        displaced = [person for person in nearby if _in_place_of(person, track)]
        if displaced and track.logit < UNCOVERED_LOGIT:
            return
        if newcomers:
            newcomers[0].follow(frame, track, texture, now)
            return
        self._people.append(newcomer := Person(frame, track, texture, now))
        # They get nothing of the last visitor's. But they may well be that visitor, lowering a phone.
        newcomer.drawn = any(
            person.drawn
            and person.absent_since is None
            and (now - person.seen_at > FLICKER_S or person.likeness(texture) >= SIMILAR_FACE)
            for person in displaced
        )

    def _is_face_of(self, person: Person, texture: Texture, frame: Pixels) -> bool:
        """A quick turn or a laugh changes a face. The hair and shoulders then show that nobody has moved."""
        likeness = person.likeness(texture)
        return likeness >= SAME_FACE or (
            likeness >= SIMILAR_FACE and self._body_of(person, frame).likeness >= SAME_BODY
        )

    def _body_of(self, person: Person, frame: Pixels) -> BodyTracker:
        person.body = person.body or BodyTracker(self._segmenter, person.frame, person.pose, self._empty_room)
        person.body.update(frame)
        return person.body

    def _look_for(self, person: Person, frame: Pixels, faces: list[Track], now: float) -> None:
        """For a visitor whose face was not found in this frame."""
        if not self._body_of(person, frame).present:
            person.absent_since = person.absent_since or now
        if any(track.logit >= UNCOVERED_LOGIT and _in_place_of(person, track) for track in faces):
            person.displaced_since = person.displaced_since or now
        elif now - (person.displaced_since or now) <= FLICKER_S:  # after longer, only their face clears it
            person.displaced_since = None
        # Their portrait may be up, so the next face must be seen in its first frame.
        self._tracker.search_everywhere()

    def _judge(self, person: Person, smallest: float, now: float) -> None:
        if now - person.moved_at > (ABANDONED_AFTER_S if person.has_moved else POSTER_AFTER_S):
            self._posters.append(person.patch)
            self._drop([person])
        elif not person.stepped_up and now - person.standing.since >= self._config.seconds.step_up:
            accompanied = any(other.stepped_up and other.seen_at == now for other in self._people)
            if person.has_moved and (accompanied or person.pose.size >= smallest):
                person.stepped_up = _faces_the_camera(person.track)

    def _sighting(self, smallest: float, now: float, pressed: bool) -> Sighting:
        in_view = (person for person in self._people if now - person.seen_at <= FLICKER_S)
        near = sorted(
            (p for p in in_view if p.stepped_up or p.pose.size >= smallest), key=lambda p: -p.pose.size
        )
        if pressed and not any(person.stepped_up for person in near):
            for person in [person for person in near if person.has_moved][:1]:
                person.stepped_up = True
        waiting = [person for person in near if person.stepped_up]
        most = 1 if self._config.layout == "portrait" else None
        visitors = [p for p in waiting[:most] if p.pose.size >= waiting[0].pose.size * COMPANION]
        theirs = [person.track for person in visitors]
        others = (track.pose for track in self._tracker.tracks if track not in theirs)
        return Sighting(tuple(visitors), tuple(near), tuple(others))

    def _drop(self, people: list[Person]) -> None:
        for person in people:
            person.gone = True
        self._people = [person for person in self._people if not person.gone]


def _faces_the_camera(track: Track) -> bool:
    """And is in plain view: for a few frames, a track can cling to the wall where a face has been."""
    return track.logit >= UNCOVERED_LOGIT and track.mesh is not None and turn(track.mesh) < MOST_TURN


def _in_place_of(person: Person, track: Track) -> bool:
    return track is person.track or person.pose.distance(track.pose) < SAME_PLACE

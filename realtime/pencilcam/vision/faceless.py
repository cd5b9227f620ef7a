"""Keeping hold, in a stream, of people whose faces cannot be seen."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Box, Pose, resizing, window_of
from pencilcam.core.masks import widen
from pencilcam.core.motion import Grey, has_changed
from pencilcam.vision.bodies import BodyFinder, body_windows
from pencilcam.vision.faces import touches
from pencilcam.vision.matte import WHOLE_BODY, body_close_up, close_up, is_near
from pencilcam.vision.windows import SearchWindow
from pencilcam_engines.canvas import Pixels

SEARCH_INTERVAL_S = 0.8
# How long until someone is checked: after they were last found, and after their face was lost.
RECHECK_S, TURNING_S = 2.0, 0.5
OUTLINE_PX = 5  # change this near a known person is theirs
NEWCOMER_SHARE = 0.005  # of a window, that must change before it is searched again
# The detector misses someone now and then, so they are given up only after this many searches in a row.
MOST_MISSES = 2


@dataclass(eq=False)
class Faceless:
    head: Pose
    box: Box  # their close-up
    due_at: float  # when to check that they are still there
    misses: int = 0

    @property
    def window(self) -> SearchWindow:
        left, top, width, height = self.box
        return SearchWindow(left + width / 2, top + height / 2, max(width, height))

    def slide(self, pixels: int) -> None:
        left, top, width, height = self.box
        self.head, self.box = replace(self.head, x=self.head.x + pixels), (left + pixels, top, width, height)


@dataclass(frozen=True)
class _Searched:
    at: float
    grey: Grey
    room: NDArray[np.bool_]  # where nobody was known to be


class FacelessPeople:
    """All of the first frame is searched. After that, a search checks one person or one changed window."""

    def __init__(self, finder: BodyFinder) -> None:
        self._finder = finder
        self._faces: list[Pose] = []
        self._searched: dict[SearchWindow, _Searched] = {}
        self._search_at = -math.inf
        self.people: list[Faceless] = []

    def update(self, frame: Pixels, grey: Grey, drawn: Pixels, faces: list[Pose], now: float) -> None:
        """`grey` is the BGR `frame` made small, and `drawn` masks the people already known, at that size."""
        # Someone whose face is lost may only have turned away.
        for pose in self._faces:
            if not touches(pose, faces) and not is_near(box := close_up(pose, WHOLE_BODY), frame.shape):
                self.people.append(Faceless(pose, box, now + TURNING_S))
        self.people = [person for person in self.people if not touches(person.head, faces)]
        self._faces = faces
        if now < self._search_at:
            return
        self._search_at, room = now + SEARCH_INTERVAL_S, widen(drawn, OUTLINE_PX) < 128
        if not self._searched:
            self._search(frame, body_windows(frame.shape), _Searched(now, grey, room))
            return
        due: dict[Faceless | SearchWindow, float] = {
            person: person.due_at for person in self.people if person.due_at <= now
        }
        for window, then in self._searched.items():
            if part := window_of(window.box, resizing(frame.shape, grey.shape), grey.shape):
                changed = has_changed(grey[part], then.grey[part]) & room[part] & then.room[part]
                if changed.mean() > NEWCOMER_SHARE:
                    due[window] = then.at
        longest_due = min(due, key=due.__getitem__, default=None)
        if isinstance(longest_due, Faceless):
            self._recheck(frame, longest_due, now)
        elif longest_due:
            self._search(frame, [longest_due], _Searched(now, grey, room))

    def _search(self, frame: Pixels, windows: list[SearchWindow], searched: _Searched) -> None:
        known = self._faces + [person.head for person in self.people]
        for body in self._finder.find(frame, windows, known):
            self.people.append(Faceless(body.head, body_close_up(body.box), searched.at + RECHECK_S))
        self._searched |= dict.fromkeys(windows, searched)

    def _recheck(self, frame: Pixels, person: Faceless, now: float) -> None:
        others = self._faces + [other.head for other in self.people if other is not person]
        bodies = self._finder.find(frame, [person.window], others)
        if body := min(bodies, key=lambda body: body.head.distance(person.head), default=None):
            person.head, person.box = body.head, body_close_up(body.box)
            person.due_at, person.misses = now + RECHECK_S, 0
        else:
            person.due_at, person.misses = now, person.misses + 1
            if person.misses >= MOST_MISSES:
                self.people.remove(person)

"""Whom the `portrait` layout shows."""

import math

from pencilcam.vision.faces import CLEAR_FACE_LOGIT
from pencilcam.vision.tracker import Track

# Someone must score this many times the sitter's score to take their place.
TAKEOVER = 1.4
# The sitter's score falls no faster than this, so that covering their face for a moment changes nothing.
SCORE_HALF_LIFE_S = 2.5
LONGEST_ABSENCE_S = 4.0
# A face that appears while the sitter's is lost is probably theirs, if it scores at least this share.
RETURNING = 0.5
COVERED_SHARE = 0.3  # the least that a covered face counts for


class SitterChoice:
    def __init__(self) -> None:
        self._sitter: Track | None = None
        self._score = self._then = 0.0
        self._others: list[Track] = []  # who was in view when the sitter was last seen

    def update(self, tracks: list[Track], frame_shape: tuple[int, ...], now: float) -> Track | None:
        """The sitter, who may for a while be missing from `tracks`."""
        self._score, self._then = self._score * 0.5 ** ((now - self._then) / SCORE_HALF_LIFE_S), now
        if self._sitter in tracks:
            self._others = list(tracks)
        elif not self._sitter or now - self._sitter.seen_at > LONGEST_ABSENCE_S:
            self._sitter, self._score = None, 0.0
        scores = {track: _score(track, frame_shape) for track in tracks}
        self._score = max(self._score, scores.get(self._sitter, 0) if self._sitter else 0)
        rivals = [
            track
            for track in tracks
            if not self._sitter
            or scores[track] > self._score * (TAKEOVER if track in self._others else RETURNING)
        ]
        if rivals:
            self._sitter = max(rivals, key=scores.__getitem__)
            self._score, self._others = scores[self._sitter], list(tracks)
        return self._sitter


def _score(track: Track, frame_shape: tuple[int, ...]) -> float:
    """A face's size, less for what is covered or out of the frame."""
    pose = track.pose
    inside = math.prod(
        max(min(middle + pose.size, length) - max(middle - pose.size, 0), 0) / (2 * pose.size)
        for middle, length in ((pose.x, frame_shape[1]), (pose.y, frame_shape[0]))
    )
    return pose.size * inside**2 * min(max(track.logit / CLEAR_FACE_LOGIT, COVERED_SHARE), 1)

"""The `follow` layout's virtual camera. It frames the faces in view, and moves only when it has to."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Pose, coverage, moved, shifted, warp, zoom
from pencilcam.pipeline.view import View
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import Pixels

# The middle's x and y, and the height, in the frame's pixels.
Shot = NDArray[np.float64]

# Room beside, above and below each pair of eyes, in eye distances: wanted, and the least that will do.
WANTED_ROOM, LEAST_ROOM = (3.2, 3.0, 4.4), (1.8, 1.9, 2.2)
MOST_ZOOM = 3.0
# A shot that is off by less than this share of its height is left alone.
SLACK = 0.15
# How long a shot must have been wrong before the camera moves, unless a head is leaving it.
WAIT_S = 1.2
# The spring's time constant. A move is nine tenths done after four times this long.
EASE_S = 0.25


class FollowCamera:
    def __init__(self) -> None:
        self._shot: Shot | None = None
        self._target, self._speed = np.zeros(3), np.zeros(3)
        self._then = self._right_at = 0.0
        self._following_until = -math.inf

    def view(self, frame: Pixels, tracks: list[Track], shape: tuple[int, ...], now: float) -> View:
        """`shape` is the output's. With no face in view, it shows the whole frame."""
        poses, aspect = [track.pose for track in tracks], shape[1] / shape[0]
        wanted = _shot_of(poses, frame.shape, aspect)
        if self._shot is None:
            self._shot, self._target, self._then, self._right_at = wanted, wanted, now, now
        self._aim(wanted, _cuts_a_head(self._target, poses, frame.shape, aspect), now)
        self._shot = self._ease(self._shot, now)

        x, y, height = self._shot
        scale = shape[0] / height
        matrix = shifted(zoom(scale, scale), x * scale - shape[1] / 2, y * scale - shape[0] / 2)
        size = shape[0], shape[1]
        overhangs = height > min(frame.shape[0], frame.shape[1] / aspect) + 1
        shown = coverage(frame.shape, matrix, size) if overhangs else None
        in_view = {track: moved(track.pose, matrix) for track in tracks}
        return View(warp(frame, matrix, size), in_view, shown, frame, matrix)

    def _aim(self, wanted: Shot, urgent: bool, now: float) -> None:
        if np.abs(wanted - self._target).max() < SLACK * self._target[2]:
            self._right_at = now
        if urgent or now - self._right_at > WAIT_S:
            # For the length of the move, so that it ends on where the people are by then.
            self._following_until = now + 4 * EASE_S
        if now < self._following_until:
            self._target = wanted

    def _ease(self, shot: Shot, now: float) -> Shot:
        """A critically damped spring, solved exactly: moves start and end gently at any frame rate."""
        steps, self._then = (now - self._then) / EASE_S, now
        offset = shot - self._target
        drift = (self._speed + offset) * steps
        self._speed = (self._speed - drift) * math.exp(-steps)
        return self._target + (offset + drift) * math.exp(-steps)


def _shot_of(poses: Sequence[Pose], bounds: tuple[int, ...], aspect: float) -> Shot:
    rows, columns = bounds[:2]
    left, top, right, bottom = _extent(poses, WANTED_ROOM, bounds) if poses else (0, 0, columns, rows)
    height = max(bottom - top, (right - left) / aspect, min(rows, columns / aspect) / MOST_ZOOM)
    # Spare height goes below the heads, where the bodies are.
    x, y = _inside((left + right) / 2, height * aspect, columns), _inside(top + height / 2, height, rows)
    return np.array([x, y, height], float)


def _cuts_a_head(shot: Shot, poses: Sequence[Pose], bounds: tuple[int, ...], aspect: float) -> bool:
    if not poses:
        return False
    (x, y, height), (left, top, right, bottom) = shot, _extent(poses, LEAST_ROOM, bounds)
    return max(x - left, right - x) > height * aspect / 2 + 1 or max(y - top, bottom - y) > height / 2 + 1


def _extent(poses: Sequence[Pose], room: tuple[float, ...], bounds: tuple[int, ...]) -> tuple[float, ...]:
    """Left, top, right and bottom of the heads with `room` round them, within the frame."""
    beside, above, below = room
    return (
        max(0, min(pose.x - beside * pose.size for pose in poses)),
        max(0, min(pose.y - above * pose.size for pose in poses)),
        min(bounds[1], max(pose.x + beside * pose.size for pose in poses)),
        min(bounds[0], max(pose.y + below * pose.size for pose in poses)),
    )


def _inside(middle: float, length: float, limit: int) -> float:
    """The nearest middle that keeps `length` within 0..`limit`, or centres it if it is too long."""
    half = min(length, limit) / 2
    return min(max(middle, half), limit - half)

"""A visitor's body: whether it is still there while their face is hidden, and how large their head is."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Points, Pose, warp
from pencilcam.kiosk.appearance import Floats, unit
from pencilcam.vision.segmenter import SIDE, Segmenter
from pencilcam_engines.canvas import Pixels

# The close-up that is worked on. Other lengths are in eye distances, from between the eyes.
EYES_PX, UNIT_PX = (SIDE // 2, 100), 20
# Left, top, right and bottom of the hair, neck and shoulders; and of the middle, where a phone is held.
BODY, MIDDLE = (-3.0, -3.0, 3.0, 4.5), (-1.2, -1.5, 1.2, 4.0)
MOST_POINTS, POINT_SPACING_PX, PATCH_PX = 120, 5, 13
LEAST_CONTRAST = 6  # grey levels; a flatter patch is mostly noise
# A point is lost when its patch changes more than this between frames: in pattern, and in mean level.
LEAST_CORRELATION, MOST_GREY_LEVELS = 0.8, 20
# The body is there while this many points are, no farther aside than this.
FEWEST_POINTS, REACH = 5, 3.5
# The least and the most that a head is taken to reach above the eyes, and to each side.
CROWN_RANGE, SIDE_RANGE = (1.7, 3.6), (1.3, 3.2)


class BodyTracker:
    """Follows points on a body by optical flow, from the last frame in which its face was seen.

    The segmenter alone cannot say whether someone is there: it misses people behind phones, and finds them
    in furniture.
    """

    def __init__(self, segmenter: Segmenter, frame: Pixels, pose: Pose, empty_room: Pixels | None) -> None:
        self._frame, self._place, self._last = frame, pose, _grey_close_up(frame, pose)
        self._room = None if empty_room is None else _grey_close_up(empty_room, pose)
        # Widened to take in the outline, which is all that plain clothes offer.
        body = _region(BODY) * (cv2.dilate(segmenter.person(_close_up(frame, pose)), np.ones((3, 3))) > 127)
        face = (EYES_PX[0], EYES_PX[1] + UNIT_PX // 2), (UNIT_PX, UNIT_PX * 3 // 2)
        self._points = self._find_points(cv2.ellipse(body, *face, 0, 0, 360, 0, cv2.FILLED))
        self._first_count, self._shift = len(self._points), np.zeros(2)
        self.likeness = 1.0  # between two frames, at its lowest: the median correlation of its points

    @property
    def present(self) -> bool:
        """Once false, it stays so."""
        return len(self._points) >= FEWEST_POINTS

    def update(self, frame: Pixels) -> None:
        """Give it every frame, in order. The same one again changes nothing."""
        if frame is self._frame:
            return
        self._frame = frame
        if not self.present:
            self.likeness = 0
            return
        last, self._last = self._last, _grey_close_up(frame, self._place)
        moved = cv2.calcOpticalFlowPyrLK(last, self._last, self._points, None)[0]
        before, after = _patches(last, self._points), _patches(self._last, moved)
        correlations = _correlation(before, after)
        kept = (
            (correlations > LEAST_CORRELATION)
            & (np.abs(before.mean(axis=1) - after.mean(axis=1)) < MOST_GREY_LEVELS)
            & (np.abs(moved[:, 0] - EYES_PX[0]) < REACH * UNIT_PX)
            & ~self._on_room(moved)
        )
        steps, self._points = (moved - self._points)[kept], moved[kept]
        self.likeness = min(self.likeness, float(np.median(correlations)))
        if self.present:
            self._shift += np.median(steps, axis=0)
            # Points wear away as people move. New ones are safe only where they can be told from the room.
            if self._room is not None and len(self._points) < self._first_count / 2:
                self._points = np.vstack([self._points, self._find_points(_region(MIDDLE, *self._shift))])

    def _find_points(self, mask: Pixels) -> Points:
        found = cv2.goodFeaturesToTrack(
            self._last, MOST_POINTS, 0.002, POINT_SPACING_PX, mask=mask, blockSize=5
        )
        points = np.empty((0, 2), np.float32) if found is None else found.reshape(-1, 2)
        return points[(_patches(self._last, points).std(axis=1) > LEAST_CONTRAST) & ~self._on_room(points)]

    def _on_room(self, points: Points) -> NDArray[np.bool_]:
        """A point on the room would never be lost."""
        if self._room is None:
            return np.zeros(len(points), bool)
        return _correlation(_patches(self._last, points), _patches(self._room, points)) > LEAST_CORRELATION


def head_extent(segmenter: Segmenter, frame: Pixels, pose: Pose) -> tuple[float, float]:
    """How far a head, its hair and its hat reach above the eyes, and to each side."""
    (x, y), mask = EYES_PX, segmenter.person(_close_up(frame, pose))

    def reach(outwards: Pixels) -> float:
        return np.cumprod(outwards > 127).sum() / UNIT_PX

    crown = reach(mask[y::-1, x - UNIT_PX : x + UNIT_PX].max(axis=1))
    across = mask[y - UNIT_PX : y + UNIT_PX].max(axis=0)
    side = min(reach(across[x::-1]), reach(across[x:]))  # the longer may run on into a neighbour
    return float(np.clip(crown, *CROWN_RANGE)), float(np.clip(side, *SIDE_RANGE))


def _close_up(frame: Pixels, pose: Pose) -> Pixels:
    # Bodies stay upright however the head rolls.
    return warp(frame, replace(pose, roll=0).to_canvas(EYES_PX, UNIT_PX), (SIDE, SIDE))


def _grey_close_up(frame: Pixels, pose: Pose) -> Pixels:
    return cv2.cvtColor(_close_up(frame, pose), cv2.COLOR_BGR2GRAY)


def _patches(grey: Pixels, points: Points) -> Floats:
    """One row for each point."""
    patches = [cv2.getRectSubPix(grey, (PATCH_PX, PATCH_PX), at) for at in points.clip(0, SIDE - 1).tolist()]
    return np.array(patches, np.float32).reshape(-1, PATCH_PX**2)


def _correlation(first: Floats, second: Floats) -> Floats:
    first, second = (unit(each - each.mean(axis=1, keepdims=True)) for each in (first, second))
    return (first * second).sum(axis=1)


def _region(bounds: tuple[float, ...], right_px: float = 0, down_px: float = 0) -> Pixels:
    corners = np.reshape(bounds, (2, 2)) * UNIT_PX + EYES_PX + (right_px, down_px)
    return cv2.rectangle(np.zeros((SIDE, SIDE), np.uint8), *corners.astype(int).tolist(), 1, cv2.FILLED)

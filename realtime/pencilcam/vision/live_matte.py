"""The person matte of a stream, which keeps each estimate until the picture changes under it."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Box, Pose, moved, resizing, window_of
from pencilcam.core.motion import Grey, has_changed
from pencilcam.vision.bodies import BodyFinder
from pencilcam.vision.faceless import Faceless, FacelessPeople
from pencilcam.vision.matte import (
    UPPER_BODY,
    WHOLE_BODY,
    Estimate,
    Matte,
    close_up,
    combine,
    correct,
    estimate,
    is_near,
    refined,
    whole,
)
from pencilcam.vision.segmenter import SURE, Segmenter
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import Pixels

WIDE_ASPECT = 1.5  # from which the whole frame goes to the segmenter's cheaper, wide model
# How far an outline has moved since its estimate, in the matte's pixels. A wrong estimate is retaken at once,
# and stale or old ones take turns. After a still larger change, a faceless person has gone.
STALE_PX, WRONG_PX, GONE_PX = 0.7, 4, 15
OLD_S, TURN_S = 0.6, 0.06
RADIUS_PX = 2  # of the guided filter


@dataclass(frozen=True)
class _Kept:
    estimate: Estimate
    grey: Grey  # the frame that it was made from
    at: float


class LiveMatte:
    def __init__(self, segmenter: Segmenter, finder: BodyFinder) -> None:
        self._segmenter, self._faceless = segmenter, FacelessPeople(finder)
        self._kept: dict[Hashable, _Kept] = {}  # the whole frame's is under None
        self._latest: Matte | None = None

    def update(
        self, frame: Pixels, colour: Pixels, grey: Pixels, poses: dict[Track, Pose], now: float
    ) -> Matte:
        """The size of `grey`. That and `colour` are the BGR `frame` made small; poses are in `frame`."""
        levels, shape = grey.astype(np.float32), grey.shape
        drawn = self._latest.alpha if self._latest else np.zeros_like(grey)
        self._faceless.update(frame, levels, drawn, list(poses.values()), now)
        movements = self._movements(levels)
        self._faceless.people = [
            person for person in self._faceless.people if movements.get(person, 0) < GONE_PX
        ]

        boxes = self._close_ups(frame.shape, poses)
        due = self._due([None, *boxes], movements, now)
        if self._latest and not due and len(self._kept) == len(boxes) + 1:
            return self._latest

        self._kept = {key: kept for key, kept in self._kept.items() if key is None or key in boxes}
        to_matte = resizing(frame.shape, shape)
        for key in due:
            if key is None:
                made = estimate(
                    self._segmenter, colour, whole(shape), shape, shape[1] >= WIDE_ASPECT * shape[0]
                )
            else:
                made = estimate(
                    self._segmenter, frame, window_of(boxes[key], to_matte, shape) or whole(shape), shape
                )
            if isinstance(key, Faceless):
                key.slide(round(_off_centre(made) / to_matte[0, 0]))
            self._kept[key] = _Kept(made, levels, now)
        self._latest = self._combined(grey, [moved(pose, to_matte) for pose in poses.values()])
        return self._latest

    def _close_ups(self, shape: tuple[int, ...], poses: dict[Track, Pose]) -> dict[Hashable, Box]:
        boxes: dict[Hashable, Box] = {}
        for track, pose in poses.items():
            boxes[track, UPPER_BODY] = close_up(pose, UPPER_BODY)
            if pose.y + 2 * UPPER_BODY[2] * pose.size < shape[0]:  # there is room in the frame for more
                boxes[track, WHOLE_BODY] = close_up(pose, WHOLE_BODY)
        boxes = {key: box for key, box in boxes.items() if not is_near(box, shape)}
        return boxes | {person: person.box for person in self._faceless.people}

    def _due(self, keys: list[Hashable], movements: dict[Hashable, float], now: float) -> list[Hashable]:
        if urgent := [key for key in keys if key not in movements or movements[key] > WRONG_PX]:
            return urgent
        if now - max(kept.at for kept in self._kept.values()) < TURN_S:
            return []
        staleness = {key: movements[key] / STALE_PX + (now - self._kept[key].at) / OLD_S for key in keys}
        stalest = max(keys, key=staleness.__getitem__)
        return [stalest] if staleness[stalest] >= 1 else []

    def _movements(self, grey: Grey) -> dict[Hashable, float]:
        """For each estimate: the area that has changed, over the length of a typical outline in its window.

        Change does not count inside a person, or in the middle of a closer estimate.
        """
        if not self._latest:
            return {}
        counts, movements = cv2.erode(self._latest.alpha, None) < SURE, {}
        for key, kept in sorted(self._kept.items(), key=lambda item: item[1].estimate.weight.size):
            window = kept.estimate.window
            changed = has_changed(grey[window], kept.grey[window]) & counts[window]
            movements[key] = float(np.count_nonzero(changed)) / (2 * math.sqrt(changed.size))
            if key is not None:
                counts[window] &= ~kept.estimate.middle
        return movements

    def _combined(self, grey: Pixels, poses: list[Pose]) -> Matte:
        confidence, possible = combine((kept.estimate for kept in self._kept.values()), grey.shape)
        known = np.zeros(grey.shape, bool)
        for theirs in (kept.estimate for key, kept in self._kept.items() if isinstance(key, Faceless)):
            known[theirs.window] |= theirs.middle & (theirs.confidence > SURE)
        correct(confidence, self._kept[None].estimate.confidence, poses, known)
        alpha = refined(confidence, grey, RADIUS_PX, rounds=1)
        return Matte(alpha, cv2.max(possible, alpha))


def _off_centre(estimate: Estimate) -> float:
    """How far to the right of its window's middle the person is."""
    columns = estimate.weighted.sum(axis=0)
    return float(columns @ (np.arange(len(columns)) - (len(columns) - 1) / 2) / (columns.sum() + 1))

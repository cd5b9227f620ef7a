"""What must be drawn when the rest of the picture is the real room. It errs towards drawing."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Pose
from pencilcam.pipeline.layers import ramp, widen
from pencilcam_engines.canvas import Pixels

SHRINK = 4
HOLD_S = 0.6
# Longer than one search of the whole frame takes, so a doubtful face stays covered between looks.
SUSPECT_HOLD_S = 2.5
# Whatever enters the room is covered until it has been still for a few times this long.
ROOM_MEMORY_S = 4.0
CHANGE_GREY_LEVELS = 12
FAINTEST_PERSON = 40


class PrivacyMask:
    def __init__(self) -> None:
        self._room: NDArray[np.float32] | None = None
        self._until = np.full((1, 1), -np.inf)
        self._then = 0.0

    def update(
        self, scene: Pixels, people: Pixels, faces: list[Pose], scale: float, unsure: bool, now: float
    ) -> Pixels:
        """A mask the size of `people`. `faces`, confirmed or not, are in `scene` enlarged by `scale`."""
        size = (max(1, scene.shape[1] // SHRINK), max(1, scene.shape[0] // SHRINK))
        small = cv2.resize(scene, size, interpolation=cv2.INTER_AREA).astype(np.float32)
        if self._room is None:
            self._room, self._then = small, now
        # A newcomer is a change in the room, from their first frame, whether or not any model sees them.
        changed = (np.abs(small - self._room).max(axis=2) > CHANGE_GREY_LEVELS).astype(np.uint8)
        changed = cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
        person = cv2.resize(people, size, interpolation=cv2.INTER_AREA) > FAINTEST_PERSON
        learnt = np.float32(1 - math.exp(-min(now - self._then, HOLD_S) / ROOM_MEMORY_S))
        self._room, self._then = self._room + (small - self._room) * learnt, now

        heads = np.zeros(size[::-1], np.uint8)
        for pose in faces:
            x, y, radius = (round(length / scale / SHRINK) for length in (pose.x, pose.y, pose.size * 1.9))
            cv2.circle(heads, (x, y), radius, 1, cv2.FILLED)
        self._until = np.where(
            person | (changed > 0) | unsure, np.maximum(self._until, now + HOLD_S), self._until
        )
        self._until = np.where(heads, now + SUSPECT_HOLD_S, self._until)

        # The soft edge lies wholly outside what is held.
        soft = cv2.blur(widen((self._until >= now).astype(np.uint8) * 255, 2), (3, 3))
        return ramp(cv2.resize(soft, people.shape[::-1]), 40, 215)

"""Which pixels of a scene are people."""

from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Pose, chain, resizing, warp
from pencilcam.vision.segmenter import SIDE, Segmenter
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import Pixels

# The segmenter sees one near person well. Anyone else gets a close-up, this many eye distances across.
CLOSE_UP_EYE_DISTANCES = 20
CLOSE_UP_EYES = (SIDE / 2, SIDE / 5)
# A close-up that would be larger than this share of the scene's long side adds nothing.
NEAR_SHARE = 1.0
LOOK_INTERVAL_S, OVERDUE_S = 0.09, 0.25
SWEEP_PX, SWEEP_GREY_LEVELS, SWEPT_SHARE = 3, 25, 0.002


@dataclass(frozen=True)
class _Seen:
    grey: Pixels
    mask: Pixels
    at: float


@dataclass(frozen=True)
class _CloseUp:
    mask: Pixels
    size: float
    taken_at: float


class PeopleMask:
    """The segmenter's view of the whole scene, plus close-ups, which are retaken in turn."""

    def __init__(self, segmenter: Segmenter) -> None:
        self._segmenter = segmenter
        self._seen: _Seen | None = None
        self._close_ups: dict[Track, _CloseUp] = {}

    def update(
        self, frame: Pixels, scene: Pixels, grey: Pixels, poses: dict[Track, Pose], now: float
    ) -> Pixels:
        """Confidence, 0..255, at half the size of `scene`, a small `frame`.

        `grey` is `scene` in grey. Poses are in the frame.
        """
        mask = self._whole(scene, grey, now)
        to_frame = resizing(mask.shape, frame.shape)
        reach = max(frame.shape) * NEAR_SHARE / CLOSE_UP_EYE_DISTANCES
        far = {track: pose for track, pose in poses.items() if pose.size < reach}

        self._close_ups = {track: old for track, old in self._close_ups.items() if track in far}
        # A frame that has paid for the whole scene retakes only a close-up that is overdue.
        due = now - (OVERDUE_S if self._seen and self._seen.at == now else LOOK_INTERVAL_S)
        stale = (track for track, old in self._close_ups.items() if old.taken_at <= due)
        oldest = min(stale, key=lambda track: self._close_ups[track].taken_at, default=None)
        for track, pose in far.items():
            if track is oldest or track not in self._close_ups:
                self._close_ups[track] = _CloseUp(self._close_up(frame, pose), pose.size, now)
            close_up = self._close_ups[track]
            matrix = chain(to_frame, _to_close_up(pose, close_up.size))
            placed = cv2.warpAffine(
                close_up.mask, matrix, mask.shape[::-1], flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            )
            mask = cv2.max(mask, placed)
        return mask

    def _whole(self, scene: Pixels, grey: Pixels, now: float) -> Pixels:
        """The last look still serves until something moves farther than a mask's edge is exact."""
        grey = cv2.resize(grey, (scene.shape[1] // 2, len(scene) // 2))
        if (seen := self._seen) and now - seen.at < LOOK_INTERVAL_S:
            swept = cv2.erode(cv2.absdiff(grey, seen.grey), np.ones((SWEEP_PX, SWEEP_PX), np.uint8))
            if np.count_nonzero(swept > SWEEP_GREY_LEVELS) < SWEPT_SHARE * grey.size:
                return seen.mask
        self._seen = _Seen(grey, self._segmenter.person(scene, grey.shape), now)
        return self._seen.mask

    def _close_up(self, frame: Pixels, pose: Pose) -> Pixels:
        """The one person whose face this is, fading out where the close-up ends."""
        mask = self._segmenter.person(warp(frame, _to_close_up(pose, pose.size), (SIDE, SIDE)))
        _, blobs = cv2.connectedComponents(
            cv2.dilate(cv2.compare(mask, 60, cv2.CMP_GT), np.ones((5, 5), np.uint8))
        )
        theirs = blobs == blobs[int(CLOSE_UP_EYES[1]) + 6, int(CLOSE_UP_EYES[0])]
        return cv2.multiply(mask * theirs, _EDGE_FADE, scale=1 / 255)


def _to_close_up(pose: Pose, size: float) -> Matrix:
    # Bodies stay upright however the head rolls.
    return Pose(pose.x, pose.y, size).to_canvas(CLOSE_UP_EYES, SIDE / CLOSE_UP_EYE_DISTANCES)


_EDGE_FADE = cv2.blur(np.pad(np.full((SIDE - 16, SIDE - 16), 255, np.uint8), 8), (15, 15))

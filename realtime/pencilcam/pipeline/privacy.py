"""The only way into a picture for the camera's own pixels and colours.

`with_room` lets pixels through, under the `camera` background, wherever `PrivacyMask` does not cover them.
`blurred_colours` lets through colour without detail.
"""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import chain, resizing, transform, warp
from pencilcam.core.masks import ramp, widen
from pencilcam.core.options import Options
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.view import View
from pencilcam.vision.tracker import Tracker, unconfirmed
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels

COLOURS_SIDE = 96  # pixels along the longer side
MASK_SIDE = 160
HOLD_S = 0.6
# Longer than one search of the whole frame takes, so that a doubtful face stays covered between searches.
FACE_HOLD_S = 2.5
FACE_RADIUS_EYE_DISTANCES = 1.9
# Whatever enters the room is covered until it has been still for a few times this long.
ROOM_MEMORY_S = 4.0
CHANGE_GREY_LEVELS = 12
FAINTEST_PERSON = 40  # of 255


def shows_room(options: Options) -> bool:
    return options.background == "camera"


def with_room(ops: ImageOps, paper: Plane, view: View, cover: Pixels) -> Plane:
    """The drawing on `paper` under `cover`, and the camera's picture everywhere else."""
    if view.shown is not None:
        # What the layout leaves out is other people, or lies beyond the frame's edge.
        cover = cv2.max(cover, ~ramp(cv2.resize(view.shown, cover.shape[::-1]), 254, 255))
    return ops.over(paper, ops.upload(view.image), ops.resize(cover, view.image.shape[:2]))


def blurred_colours(picture: Pixels) -> Pixels:
    """Too small to carry a likeness."""
    size = _shrunk(picture.shape, COLOURS_SIDE)[::-1]
    return cv2.GaussianBlur(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), (0, 0), 1)


class PrivacyMask:
    """What must be drawn when the rest of the picture is the real room. It errs towards drawing.

    It works on the camera's whole frame, so it remembers the same things in every layout.
    """

    def __init__(self) -> None:
        self._room: NDArray[np.float32] | None = None
        self._covered_until = np.full((1, 1), -np.inf)
        self._then = 0.0

    def cover(
        self,
        view: View,
        people: Pixels,
        confidence: Pixels,
        tracker: Tracker,
        config: RenderConfig,
        now: float,
    ) -> Pixels | None:
        """A mask over the view. None unless the background shows the room.

        `people` masks those who are drawn, and `confidence` is the segmenter's, at the same size.
        """
        if not shows_room(config.options):
            return None
        frame = view.source
        shape = _shrunk(frame.shape, MASK_SIDE)
        to_small = resizing(frame.shape, shape)
        small_to_people = chain(
            chain(resizing(shape, frame.shape), view.matrix), resizing(view.image.shape, people.shape)
        )
        maybe = cv2.max(people, confidence)
        person = (
            warp(maybe, cv2.invertAffineTransform(small_to_people), shape, cv2.BORDER_CONSTANT)
            > FAINTEST_PERSON
        )
        changed = self._changed(frame, shape, now)
        face_lost = not view.poses or any(track.seen_at < now for track in view.poses)

        faces = np.zeros(shape, np.uint8)
        for pose in unconfirmed(tracker.suspects, tracker.tracks):
            x, y = transform(np.array([pose.x, pose.y]), to_small)
            radius = math.ceil(pose.size * to_small[0, 0] * FACE_RADIUS_EYE_DISTANCES)
            cv2.circle(faces, (round(x), round(y)), radius, 1, cv2.FILLED)
        hold = np.where(faces, FACE_HOLD_S, np.where(person | changed | face_lost, HOLD_S, -np.inf))
        self._covered_until = np.maximum(self._covered_until, now + hold)

        # The soft edge lies wholly outside what is covered.
        soft = cv2.blur(widen((self._covered_until >= now).astype(np.uint8) * 255, 2), (3, 3))
        return ramp(warp(soft, small_to_people, people.shape[:2]), 40, 215)

    def _changed(self, frame: Pixels, shape: tuple[int, int], now: float) -> NDArray[np.bool_]:
        """A newcomer changes the room from their first frame, whether or not any model sees them."""
        picture = cv2.resize(frame, shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32)
        if self._room is None:
            self._room, self._then = picture, now
        changed = (np.abs(picture - self._room).max(axis=2) > CHANGE_GREY_LEVELS).astype(np.uint8)
        learnt = np.float32(1 - math.exp(-min(now - self._then, HOLD_S) / ROOM_MEMORY_S))
        self._room, self._then = self._room + (picture - self._room) * learnt, now
        return cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8)) > 0


def _shrunk(shape: tuple[int, ...], long_side: int) -> tuple[int, int]:
    rows, columns = (max(1, round(side * long_side / max(shape[:2]))) for side in shape[:2])
    return rows, columns

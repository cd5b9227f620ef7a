"""The only way into a picture for the camera's own pixels and colours.

`with_room` lets pixels through, under the `camera` background, wherever `PrivacyMask` does not cover them.
`blurred_colours`, `blurred_room` and `pencil_colours` let through colour without detail.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Pose, chain, moved, resizing, warp
from pencilcam.core.masks import ramp, widen
from pencilcam.core.options import Options
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.view import View
from pencilcam.vision.tracker import Tracker
from pencilcam_engines.backends.image_ops import ImageOps, Plane
from pencilcam_engines.canvas import Pixels

COLOURS_SIDE = 96  # pixels along the longer side
ROOM_SIDE = 16
MASK_SIDE = 160
HOLD_S = 0.6
# Longer than one search of the whole frame takes, so that a doubtful face stays covered between searches.
FACE_HOLD_S = 2.5
FACE_RADIUS_EYE_DISTANCES = 1.9  # round a doubtful face, whose place is rough
HEAD_EYE_DISTANCES = (2.4, 3.6)  # the width and height of a head, which has its eyes in the middle
# With eyes closer together than this share of the frame, a face is found only by a thorough search.
TINY_FACE_SHARE = 1 / 80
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


def blurred_room(picture: Pixels, people: Pixels) -> Pixels:
    """The colours of `picture` round the `people`, at half its size. No word or face survives it."""
    size = _shrunk(picture.shape, ROOM_SIDE)[::-1]
    people = cv2.resize(people, _shrunk(picture.shape, max(picture.shape) // 2)[::-1])
    # People count for almost nothing, or they would have a halo of their own colours.
    weight = (256 - people.astype(np.float32))[..., None]
    weighted = np.dstack(
        [cv2.resize(picture, people.shape[::-1], interpolation=cv2.INTER_AREA) * weight, weight]
    )
    sums = cv2.GaussianBlur(cv2.resize(weighted, size, interpolation=cv2.INTER_AREA), (0, 0), 0.9)
    room = cv2.resize(sums[..., :3] / sums[..., 3:], people.shape[::-1], interpolation=cv2.INTER_CUBIC)
    return cv2.convertScaleAbs(room.clip(0))


@dataclass(frozen=True)
class _UntrackedFace:
    """A face that the quick searches may never find again. It is covered for as long as it looks the same."""

    where: NDArray[np.bool_]
    pixels: NDArray[np.float32]

    def is_there(self, picture: NDArray[np.float32]) -> bool:
        return bool(np.abs(picture[self.where] - self.pixels).mean() < CHANGE_GREY_LEVELS)


def pencil_colours(picture: Pixels) -> Pixels:
    """Fine enough to tell lips from skin. Only the hue of strokes is taken from it."""
    size = _shrunk(picture.shape, 3 * COLOURS_SIDE)[::-1]
    return cv2.GaussianBlur(cv2.resize(picture, size), (0, 0), 0.8)


class PrivacyMask:
    """What must be drawn when the rest of the picture is the real room. It errs towards drawing.

    It works on a small copy of the camera's whole frame, so it remembers the same things in every layout.
    """

    def __init__(self) -> None:
        self._room: NDArray[np.float32] | None = None
        self._untracked: list[_UntrackedFace] = []
        self._covered_until = np.full((1, 1), -np.inf)
        self._then = 0.0

    def watch(
        self, frame: Pixels, tracker: Tracker, thorough: bool, config: RenderConfig, now: float
    ) -> None:
        """Covers what may be a face but is not being tracked. `thorough` is how this frame was searched."""
        if not shows_room(config.options):
            return
        doubtful = tracker.unconfirmed_faces
        for pose in doubtful:
            self._hold(_disc(pose, frame.shape), FACE_HOLD_S, now)
        lost = [track.pose for track in tracker.tracks if track.seen_at < now]
        tiny = [pose for pose in doubtful if thorough and pose.size < TINY_FACE_SHARE * max(frame.shape)]
        for pose in lost + tiny:
            where = _disc(pose, frame.shape)
            if not any(face.where[where].all() for face in self._untracked) and where.any():
                self._untracked.append(_UntrackedFace(where, _small(frame)[where]))
        # A face that is tracked again is covered along its outline.
        for track in tracker.tracks if self._untracked else ():
            if track.seen_at == now:
                middle = _disc(track.pose, frame.shape, eye_distances=0)
                self._untracked = [face for face in self._untracked if not face.where[middle].any()]

    def cover(self, view: View, people: Pixels, config: RenderConfig, now: float) -> Pixels | None:
        """A mask the size of `people`, the confidence that someone is there. None unless the room shows."""
        if not shows_room(config.options):
            return None
        picture = _small(view.source)
        to_view = chain(resizing(picture.shape, view.source.shape), view.matrix)
        to_mask = chain(to_view, resizing(view.image.shape, people.shape))
        from_mask, people = cv2.invertAffineTransform(to_mask), _with_heads(people, view)
        person = warp(people, from_mask, picture.shape[:2], cv2.BORDER_CONSTANT) > FAINTEST_PERSON
        face_lost = not view.poses or any(track.seen_at < now for track in view.poses)
        self._hold(person | self._changed(picture, person, now) | face_lost, HOLD_S, now)
        self._untracked = [face for face in self._untracked if face.is_there(picture)]
        for face in self._untracked:
            self._hold(face.where, FACE_HOLD_S, now)

        # The soft edge lies wholly outside what is covered.
        soft = cv2.blur(widen((self._covered_until >= now).astype(np.uint8) * 255, 2), (3, 3))
        return ramp(warp(soft, to_mask, people.shape[:2]), 40, 215)

    def _hold(self, where: NDArray[np.bool_], seconds: float, now: float) -> None:
        self._covered_until = np.maximum(self._covered_until, np.where(where, now + seconds, -np.inf))

    def _changed(
        self, picture: NDArray[np.float32], person: NDArray[np.bool_], now: float
    ) -> NDArray[np.bool_]:
        """Whoever no model sees still differs from the room, which is learnt only where nobody is."""
        if self._room is None:
            # The room behind those who are already there is unknown, so it is taken to be unlike them.
            self._room, self._then = np.where(person[..., None], (picture + 128) % 256, picture), now
        difference = picture - self._room
        learnt = np.float32(1 - math.exp(-min(now - self._then, HOLD_S) / ROOM_MEMORY_S))
        self._room, self._then = self._room + difference * (~person[..., None] * learnt), now
        changed = (np.abs(difference).max(axis=2) > CHANGE_GREY_LEVELS).astype(np.uint8)
        return cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8)) > 0


def _with_heads(people: Pixels, view: View) -> Pixels:
    """A tracked head is covered whatever the segmenter makes of it."""
    people = people.copy()
    for pose in view.poses.values():
        head = moved(pose, resizing(view.image.shape, people.shape))
        size = [length * head.size for length in HEAD_EYE_DISTANCES]
        cv2.ellipse(people, ((head.x, head.y), size, math.degrees(head.roll)), 255, cv2.FILLED)
    return people


def _small(frame: Pixels) -> NDArray[np.float32]:
    size = _shrunk(frame.shape, MASK_SIDE)[::-1]
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA).astype(np.float32)


def _disc(
    pose: Pose, frame_shape: tuple[int, ...], eye_distances: float = FACE_RADIUS_EYE_DISTANCES
) -> NDArray[np.bool_]:
    """Round a face, on the small copy of the frame."""
    shape = _shrunk(frame_shape, MASK_SIDE)
    face = moved(pose, resizing(frame_shape, shape))
    middle, radius = (round(face.x), round(face.y)), math.ceil(face.size * eye_distances)
    return cv2.circle(np.zeros(shape, np.uint8), middle, radius, 1, cv2.FILLED) > 0


def _shrunk(shape: tuple[int, ...], long_side: int) -> tuple[int, int]:
    rows, columns = (max(1, round(side * long_side / max(shape[:2]))) for side in shape[:2])
    return rows, columns

"""The `portrait` layout's virtual camera: one person, upright, framed 4:5."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Pose, chain, coverage, scale_of, transform, warp, zoom
from pencilcam.pipeline.layers import ramp
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import EYE_CENTRE, EYE_DISTANCE, HEAD_HEIGHT, HEAD_WIDTH, LARGE_HEAD, Pixels

ZOOM = 2
SHAPE = (HEAD_HEIGHT * ZOOM, HEAD_WIDTH * ZOOM)
# Someone must be this much nearer than the sitter to take their place.
TAKEOVER = 1.4


@dataclass(frozen=True)
class View:
    """The picture that is drawn, and the heads in it."""

    image: Pixels
    poses: dict[Track, Pose]
    shown: Pixels | None = None  # a mask of any size, where only part of `image` may be drawn


class PortraitCamera:
    def __init__(self) -> None:
        self._sitter: Track | None = None

    def view(self, frame: Pixels, tracks: list[Track], suspects: Sequence[Pose] = ()) -> View:
        """Everyone but the sitter is blanked, and so is each of `suspects`, which may be a face."""
        self._sitter = max(
            tracks, key=lambda t: t.pose.size * (TAKEOVER if t is self._sitter else 1), default=None
        )
        to_canvas = (self._sitter.pose if self._sitter else _middle(frame)).to_canvas()
        matrix = chain(to_canvas, zoom(ZOOM, ZOOM))
        shown = coverage(frame.shape, to_canvas, LARGE_HEAD)
        for other in (*(track.pose for track in tracks if track is not self._sitter), *suspects):
            _hide(shown, moved(other, to_canvas))
        poses = {self._sitter: moved(self._sitter.pose, matrix)} if self._sitter else {}
        return View(warp(frame, matrix, SHAPE), poses, ramp(cv2.blur(shown, (21, 21)), 128, 255))


def moved(pose: Pose, matrix: Matrix) -> Pose:
    x, y = transform(np.array([pose.x, pose.y]), matrix)
    return Pose(x, y, pose.size * scale_of(matrix), pose.roll + np.arctan2(matrix[1, 0], matrix[0, 0]))


def _middle(frame: Pixels) -> Pose:
    """The pose whose canvas is the largest that fits in the middle of the frame."""
    height, width = frame.shape[:2]
    scale = min(height / HEAD_HEIGHT, width / HEAD_WIDTH)
    return Pose(width / 2, height / 2 + (EYE_CENTRE[1] - HEAD_HEIGHT / 2) * scale, EYE_DISTANCE * scale)


def _hide(shown: Pixels, other: Pose) -> None:
    """Blank another person from the head down, but nothing of the sitter."""
    theirs = np.zeros_like(shown)
    corner = round(other.x - 3.5 * other.size), round(other.y - 2.5 * other.size)
    cv2.rectangle(theirs, corner, (round(other.x + 3.5 * other.size), HEAD_HEIGHT), 255, cv2.FILLED)
    cv2.ellipse(theirs, EYE_CENTRE, (108, 150), 0, 0, 360, 0, cv2.FILLED)
    cv2.ellipse(theirs, (EYE_CENTRE[0], HEAD_HEIGHT), (190, 125), 0, 0, 360, 0, cv2.FILLED)
    shown[theirs > 0] = 0

"""The `portrait` layout's virtual camera: one person, upright, framed 4:5."""

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, chain, coverage, moved, resizing, warp
from pencilcam.core.masks import ramp
from pencilcam.pipeline.config import PORTRAIT_HEIGHT_PX
from pencilcam.pipeline.view import View
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import EYE_CENTRE, EYE_DISTANCE, HEAD_HEIGHT, HEAD_WIDTH, LARGE_HEAD, Pixels

# Someone must be this much nearer than the sitter to take their place.
TAKEOVER = 1.4


class PortraitCamera:
    def __init__(self) -> None:
        self._sitter: Track | None = None

    def view(self, frame: Pixels, tracks: list[Track], height: int | None) -> View:
        """Everyone but the sitter is blanked. With no `height`, it follows the detail in `frame`."""
        self._sitter = max(
            tracks, key=lambda t: t.pose.size * (TAKEOVER if t is self._sitter else 1), default=None
        )
        to_canvas = (self._sitter.pose if self._sitter else _middle(frame)).to_canvas()
        height = height or _height_for(self._sitter, frame)
        shape = height, round(height * HEAD_WIDTH / HEAD_HEIGHT)
        matrix = chain(to_canvas, resizing(LARGE_HEAD, shape))
        shown = coverage(frame.shape, to_canvas, LARGE_HEAD)
        for other in (track.pose for track in tracks if track is not self._sitter):
            _hide(shown, moved(other, to_canvas))
        poses = {self._sitter: moved(self._sitter.pose, matrix)} if self._sitter else {}
        return View(
            warp(frame, matrix, shape), poses, ramp(cv2.blur(shown, (21, 21)), 128, 255), frame, matrix
        )


def _height_for(sitter: Track | None, frame: Pixels) -> int:
    """One pixel for each of the photo's, in a multiple of 5 so that the portrait is exactly 4:5."""
    height = (sitter.pose if sitter else _middle(frame)).size / EYE_DISTANCE * HEAD_HEIGHT
    return max(PORTRAIT_HEIGHT_PX, int(min(height, max(frame.shape))) // 5 * 5)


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

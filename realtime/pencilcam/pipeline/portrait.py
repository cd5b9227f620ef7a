"""The `portrait` layout's virtual camera: one person, upright, framed 4:5."""

import math
from dataclasses import astuple, replace

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, chain, coverage, moved, resizing, transform, warp
from pencilcam.core.masks import ramp
from pencilcam.pipeline.config import PORTRAIT_HEIGHT_PX
from pencilcam.pipeline.sitter import SitterChoice
from pencilcam.pipeline.view import View
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import EYE_CENTRE, EYE_DISTANCE, HEAD_HEIGHT, HEAD_WIDTH, LARGE_HEAD, Pixels

# A head and its neck, in eye distances from the eyes: the crown, the ears and the two sides of the collar.
HEAD_AND_NECK = np.array([(0, -1.5), (-1.3, 0.3), (1.3, 0.3), (-1, 2.7), (1, 2.7)])
# Once the frame's edge cuts this deep into them, the portrait keeps wholly inside the frame.
CUT_EYE_DISTANCES = 0.5
EDGE_FADE_PX = 21  # on the head canvas


class PortraitCamera:
    def __init__(self) -> None:
        self._choice = SitterChoice()

    def view(self, frame: Pixels, tracks: list[Track], height: int | None, now: float) -> View:
        """Everyone but the sitter is blanked. With no `height`, it follows the detail in `frame`."""
        sitter = self._choice.update(tracks, frame.shape, now)
        aim = _aim(sitter.pose, frame.shape) if sitter else _middle(frame.shape)
        height = height or _height_for(aim, frame.shape)
        shape = height, round(height * HEAD_WIDTH / HEAD_HEIGHT)
        matrix = chain(aim.to_canvas(), resizing(LARGE_HEAD, shape))
        shown = coverage(frame.shape, aim.to_canvas(), LARGE_HEAD)
        for other in tracks:
            if sitter and other is not sitter:
                _hide(shown, moved(other.pose, aim.to_canvas()), moved(sitter.pose, aim.to_canvas()))
        poses = {track: moved(track.pose, matrix) for track in tracks if track is sitter}
        shown = ramp(cv2.blur(shown, (EDGE_FADE_PX, EDGE_FADE_PX)), 128, 255)
        return View(warp(frame, matrix, shape), poses, shown, frame, matrix)


def _aim(sitter: Pose, shape: tuple[int, ...]) -> Pose:
    """The pose whose canvas is the portrait: the sitter's own, unless the frame's edge cuts their head.

    Set upright, such a head would float on the page, sliced at a slant. So the portrait gives way by degrees
    to a plain crop, in which the cut is the edge of the page.
    """
    points = transform(HEAD_AND_NECK, cv2.invertAffineTransform(sitter.to_canvas((0, 0), 1)))
    cut = np.maximum(-points, points - shape[1::-1]).max() / sitter.size
    share, crop = min(max(float(cut) / CUT_EYE_DISTANCES, 0), 1), _crop(sitter, shape)
    pairs = zip(astuple(sitter), astuple(crop), strict=True)
    return Pose(*(own + (cropped - own) * share for own, cropped in pairs))


def _crop(near: Pose, shape: tuple[int, ...]) -> Pose:
    """The nearest pose whose canvas lies inside the frame, square to its edges."""
    quarter_turns = round(near.roll / (math.pi / 2))
    level = replace(near, roll=quarter_turns * math.pi / 2)
    canvas = np.array([(0, 0), (HEAD_WIDTH, HEAD_HEIGHT)])
    # The canvas's corners, from the eyes.
    reach = transform(canvas, cv2.invertAffineTransform(level.to_canvas())) - (near.x, near.y)
    frame = np.array(shape[1::-1])
    scale = min(1, float((frame / np.ptp(reach, axis=0)).min()))
    x, y = np.clip((near.x, near.y), -scale * reach.min(axis=0), frame - scale * reach.max(axis=0)).tolist()
    return Pose(x, y, near.size * scale, level.roll)


def _middle(shape: tuple[int, ...]) -> Pose:
    """The pose whose canvas is the largest that fits in the middle of the frame."""
    height, width = shape[:2]
    scale = min(height / HEAD_HEIGHT, width / HEAD_WIDTH)
    return Pose(width / 2, height / 2 + (EYE_CENTRE[1] - HEAD_HEIGHT / 2) * scale, EYE_DISTANCE * scale)


def _height_for(aim: Pose, shape: tuple[int, ...]) -> int:
    """One pixel for each of the photo's, in a multiple of 5 so that the portrait is exactly 4:5."""
    height = aim.size / EYE_DISTANCE * HEAD_HEIGHT
    return max(PORTRAIT_HEIGHT_PX, int(min(height, max(shape))) // 5 * 5)


def _hide(shown: Pixels, other: Pose, sitter: Pose) -> None:
    """Blank another person from the head down, but not the sitter's head or shoulders."""
    theirs = np.zeros_like(shown)
    corner = round(other.x - 3.5 * other.size), round(other.y - 2.5 * other.size)
    cv2.rectangle(theirs, corner, (round(other.x + 3.5 * other.size), HEAD_HEIGHT), 255, cv2.FILLED)
    for below, width, height in ((0, 3.4, 4.7), (3.5, 6, 3.9)):  # in eye distances
        middle, axes = (sitter.x, sitter.y + below * sitter.size), (width * sitter.size, height * sitter.size)
        cv2.ellipse(theirs, (middle, axes, 0), 0, cv2.FILLED)
    shown[theirs > 0] = 0

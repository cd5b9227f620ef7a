"""What is traced: a drawing's lines, tone and stroke direction, at the tracer's own scale."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.frame import Layers
from pencilcam.core.geometry import Matrix, Pose, chain, resizing, shifted, warp
from pencilcam.plotter.faces import Face
from pencilcam.plotter.filters import Plane, blur, opened, slopes
from pencilcam.plotter.streamlines import MARGIN_PX
from pencilcam_engines.canvas import Pixels

# A drawing is traced large enough for its faces' detail and for the pen, up to a size that bounds the time.
EYE_DISTANCE_PX, _PEN_PX, _LONGEST_SIDE_PX = 128, 1.8, 2000
_THINNEST_PEN_PX, _UNIT_RANGE = 1.4, (0.7, 5)
_BARE_PAPER = np.array([0, 0, 128, 128], np.float32)


@dataclass(frozen=True)
class ScaledPlanes:
    lines: Plane  # from 0, bare paper, to 1
    tone: Plane  # likewise
    # The cosine and sine of twice the strokes' angle, so that opposite directions are equal and can be
    # blurred together. The vector is long in hair and short on skin.
    cosine: Plane
    sine: Plane
    people: Plane  # a mask
    faces: list[Face]
    pen: float  # its width in pixels
    unit: float  # scales every filter; 1 where the nearest face's eyes are EYE_DISTANCE_PX apart
    to_picture: Matrix

    @classmethod
    def of(cls, layers: Layers, pen: float, darkness: float) -> "ScaledPlanes":
        """`pen` is in the picture's pixels."""
        own = layers.ink.shape
        eye_distance = max((pose.size for pose in layers.faces), default=max(own) / 8)
        scale = min(max(EYE_DISTANCE_PX / eye_distance, _PEN_PX / pen), _LONGEST_SIDE_PX / max(own))
        shape = max(1, round(own[0] * scale)), max(1, round(own[1] * scale))
        unit = float(np.clip(eye_distance * scale / EYE_DISTANCE_PX, *_UNIT_RANGE))
        matrix = shifted(resizing(own, shape), -2 * MARGIN_PX, -2 * MARGIN_PX)
        faces = [Face.of(pose, layers.meshes.get(pose), matrix) for pose in layers.faces]
        if layers.drawings and layers.drawings[0].planes.tone is not None:
            lines, tone, cosine, sine = map(_padded, cv2.split(_joined(layers, shape)))
            lines, tone = (1 - (1 - plane.clip(0, 1)) ** darkness for plane in (lines, tone))
        else:  # the ink has its darkness already
            ink = _fractions(warp(layers.ink, resizing(own, shape), shape))
            lines, tone, cosine, sine = _from_ink(_padded(ink), [face.pose for face in faces], unit)
        people = np.pad(_fractions(cv2.resize(layers.people, shape[::-1])), 2 * MARGIN_PX, "edge")
        pen = max(pen * scale, _THINNEST_PEN_PX)
        return cls(lines, tone, cosine, sine, people, faces, pen, unit, cv2.invertAffineTransform(matrix))


def _padded(plane: Plane) -> Plane:
    return np.pad(plane, 2 * MARGIN_PX)


def _joined(layers: Layers, shape: tuple[int, int]) -> Plane:
    """H x W x 4: the networks' planes, each head over the scene, and bare where nothing is drawn."""
    sheet = np.zeros((*shape, 4), np.float32)
    for drawing in layers.drawings:
        matrix = chain(drawing.matrix, resizing(layers.ink.shape, shape))
        lines, tone, direction = drawing.planes.named().values()
        stacked = cv2.merge([lines, tone, cv2.resize(direction, lines.shape[::-1])])
        planes = warp(stacked, matrix, shape) - _BARE_PAPER
        if drawing.share is None:
            sheet = planes
        else:
            from_share = chain(resizing(drawing.share.shape, lines.shape), matrix)
            share = _fractions(warp(drawing.share, from_share, shape, cv2.BORDER_CONSTANT))
            sheet += (planes - sheet) * share[..., None]
    return sheet / (255 - _BARE_PAPER) * _fractions(cv2.resize(layers.drawn, shape[::-1]))[..., None]


def _fractions(pixels: Pixels) -> Plane:
    return pixels * np.float32(1 / 255)


def _from_ink(ink: Plane, poses: list[Pose], unit: float) -> tuple[Plane, Plane, Plane, Plane]:
    """The planes of a style that gives only ink. Its thin marks are lines, and the rest is tone."""
    near_eyes = np.zeros_like(ink)
    for pose in poses:
        cv2.ellipse(near_eyes, ((pose.x, pose.y), (2 * pose.size, pose.size), math.degrees(pose.roll)), 1, -1)
    soft, softer = blur(ink, 1.3 * unit), blur(ink, 3 * unit)
    broad = blur(opened(softer, 9 * unit), 2 * unit)
    # Irises and brows are tone too, though they are small.
    tone = np.maximum(broad, opened(soft, 3 * unit) * near_eyes)
    dx, dy = slopes(blur(ink, 1.8 * unit))
    cosine, sine = (blur(p, 4 * unit) * 0.3 + blur(p, 14 * unit) for p in (dy * dy - dx * dx, -2 * dx * dy))
    # These styles shade little but hair, so any shading follows its own strokes.
    length = ((blur(tone, 2 * unit) - 0.12) * 4).clip(0, 1) / (cv2.magnitude(cosine, sine) + 1e-9)
    return ((soft - broad) * 1.45).clip(0, 1), tone, cosine * length, sine * length

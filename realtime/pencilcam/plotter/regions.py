"""The parts of a drawing that are traced by rules of their own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Points
from pencilcam.plotter.faces import Face, ellipse
from pencilcam.plotter.filters import Plane, blur, opened
from pencilcam.plotter.planes import ScaledPlanes

# The length of the direction vector from which skin or cloth turns to hair, and the tone.
_HAIR_LENGTH, _HAIR_TONE = 0.3, 0.42
# How much darker than the skin its brows are.
_BROW_CONTRAST = 0.17


@dataclass(frozen=True)
class Regions:
    """The masks are 1 inside and 0 outside, with a soft edge."""

    mouth: Plane
    between_lips: Plane
    features: Plane
    face: Plane
    hair: Plane  # with brows and beards
    complexion: Plane  # over each face, the tone of its skin

    @classmethod
    def of(cls, planes: ScaledPlanes) -> "Regions":
        tone, faces, unit = planes.tone, planes.faces, planes.unit
        complexion = np.zeros_like(tone)
        for face in faces:
            skin = cv2.warpAffine(tone, face.pose.to_canvas((16, 16), 20), (32, 44))  # forehead to mouth
            outline = ellipse(face.pose, (0, 0.35), (1.7, 2.1)).astype(np.int32)
            cv2.fillConvexPoly(complexion, outline, float(np.median(skin)))
        mouth = blur(_filled(tone, faces, lambda face: [face.lips], grow=0.1), 3 * unit)
        features = blur(_filled(tone, faces, _features, grow=0.16), 4 * unit)
        brows = _filled(tone, faces, lambda face: face.brows, grow=0.05)

        # Curls and dark glasses have no one direction, but are darker than skin or clothes are drawn.
        dark = opened(blur(tone, 3 * unit), 6 * unit) - np.maximum(_HAIR_TONE, complexion + 0.25)
        hair = np.maximum.reduce(
            [
                (cv2.magnitude(planes.cosine, planes.sine) - _HAIR_LENGTH) * 6,
                (0.5 + dark * 10) * (1 - mouth),
                (0.5 + (blur(tone, unit) - complexion - _BROW_CONTRAST) * 10) * brows,
            ]
        )
        whole = _filled(tone, faces, lambda face: [ellipse(face.pose, (0, 0.35), (1.25, 1.65))])
        between_lips = _filled(tone, faces, lambda face: [face.between_lips], grow=0.01)
        return cls(mouth, between_lips, features, blur(whole, 12 * unit), hair.clip(0, 1), complexion)


def around_faces(planes: ScaledPlanes, reach: float) -> Plane:
    """1 over each head and neck, and `reach` eye distances beyond."""
    return _filled(planes.tone, planes.faces, lambda face: [ellipse(face.pose, (0, 0.5), (1.3, 2))], reach)


def crowns(planes: ScaledPlanes) -> Plane:
    """1 over each head above the mouth."""
    return _filled(planes.tone, planes.faces, lambda face: [ellipse(face.pose, (0, -0.7), (1.9, 1.8))])


def _features(face: Face) -> list[Points]:
    """The eyes with their brows, and the nose with the mouth."""
    between_eyes = np.vstack(face.eyes).mean(axis=0)
    return [np.vstack([*face.eyes, *face.brows]), np.vstack([between_eyes, face.lips])]


def _filled(
    like: Plane, faces: Iterable[Face], parts: Callable[[Face], list[Points]], grow: float = 0
) -> Plane:
    """1 within the hull of each part, and `grow` eye distances beyond."""
    region = np.zeros_like(like)
    for face in faces:
        margin = ellipse(face.pose, (0, 0), (grow, grow)) - (face.pose.x, face.pose.y)
        for points in parts(face):
            grown = (points[:, None] + margin).reshape(-1, 2)
            cv2.fillConvexPoly(region, cv2.convexHull(grown.round().astype(np.int32)), 1)
    return region

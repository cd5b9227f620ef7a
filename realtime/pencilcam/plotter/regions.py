"""Where the parts of the faces are. Each is drawn by its own rules."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, transform
from pencilcam.plotter.filters import Plane, blur
from pencilcam.plotter.planes import ScaledPlanes

# In eye distances: how far the centre is below the eyes, and the half-axes.
Ellipse = tuple[float, tuple[float, float]]
_EYES_AND_BROWS, _NOSE, _MOUTH = (-0.05, (1.02, 0.45)), (0.55, (0.45, 0.45)), (1.2, (0.62, 0.4))
_FACE = (0.35, (1.25, 1.65))
# The length of the direction vector at which skin turns to hair.
_HAIR_FROM, _HAIR_TO = 0.3, 0.47


@dataclass(frozen=True)
class Regions:
    """The masks are 1 inside and 0 outside, with a soft edge."""

    mouth: Plane
    features: Plane
    face: Plane
    hair: Plane
    complexion: Plane  # over each face, the tone of its skin

    @classmethod
    def of(cls, planes: ScaledPlanes) -> "Regions":
        tone, poses, unit = planes.tone, planes.poses, planes.unit
        hair = ((cv2.magnitude(planes.cosine, planes.sine) - _HAIR_FROM) / (_HAIR_TO - _HAIR_FROM)).clip(0, 1)
        complexion = np.zeros_like(tone)
        for pose in poses:
            cheeks = cv2.warpAffine(tone, pose.to_canvas((16, -5), 20), (32, 10))  # with the nose
            _fill(complexion, pose, (0.35, (1.7, 2.1)), float(np.median(cheeks)))
        return cls(
            blur(_ellipses(tone, poses, _MOUTH), 3 * unit),
            blur(_ellipses(tone, poses, _EYES_AND_BROWS, _NOSE, _MOUTH), 4 * unit),
            blur(_ellipses(tone, poses, _FACE), 12 * unit),
            hair,
            complexion,
        )


def around_faces(planes: ScaledPlanes, reach: float) -> Plane:
    """1 over each head and neck, and `reach` eye distances beyond."""
    return _ellipses(planes.tone, planes.poses, (0.5, (1.3 + reach, 2 + reach)))


def _ellipses(like: Plane, poses: Sequence[Pose], *ellipses: Ellipse) -> Plane:
    region = np.zeros_like(like)
    for pose in poses:
        for ellipse in ellipses:
            _fill(region, pose, ellipse, 1)
    return region


def _fill(region: Plane, pose: Pose, ellipse: Ellipse, value: float) -> None:
    (below, radii), turn = ellipse, np.linspace(0, 2 * np.pi, 32)
    outline = np.column_stack([np.cos(turn), np.sin(turn)]) * radii + (0, below)
    from_face = cv2.invertAffineTransform(pose.to_canvas((0, 0), 1))
    cv2.fillConvexPoly(region, transform(outline, from_face).astype(np.int32), value)

"""Skin and clothes, as straight and evenly ruled lines. On skin, a wandering stroke reads as a wrinkle."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from pencilcam.core.geometry import Points, transform
from pencilcam.plotter.filters import Mask, blur, opened, runs, sample
from pencilcam.plotter.model import Stroke
from pencilcam.plotter.planes import EYE_DISTANCE_PX, ScaledPlanes
from pencilcam.plotter.regions import Regions, around_faces
from pencilcam.plotter.streamlines import mark

_ANGLE = math.radians(-55)  # a right hand's
_PITCH_PENS = 5
# The tones from which things are hatched. On pale skin only deep shadows are, or they would look like dirt.
_THINGS, _PALE_SKIN, _TWICE = 0.21, 0.34, 0.52
# Skin as dark as this is hatched all over, but for its highlights.
_DARK_COMPLEXION = 0.17
_BARE = 0.06
_FIRM_LINE = 0.3
_SMALLEST_PATCH = 0.3  # square eye distances


class Hatching:
    def __init__(self, planes: ScaledPlanes, regions: Regions, blocked: Mask, contours: list[Stroke]) -> None:
        self._planes, unit = planes, planes.unit
        # Thin darks are lines already.
        even = opened(blur(planes.tone, unit), 4 * unit)
        allowed = (regions.hair < 0.5) & (even > _BARE) & (regions.between_lips < 0.5) & ~blocked
        weight = allowed.astype(np.float32)
        tone = blur(even * weight, 7 * unit) / (blur(weight, 7 * unit) + 1e-3)
        allowed &= ~_beside_features(planes, contours)
        on_skin = np.where(regions.complexion > _DARK_COMPLEXION, 0.45 * regions.complexion, _PALE_SKIN)
        smallest = _SMALLEST_PATCH * (EYE_DISTANCE_PX * unit) ** 2
        self._layers = [
            _without_small_patches((tone > least) & allowed, smallest)
            for least in (_THINGS + (on_skin - _THINGS) * regions.face, _TWICE)
        ]

    def strokes(self, density: float) -> list[Stroke]:
        """Below a `density` of 1 the lines are further apart, and keep nearer the faces."""
        planes = self._planes
        pitch = _PITCH_PENS * planes.pen / density**0.4
        near = (
            around_faces(planes, 2 * density**3 / (1 - density)) > 0 if planes.faces and density < 1 else True
        )
        return [
            Stroke(points, pitch, "shading")
            for number, layer in enumerate(self._layers)
            for points in _ruled(layer & near, pitch, number / 2)
        ]


def _beside_features(planes: ScaledPlanes, contours: list[Stroke]) -> Mask:
    """Hatching stops short of a face's firm lines, which it would otherwise hide."""
    beside = np.zeros(planes.tone.shape, np.uint8)
    for contour in contours:
        if contour.phase == "features" and sample(planes.lines, contour.points).mean() > _FIRM_LINE:
            mark(beside, contour.points, 4 * planes.pen)
    return beside > 0


def _without_small_patches(area: Mask, smallest: float) -> Mask:
    _, labels, sizes, _ = cv2.connectedComponentsWithStats(area.astype(np.uint8))
    return area & (sizes[:, cv2.CC_STAT_AREA] >= smallest)[labels]


def _ruled(area: Mask, pitch: float, offset: float) -> Iterator[Points]:
    """Parallel lines across `area`, `pitch` apart. `offset` is a share of the pitch."""
    along = np.array([math.cos(_ANGLE), math.sin(_ANGLE)])
    across, reach = np.array([-along[1], along[0]]), math.hypot(*area.shape) / 2
    corner = np.array(area.shape[::-1]) / 2 - reach * (along + across) + offset * pitch * across
    from_rows = np.column_stack([along, across * pitch, corner])
    size, flags = (round(2 * reach), round(2 * reach / pitch) + 1), cv2.WARP_INVERSE_MAP | cv2.INTER_NEAREST
    for number, row in enumerate(cv2.warpAffine(area.astype(np.uint8), from_rows, size, flags=flags) > 0):
        for start, stop in runs(row):
            if stop - start > 1.6 * pitch:
                yield transform(np.array([(start, number), (stop - 1, number)]), from_rows).astype(np.float32)

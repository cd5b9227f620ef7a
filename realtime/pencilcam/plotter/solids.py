"""Filling small areas with black."""

from collections.abc import Iterator

import cv2
import numpy as np

from pencilcam.core.geometry import Points, shifted, transform, zoom
from pencilcam.plotter.filters import Mask, Plane, blur, disc, smoothed
from pencilcam.plotter.planes import ScaledPlanes
from pencilcam.plotter.regions import Regions

_SOLID_TONE = 0.62
_PEN_PX = 6  # they are outlined enlarged to this pen, or the pixel grid would show
_OVERLAP = 0.45  # of the pen's width; with less, the innermost ring can leave a hole


def find_solids(planes: ScaledPlanes, regions: Regions, blocked: Mask) -> Mask:
    """Nostrils and the inside of a mouth: what is black on a face, and wider than a line."""
    dark = (planes.tone > _SOLID_TONE) & (regions.features > 0.5) & (regions.hair < 0.5) & ~blocked
    return cv2.morphologyEx(dark.astype(np.uint8), cv2.MORPH_OPEN, disc(planes.pen)) > 0


def fill(solids: Mask, pen: float) -> Iterator[Points]:
    """Rings from the edge of each area inwards, as one stroke where they nest. No ink falls outside it."""
    factor = _PEN_PX / pen
    to_planes = zoom(1 / factor, 1 / factor)
    count, labels, boxes, _ = cv2.connectedComponentsWithStats(solids.astype(np.uint8))
    for label in range(1, count):
        left, top, width, height, _ = boxes[label].tolist()
        area = np.pad(labels[top : top + height, left : left + width] == label, 3).astype(np.float32)
        enlarged = cv2.resize(blur(area, 0.6), None, fx=factor, fy=factor, interpolation=cv2.INTER_CUBIC)
        depth = cv2.distanceTransform((enlarged > 0.5).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        for points in _spirals(depth):
            yield transform(smoothed(points, 4), shifted(to_planes, 3 - left, 3 - top)).astype(np.float32)


def _spirals(depth: Plane) -> list[Points]:
    spirals: list[Points] = []
    for inset in np.arange(_PEN_PX * 0.55, depth.max(), _PEN_PX * (1 - _OVERLAP)):
        rings, _ = cv2.findContours((depth > inset).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
        for ring in (ring[:, 0] for ring in rings):
            for number, spiral in enumerate(spirals):
                distances = np.hypot(*(ring - spiral[-1]).T)
                if distances.min() < 2 * _PEN_PX:
                    ring = np.roll(ring, -distances.argmin(), axis=0)
                    spirals[number] = np.vstack([spiral, ring, ring[:1]])
                    break
            else:
                if len(ring) > _PEN_PX:
                    spirals.append(np.vstack([ring, ring[:1]]))
    return spirals

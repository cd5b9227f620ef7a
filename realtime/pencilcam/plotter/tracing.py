"""From a drawing to its strokes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from pencilcam.core.frame import Layers
from pencilcam.core.geometry import Points, Pose, scale_of, transform
from pencilcam.plotter.contours import find_contours
from pencilcam.plotter.eyes import draw_eyes
from pencilcam.plotter.hair import Hair
from pencilcam.plotter.hatching import Hatching
from pencilcam.plotter.model import PHASES, Plot, Stroke, Strokes, length
from pencilcam.plotter.planes import ScaledPlanes
from pencilcam.plotter.regions import Regions
from pencilcam.plotter.solids import fill, find_solids
from pencilcam.plotter.timing import choose_strokes, seconds_for

_TOLERANCE_PENS = 0.06  # how far a path may stray when points are left out of it


def trace(layers: Layers, plot: Plot, darkness: float = 1.0) -> Strokes:
    """`darkness` is the option that `layers` were drawn with."""
    height, width = layers.ink.shape
    mm_per_pixel = plot.mm_per_pixel(width, height)
    planes = ScaledPlanes.of(layers, plot.pen / mm_per_pixel, darkness)
    regions = Regions.of(planes)
    eyes = draw_eyes(planes)
    solids = find_solids(planes, regions, eyes.surroundings)
    contours = find_contours(planes, regions, eyes.catchlights)
    filled = [Stroke(points, planes.pen, "features") for points in (*eyes.strokes, *fill(solids, planes.pen))]
    blocked = solids | eyes.surroundings
    shading = Hair(planes, regions, blocked), Hatching(planes, regions, blocked, contours)

    def placed(strokes: Iterable[Stroke]) -> list[Stroke]:
        return [_in_picture(stroke, planes, (width, height)) for stroke in strokes]

    def shade(density: float) -> list[Stroke]:
        return placed(stroke for kind in shading for stroke in kind.strokes(density))

    seconds = math.inf if plot.minutes is None else plot.minutes * 60
    route = choose_strokes(placed(filled + contours), shade, seconds, mm_per_pixel)
    return Strokes(
        width, height, plot, _artists_order(route, layers.faces), route, seconds_for(route, mm_per_pixel)
    )


def _in_picture(stroke: Stroke, planes: ScaledPlanes, size: tuple[int, int]) -> Stroke:
    kept = cv2.approxPolyDP(stroke.points, _TOLERANCE_PENS * planes.pen, closed=False)[:, 0]
    points = transform(kept if len(kept) > 1 else stroke.points, planes.to_picture)
    return replace(
        stroke,
        points=points.clip(0, np.subtract(size, 1)).astype(np.float32),
        width=stroke.width * scale_of(planes.to_picture),
    )


def _artists_order(route: list[Stroke], poses: Sequence[Pose]) -> list[Stroke]:
    outline, features, hair, shading = ([s for s in route if s.phase == phase] for phase in PHASES)
    outline.sort(key=lambda stroke: -length(stroke.points))
    features.sort(key=lambda stroke: _place_in_face(stroke.points.mean(axis=0), poses))
    return outline + features + hair + shading


def _place_in_face(point: Points, poses: Sequence[Pose]) -> tuple[float, int, bool, float]:
    """Sorts face by face: one eye, the other, the nose, then the mouth."""
    pose = min(poses, key=lambda pose: np.hypot(point[0] - pose.x, point[1] - pose.y) / pose.size)
    across, down = transform(point, pose.to_canvas((0, 0), 1))
    band = int(down > 0.3) + int(down > 0.8)
    return pose.x, band, band == 0 and across > 0, down

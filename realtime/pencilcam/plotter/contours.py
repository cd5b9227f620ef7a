"""The middle of each line of a drawing, once."""

from collections.abc import Iterator

import cv2
import numpy as np

from pencilcam.core.geometry import Points
from pencilcam.plotter.filters import Mask, Plane, blur, opened, runs, sample, slopes, smoothed, unit_vectors
from pencilcam.plotter.model import Phase, Stroke, length
from pencilcam.plotter.planes import ScaledPlanes
from pencilcam.plotter.regions import Regions, crowns
from pencilcam.plotter.streamlines import STEP_PX, Follower, mark

# A pen draws every line black, so faint ones are left out; but a strong one is followed as it fades.
_TO_START, _TO_CONTINUE = 0.22, 0.1
# Strength times length in units: a short mark must be dark to earn a stroke.
_LEAST_INK = 3.5


def find_contours(planes: ScaledPlanes, regions: Regions, blocked: Mask) -> list[Stroke]:
    """Those that matter most to the likeness come first. None enters `blocked`."""
    crowding, rated = blur(planes.lines, 16 * planes.unit), []
    for points, strength in _ridges(planes, regions, blocked):
        features, face, hair, crowded = (
            float(sample(plane, points).mean())
            for plane in (regions.features, regions.face, regions.hair, crowding)
        )
        # One line of many, in hair or in a pattern such as knitting, says little.
        weight = (1 + face + 4 * features) * (1 - 0.5 * hair) / (1 + 15 * crowded * (1 - face))
        phase: Phase = "features" if features > 0.5 else "hair" if hair > 0.7 else "outline"
        rated.append((weight * strength * length(points) ** 0.6, Stroke(points, 1.5 * planes.pen, phase)))
    return [stroke for _, stroke in sorted(rated, key=lambda pair: -pair[0])]


def _ridges(planes: ScaledPlanes, regions: Regions, blocked: Mask) -> Iterator[tuple[Points, float]]:
    """Each with its mean strength. The strongest are followed first, and keep the others at a distance."""
    unit = planes.unit
    # Two kinds of edge are drawn in tone too faint to shade. They become lines, unless one is there already.
    unlined = (1.3 - 6 * blur(planes.lines, 3 * unit)).clip(0, 1)
    edges = np.maximum(_lip_edges(planes, regions), _head_outlines(planes)) * unlined
    soft = blur(np.maximum(planes.lines, edges), 1.1 * unit)
    dx, dy = slopes(soft)
    (dxx, dxy), dyy = slopes(dx), cv2.Sobel(dy, -1, 0, 1, scale=1 / 8)
    # The Hessian gives a ridge's direction, and how sharply it falls away on either side.
    cosine, sine = dxx - dyy, 2 * dxy
    curvature = np.maximum(cv2.magnitude(cosine, sine) - dxx - dyy, 0) / 2
    x, y = unit_vectors(blur(cosine * curvature, 1.8 * unit), blur(sine * curvature, 1.8 * unit))
    # Newton's step to the top of the ridge.
    pull = ((dy * x - dx * y) / (curvature + 1e-3)).clip(-1.2, 1.2)
    # A mouth or a silhouette is worth drawing even where it is faint.
    people = blur(planes.people, 6 * unit)
    strength = soft * (1.35 + 0.5 * regions.mouth + 4 * people * (1 - people))

    follower = Follower((x, y), (strength > _TO_CONTINUE) & ~blocked, pull)
    beside_drawn = np.zeros_like(follower.taken)
    # Off its features, a face's lines are wrinkles, which black ink makes harsh.
    to_start = _TO_START + 0.08 * regions.face * (1 - regions.features)
    rows, columns = np.nonzero((strength > to_start) & (abs(pull) < 0.6) & (curvature > 0.002 / unit**2))
    order = np.argsort(-strength[rows, columns], kind="stable")
    tried = np.zeros_like(follower.taken)
    for column, row in zip(columns[order].tolist(), rows[order].tolist(), strict=True):
        if beside_drawn[row, column] or tried[row, column] or not follower.is_free(column, row):
            continue
        whole = follower.follow(column, row, bridge=2)
        mark(tried, whole, 2)
        on_features = float(sample(regions.features, whole).mean())
        clearance = max(1.6 * planes.pen, (10 - 6 * on_features) * unit)
        for points in _apart(whole, sample(beside_drawn, whole) > 0, clearance):
            mean = float(sample(strength, points).mean())
            ink = mean * len(points) * STEP_PX / unit * (0.5 + on_features)
            if len(points) > 2 and ink > _LEAST_INK and not _between_teeth(points, planes, regions):
                mark(follower.taken, points, planes.pen)
                mark(beside_drawn, points, 2 * clearance)
                yield smoothed(points, 4 if on_features > 0.5 else 14), mean


def _lip_edges(planes: ScaledPlanes, regions: Regions) -> Plane:
    """Where a mouth darkens downwards: the top of the upper lip, and the shadow under the lower."""
    broad = opened(blur(planes.tone, planes.unit), 3 * planes.unit)
    _, downwards = slopes(blur(broad, 1.5 * planes.unit))
    return (downwards * (14 * planes.unit)).clip(0, 0.45) * regions.mouth * (1 - regions.hair)


def _head_outlines(planes: ScaledPlanes) -> Plane:
    """Where the people's mask ends beside a pale head. Without it, a bald or white crown is left open."""
    people = blur(planes.people, 3 * planes.unit)
    steepness = cv2.magnitude(*slopes(people)) * planes.unit
    on_edge = (1 - abs(people - 0.7) / (2.5 * steepness + 1e-6)).clip(0, 1) * (steepness > 0.03)
    reach = 2 * round(12 * planes.unit) + 1
    pale = cv2.dilate(blur(planes.tone + planes.lines, 3 * planes.unit), np.ones((reach, reach))) < 0.38
    return 0.4 * on_edge * crowns(planes) * pale


def _apart(points: Points, near: Mask, clearance: float) -> list[Points]:
    """Without the stretches that run beside another line. It may still meet one, or cross it."""
    kept = np.ones(len(points), bool)
    for start, stop in runs(near):
        if (stop - start) * STEP_PX > 3 * clearance:
            kept[start:stop] = False
    return [points[start:stop] for start, stop in runs(kept) if not near[start:stop].mean() > 0.6]


def _between_teeth(points: Points, planes: ScaledPlanes, regions: Regions) -> bool:
    """A short upright mark in a mouth. In black, it would be a gap or a stain."""
    if sample(regions.mouth, points).min() < 0.5:
        return False
    pose = min(planes.faces, key=lambda face: np.hypot(*(points[0] - face.lips.mean(axis=0)))).pose
    across, down = np.ptp(points @ pose.to_canvas((0, 0), 1)[:, :2].T, axis=0)
    return bool(across < down < 0.16)

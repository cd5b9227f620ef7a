"""From a sketch's pixels to its strokes, in the order that an artist would make them."""

from collections.abc import Sequence

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Points, Pose, chain, shifted, transform, zoom
from pencilcam.plotter.flow import MARGIN_PX, PEN_PX, Plane, blur, sample
from pencilcam.plotter.lines import find_lines
from pencilcam.plotter.model import PHASES, Phase, Stroke, Strokes, length
from pencilcam.plotter.shading import shade
from pencilcam.plotter.travel import for_short_travel
from pencilcam_engines.canvas import Pixels

# Every sketch is traced with its faces at one size, so the pen suits the face and the time is bounded.
_EYE_DISTANCE_PX, _MOST_PIXELS, _LONGEST_SIDE_PX = 160, 1.2e6, 1800
# Ellipses in eye distances: how far the centre is below the eyes, and the half-axes.
_EYES, _FEATURES, _HEAD = (-0.08, (0.95, 0.3)), (0.45, (0.98, 1.15)), (0.2, (2.3, 2.7))
_SHORTEST_OUTLINE_PX = 30
_SHADING_DARKNESS = 0.85


def trace(sketch: Pixels, face_poses: Sequence[Pose]) -> Strokes:
    """`sketch` is uint8 BGR on white paper, and `face_poses` are in its pixels."""
    ink, to_ink = _ink(sketch, face_poses)
    eyes, features, heads = (
        _zone(ink.shape, face_poses, to_ink, *zone) for zone in (_EYES, _FEATURES, _HEAD)
    )
    masses = _masses(ink) * (1 - features)
    lines = list(find_lines(ink, masses, features))
    to_sketch = cv2.invertAffineTransform(to_ink)
    pen = PEN_PX * float(to_sketch[0, 0])

    def stroke(points: Points, weight: float, darkness: float, phase: Phase) -> Stroke:
        placed = transform(
            _smoothed(points, 3 if phase == "features" and darkness > 0.6 else 10), to_sketch
        ).clip(0, np.subtract(sketch.shape[1::-1], 1))
        return Stroke(placed.astype(np.float32), pen * weight, darkness, phase)

    def share(zone: Plane, points: Points) -> float:
        return float(sample(zone, points).sum()) / len(points)

    def filler(points: Points) -> Phase:
        return "hair" if share(heads, points) > 0.5 else "shading"

    outline, face, rest = [], [], []
    for points in lines:
        darkness = min(1, 0.15 + 1.25 * share(ink, points))
        weight = 0.75 + 0.6 * darkness**2
        if share(features, points) > 0.5:
            face.append(stroke(points, weight, darkness, "features"))
        elif length(points) > _SHORTEST_OUTLINE_PX and share(masses, points) < 0.3:
            outline.append(stroke(points, weight, darkness, "outline"))
        else:
            rest.append(stroke(points, weight, darkness, filler(points)))
    for points in shade(ink, lines, features, eyes):
        # Pupils, brows and lips are filled in as they are drawn.
        if share(features, points) > 0.5 and share(ink, points) > 0.5:
            face.append(stroke(points, 1, _SHADING_DARKNESS, "features"))
        else:
            rest.append(stroke(points, 1, _SHADING_DARKNESS, filler(points)))

    outline.sort(key=lambda made: -length(made.points))
    face.sort(key=lambda made: _place_in_face(made.points.mean(axis=0), face_poses))
    hair, shading = (for_short_travel([made for made in rest if made.phase == phase]) for phase in PHASES[2:])
    return Strokes(sketch.shape[1], sketch.shape[0], outline + face + hair + shading)


def _ink(sketch: Pixels, poses: Sequence[Pose]) -> tuple[Plane, Matrix]:
    """From 0 for paper to 1, at the tracer's scale and with its margin; and the way there from the sketch."""
    grey = cv2.cvtColor(sketch, cv2.COLOR_BGR2GRAY)
    left, top, width, height = cv2.boundingRect(cv2.compare(grey, 240, cv2.CMP_LT))
    grey = grey[top : top + max(height, 1), left : left + max(width, 1)]
    scale = min(
        _EYE_DISTANCE_PX / min(pose.size for pose in poses) if poses else 2,
        (_MOST_PIXELS / grey.size) ** 0.5,
        _LONGEST_SIDE_PX / max(sketch.shape),  # on A4, no finer than a 0.25 mm pen
    )
    size = [max(1, round(side * scale)) for side in grey.shape[::-1]]
    sized = cv2.resize(grey, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    resizing = zoom(size[0] / grey.shape[1], size[1] / grey.shape[0])
    to_ink = shifted(chain(shifted(np.eye(2, 3), left, top), resizing), -2 * MARGIN_PX, -2 * MARGIN_PX)
    return np.pad((255 - sized) * np.float32(1 / 255), 2 * MARGIN_PX), to_ink


def _zone(
    shape: tuple[int, ...], poses: Sequence[Pose], to_ink: Matrix, below: float, radii: tuple[float, float]
) -> Plane:
    zone = np.zeros(shape, np.float32)
    turn = np.linspace(0, 2 * np.pi, 32)
    ellipse = np.column_stack([np.cos(turn), np.sin(turn)]) * radii + (0, below)
    for pose in poses:
        from_face = chain(cv2.invertAffineTransform(pose.to_canvas((0, 0), 1)), to_ink)
        cv2.fillConvexPoly(zone, transform(ellipse, from_face).astype(np.int32), 1)
    return blur(zone, 6)


def _masses(ink: Plane) -> Plane:
    """1 well inside a broad dark area, where small marks are texture; 0 at its edge and outside."""
    return blur(cv2.erode((blur(ink, 3) > 0.22).astype(np.float32), np.ones((15, 15), np.uint8)), 1.5)


def _place_in_face(point: Points, poses: Sequence[Pose]) -> tuple[float, int, bool, float]:
    """Sorts face by face: one eye, the other, the nose, then the mouth."""
    pose = min(poses, key=lambda pose: np.hypot(point[0] - pose.x, point[1] - pose.y) / pose.size)
    across, down = transform(point, pose.to_canvas((0, 0), 1))
    band = int(down > 0.3) + int(down > 0.8)
    return pose.x, band, band == 0 and across > 0, down


def _smoothed(points: Points, passes: int) -> Points:
    """Without the pixel grid's wobble, and without points that add nothing. The ends stay put."""
    points = points.copy()
    for _ in range(passes):
        points[1:-1] = (points[:-2] + points[2:]) * 0.25 + points[1:-1] * 0.5
    kept = cv2.approxPolyDP(points, 0.12, closed=False)[:, 0]
    return kept if len(kept) > 1 else points

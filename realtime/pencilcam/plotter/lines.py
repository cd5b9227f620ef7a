"""The middle of every line that a sketch has."""

from collections.abc import Iterator

import cv2
import numpy as np

from pencilcam.core.geometry import Points
from pencilcam.plotter.flow import STEP_PX, Pen, Plane, along, blur, sample, slopes

_LINE_SIGMA_PX = 1.9
# A line's strength is about how much darker it is than its sides. A strong one is followed as it fades.
_TO_START, _TO_GO_ON = 0.11, 0.05
# Strength times length in pixels: a short mark must be dark to earn a stroke.
_LEAST_WORTH = 5.0
_USUAL_BOLDEST = 0.33
_CLEARANCE_PX = 4


def find_lines(ink: Plane, masses: Plane, features: Plane) -> Iterator[Points]:
    """Strongest first. The masks say where a line counts for less, and for more."""
    dx, dy = slopes(blur(ink, _LINE_SIGMA_PX))
    (dxx, dxy), dyy = slopes(dx), cv2.Sobel(dy, -1, 0, 1, scale=1 / 8)
    cosine, sine = dxx - dyy, 2 * dxy
    ridge = np.maximum(cv2.magnitude(cosine, sine) - dxx - dyy, 0) * np.float32(7.8)
    x, y = along(blur(cosine * ridge, 2.6), blur(sine * ridge, 2.6))
    ridge_dx, ridge_dy = slopes(ridge)
    pull = ((ridge_dy * x - ridge_dx * y) * 3 / (ridge + 0.02)).clip(-1.2, 1.2)

    # A pen draws every line black, so a bold style's half-tones are left out.
    on_faces = ridge[features > 0.9]
    boldness = np.clip(np.quantile(on_faces, 0.98) / _USUAL_BOLDEST, 0.85, 1.6) if on_faces.size else 1
    strength = ridge * (1 - 0.8 * masses) / np.float32(boldness)
    pen = Pen((x, y), strength > _TO_GO_ON, pull)
    rows, columns = np.nonzero((strength > _TO_START) & (strength >= cv2.dilate(strength, None) * 0.97))
    order = np.argsort(-strength[rows, columns], kind="stable")
    for column, row in zip(columns[order].tolist(), rows[order].tolist(), strict=True):
        if pen.is_free(column, row):
            points = pen.stroke(column, row, bridge=2)
            worth = sample(strength, points).sum() * STEP_PX * (1 + 0.5 * features[row, column])
            if len(points) > 2 and worth > _LEAST_WORTH:
                pen.mark(points, _CLEARANCE_PX)
                yield points

"""Tone as strokes. A pen has one tone, so they lie closer where the sketch is darker."""

from collections import deque
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from pencilcam.core.geometry import Points
from pencilcam.plotter.flow import PEN_PX, Pen, Plane, along, blur, sample, slopes

# Lighter than this is left as paper. On a face, sparse strokes would read as wrinkles or stubble.
_LIGHTEST, _LIGHTEST_ON_FACES = 0.17, 0.3
_SEED_GRID_PX = 2


def shade(ink: Plane, lines: Sequence[Points], features: Plane, eyes: Plane) -> Iterator[Points]:
    """Evenly spaced streamlines: each stroke sows the next beside it, so masses fill from side to side."""
    tone = _tone(ink, features, eyes)
    allowed = tone > _LIGHTEST + (_LIGHTEST_ON_FACES - _LIGHTEST) * features
    spacing = PEN_PX / (tone * 1.1).clip(_LIGHTEST, 1)
    x, y = _grain(ink, features)
    pen = Pen((x, y), allowed)
    for line in lines:
        pen.mark(line, min(sample(spacing, line).min(), 4) - 0.5)

    grid = np.s_[::_SEED_GRID_PX, ::_SEED_GRID_PX]
    rows, columns = np.nonzero(allowed[grid])
    starts = np.column_stack([columns, rows])[np.argsort(-tone[grid][rows, columns], kind="stable")]
    seeds = deque((starts * _SEED_GRID_PX).tolist())
    while seeds:
        if not pen.is_free(*(seed := seeds.popleft())):
            continue
        points = pen.stroke(seed[0], seed[1], bridge=1)
        gaps = sample(spacing, points)
        gap = float(gaps.mean())
        if len(points) < (3 if features[int(seed[1]), int(seed[0])] > 0.5 else 3 + gap):
            pen.taken[int(seed[1] + 0.5), int(seed[0] + 0.5)] = 1
            continue
        pen.mark(points, gap - 0.5)
        sown = points[1::4]
        sideways = np.column_stack([-sample(y, sown), sample(x, sown)]) * gaps[1::4, None]
        seeds.extendleft(np.vstack([sown + sideways, sown - sideways]).tolist())
        yield points


def _tone(ink: Plane, features: Plane, eyes: Plane) -> Plane:
    """The sketch without its thin lines, which have strokes already."""
    soft = blur(ink, 1.4)
    broad = blur(cv2.morphologyEx(blur(ink, 2), cv2.MORPH_OPEN, np.ones((9, 9), np.uint8)), 1.5)
    # A face with empty pupils is nobody's, so they are filled in however pale the style.
    darkest = np.quantile(soft[eyes > 0.9], 0.98) if (eyes > 0.9).any() else 1
    soft = soft * (1 + eyes * np.float32(np.clip(0.85 / (darkest + 0.01), 1, 1.6) - 1))
    solid = soft * (soft > 0.58)
    return np.maximum(solid, broad + (np.minimum(broad, soft) - broad) * features)


def _grain(ink: Plane, features: Plane) -> tuple[Plane, Plane]:
    """Along the nearest lines and edges; where there are none, a right-handed slant."""
    dx, dy = slopes(blur(ink, 2.3))
    cosine, sine = (
        blur(plane, 3.5) * (0.1 + features) + blur(plane, 10) + blur(plane, 30)
        for plane in (dy * dy - dx * dx, -2 * dx * dy)
    )
    return along(cosine, sine - np.float32(1e-5))

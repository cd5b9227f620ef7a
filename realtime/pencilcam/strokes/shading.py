"""Tone as strokes. A pen has one tone, so they lie closer where the sketch is darker."""

from collections import deque
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from pencilcam.strokes.flow import PEN_PX, Pen, Plane, along, blur, sample, slopes
from pencilcam.vision.pose import Points

# Lighter than this is left as paper. On a face, sparse strokes would read as wrinkles or stubble.
_LIGHTEST, _LIGHTEST_ON_FACES = 0.17, 0.36
_SEED_GRID_PX = 2


def shade(ink: Plane, lines: Sequence[Points], features: Plane) -> Iterator[Points]:
    """Evenly spaced streamlines: each stroke sows the next beside it, so masses fill from side to side."""
    tone = _tone(ink, features)
    allowed = tone > _LIGHTEST + (_LIGHTEST_ON_FACES - _LIGHTEST) * features
    spacing = PEN_PX / (tone * 1.1).clip(_LIGHTEST, 1)
    x, y = _grain(ink, features)
    pen = Pen((x, y), allowed)
    for line in lines:
        pen.mark(line, np.median(sample(spacing, line)).clip(0, 4) - 0.5)

    grid = np.s_[::_SEED_GRID_PX, ::_SEED_GRID_PX]
    rows, columns = np.nonzero(allowed[grid])
    starts = np.column_stack([columns, rows])[np.argsort(-tone[grid][rows, columns], kind="stable")]
    seeds = deque((starts * _SEED_GRID_PX).tolist())
    while seeds:
        if not pen.is_free(*(seed := seeds.popleft())):
            continue
        points = pen.stroke(*seed, bridge=1)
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


def _tone(ink: Plane, features: Plane) -> Plane:
    """The sketch without its thin lines, which have strokes already."""
    soft = blur(ink, 1.1)
    broad = blur(cv2.morphologyEx(blur(ink, 2), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8)), 1.5)
    solid = np.where(soft > 0.55, soft, 0)
    return np.maximum(solid, broad + (np.minimum(broad, soft) - broad) * features)


def _grain(ink: Plane, features: Plane) -> tuple[Plane, Plane]:
    """Along the nearest lines and edges; where there are none, a right-handed slant."""
    dx, dy = slopes(blur(ink, 1.8))
    cosine, sine = (
        blur(plane, 2.5) * (0.1 + 2 * features) + blur(plane, 8) + blur(plane, 24)
        for plane in (dy * dy - dx * dx, -2 * dx * dy)
    )
    return along(cosine, sine - np.float32(1e-5))

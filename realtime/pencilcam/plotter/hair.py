"""Hair, brows and beards, as strokes along their direction that lie closer where the tone is darker."""

import itertools
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from pencilcam.core.geometry import Points
from pencilcam.plotter.filters import Mask, blur, sample, smoothed, unit_vectors
from pencilcam.plotter.model import Stroke
from pencilcam.plotter.planes import ScaledPlanes
from pencilcam.plotter.regions import Regions
from pencilcam.plotter.streamlines import STEP_PX, Follower, mark
from pencilcam.plotter.travel import for_short_travel

_SEED_GRID_PX = 2
_LIGHTEST_TONE = 0.16
# The share of the paper that the pen covers: for each unit of tone, and at the least and most.
_COVERAGE, _COVERAGE_RANGE = 0.85, (0.05, 0.75)


class Hair:
    def __init__(self, planes: ScaledPlanes, regions: Regions, blocked: Mask) -> None:
        self._planes, self._features = planes, regions.features
        self._area = (regions.hair > 0.5) & (planes.tone > _LIGHTEST_TONE) & ~blocked
        self._direction = unit_vectors(
            *(
                blur(p, 1.5 * planes.unit) + 0.3 * blur(p, 12 * planes.unit)
                for p in (planes.cosine, planes.sine)
            )
        )

    def strokes(self, density: float) -> list[Stroke]:
        """Below a `density` of 1 they are further apart. Neighbours are joined, as a lift takes long."""
        chains: list[list[Stroke]] = []
        for stroke in for_short_travel(list(self._streamlines(density))):
            if chains and self._can_join(chains[-1][-1], stroke):
                chains[-1].append(stroke)
            else:
                chains.append([stroke])
        return [replace(chain[0], points=_zigzag([stroke.points for stroke in chain])) for chain in chains]

    def _streamlines(self, density: float) -> Iterator[Stroke]:
        """Evenly spaced: each seeds the next beside it, starting from the darkest place."""
        pen, (x, y) = self._planes.pen, self._direction
        # Brows thin out least.
        coverage = self._planes.tone * _COVERAGE * density ** (1 - 0.6 * self._features)
        spacing = pen / coverage.clip(*_COVERAGE_RANGE)
        follower = Follower((x, y), self._area)
        too_near = np.zeros_like(follower.taken)  # to start a stroke, though one may run there
        grid = np.s_[::_SEED_GRID_PX, ::_SEED_GRID_PX]
        rows, columns = np.nonzero(self._area[grid])
        starts = np.column_stack([columns, rows])[np.argsort(spacing[grid][rows, columns], kind="stable")]
        seeds = deque((starts * _SEED_GRID_PX).tolist())
        while seeds:
            column, row = seeds.popleft()
            if not follower.is_free(column, row) or too_near[int(row + 0.5), int(column + 0.5)]:
                continue
            points = follower.follow(column, row, bridge=1)
            gaps = sample(spacing, points)
            gap, on_features = float(gaps.mean()), sample(self._features, points).mean() > 0.5
            if len(points) * STEP_PX < 5 * pen + (gap if on_features else 2 * gap):
                mark(too_near, np.vstack([points, points[-1:]]), 2)
                continue
            mark(follower.taken, points, gap * 1.1)
            mark(too_near, points, gap * 1.6 - 1)
            every = points[1::4]
            sideways = np.column_stack([-sample(y, every), sample(x, every)]) * gaps[1::4, None]
            seeds.extendleft(np.vstack([every + sideways, every - sideways]).tolist())
            yield Stroke(smoothed(points, 6), gap, "features" if on_features else "hair")

    def _can_join(self, first: Stroke, second: Stroke) -> bool:
        end, start = first.points[-1], second.points[0]
        if first.phase != second.phase or np.hypot(*(start - end)) > 2.5 * max(first.width, second.width):
            return False
        return bool(sample(self._area, np.linspace(end, start, 7)).mean() > 0.7)


def _zigzag(lines: list[Points]) -> Points:
    """Each pair of ends is bent to meet half-way, as a hand turns without lifting."""
    bent = [line.copy() for line in lines]
    for first, second in itertools.pairwise(bent):
        half = (second[0] - first[-1]) / 2
        for line, shift in ((first[::-1], half), (second, -half)):
            count = min(len(line) - 1, round(float(np.hypot(*half)) * 5) + 2)
            line[:count] += np.linspace(1, 0, count, endpoint=False)[:, None] ** 2 * shift
    return np.vstack(bent)

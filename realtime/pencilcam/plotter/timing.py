"""How long a plot takes, and what is kept when time is short."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from pencilcam.plotter.model import Stroke, length
from pencilcam.plotter.travel import for_short_travel, numbered_route

# A small desktop plotter. The lift is for raising the pen and lowering it again.
DRAWING_MM_PER_S, TRAVEL_MM_PER_S, LIFT_S = 40, 120, 0.3
# Of a time limit, while shading needs the rest.
_LINES_SHARE = 0.4
_LOWEST_DENSITY, _DENSITY_STEPS = 0.12, 5


def seconds_for(route: Sequence[Stroke], mm_per_pixel: float) -> float:
    """From the start of the first stroke to the end of the last."""
    down = sum(length(stroke.points) for stroke in route)
    up = sum(float(np.hypot(*(b.points[0] - a.points[-1]))) for a, b in pairwise(route))
    return (down / DRAWING_MM_PER_S + up / TRAVEL_MM_PER_S) * mm_per_pixel + len(route) * LIFT_S


def choose_strokes(
    lines: list[Stroke], shade: Callable[[float], list[Stroke]], seconds: float, mm_per_pixel: float
) -> list[Stroke]:
    """A route within `seconds`. `lines` come most important first, and `shade` takes a density."""
    shading = shade(1)
    if seconds_for(route := for_short_travel(lines + shading), mm_per_pixel) <= seconds:
        return route
    share = max(seconds * _LINES_SHARE, seconds - seconds_for(shading, mm_per_pixel))
    first = _within(lines, share, mm_per_pixel)
    left = seconds - seconds_for(first, mm_per_pixel)
    # Shading is thinned evenly, since leaving strokes out would make holes in it.
    low, high, shading = _LOWEST_DENSITY, 1.0, shade(_LOWEST_DENSITY)
    for _ in range(_DENSITY_STEPS):
        tried = shade(density := (low * high) ** 0.5)
        if seconds_for(tried, mm_per_pixel) <= left:
            low, shading = density, tried
        else:
            high = density
    ranked = lines[: len(first)] + shading + lines[len(first) :]
    return _within(ranked, seconds, mm_per_pixel)


def _within(ranked: list[Stroke], seconds: float, mm_per_pixel: float) -> list[Stroke]:
    """A route through as many of the first strokes as there is time for."""
    own_seconds = np.cumsum([seconds_for([stroke], mm_per_pixel) for stroke in ranked])
    numbered = numbered_route(ranked[: np.searchsorted(own_seconds, seconds, side="right")])

    def first(count: int) -> list[Stroke]:
        return [stroke for number, stroke in numbered if number < count]

    # Leaving a stroke out of a route never makes it longer.
    counts = range(1, len(numbered) + 1)
    return first(bisect_right(counts, seconds, key=lambda count: seconds_for(first(count), mm_per_pixel)))

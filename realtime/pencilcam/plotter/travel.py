"""Ordering strokes so that a plotter spends little time with its pen up."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from pencilcam.plotter.model import Stroke

# How far ahead a better route is looked for, which bounds the time on a crowded page.
_LOOK_AHEAD, _PASSES = 1000, 2


def for_short_travel(strokes: Sequence[Stroke]) -> list[Stroke]:
    """The same strokes in another order, some of them drawn backwards."""
    return [stroke for _, stroke in numbered_route(strokes)]


def numbered_route(strokes: Sequence[Stroke]) -> list[tuple[int, Stroke]]:
    """`for_short_travel`, with each stroke's index in `strokes`."""
    ends = _ends(strokes).ravel()
    route = _nearest_first(ends)
    for _ in range(_PASSES):
        _untangle(route, ends)
    return [
        (end // 2, replace(strokes[end // 2], points=strokes[end // 2].points[:: -1 if end % 2 else 1]))
        for end in route.tolist()
    ]


def _ends(strokes: Sequence[Stroke]) -> NDArray[np.complex64]:
    """N x 2: where each starts and stops, as x + iy."""
    corners = np.array([(stroke.points[0], stroke.points[-1]) for stroke in strokes], np.float32)
    return corners.view(np.complex64).reshape(-1, 2)


def _nearest_first(ends: NDArray[np.complex64]) -> NDArray[np.intp]:
    """The end at which each stroke is entered. Stroke n has ends 2n and 2n + 1, so `end ^ 1` is the other."""
    route, waiting, here = np.empty(len(ends) // 2, np.intp), ends.copy(), np.complex64(0)
    for place in range(len(route)):
        end = route[place] = np.abs(waiting - here).argmin()
        here, waiting[[end, end ^ 1]] = ends[end ^ 1], np.inf
    return route


def _untangle(route: NDArray[np.intp], ends: NDArray[np.complex64]) -> None:
    """One pass of 2-opt, in place: draw a run of strokes backwards wherever that shortens the route."""
    starts, stops = ends[route], ends[route ^ 1]
    for first in range(1, len(route) - 1):
        lasts, nexts = stops[first:-1][:_LOOK_AHEAD], starts[first + 1 :][:_LOOK_AHEAD]
        before, start = stops[first - 1], starts[first]
        changes = np.abs(lasts - before) + np.abs(nexts - start) - np.abs(nexts - lasts)
        if changes[best := changes.argmin()] < abs(start - before) - 1e-3:
            run = np.s_[first : first + best + 1]
            route[run] = route[run][::-1] ^ 1
            starts[run], stops[run] = ends[route[run]], ends[route[run] ^ 1]

"""Holding a drawing still where the picture is still, and only there."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.motion import change_of
from pencilcam_engines.backends.base import Planes
from pencilcam_engines.canvas import Pixels

SETTLE_S = 0.45
# In grey levels, after smoothing: a change is motion once it stands this far clear of the noise.
NOISE_MARGIN, SMALLEST_MOTION, MOST_NOISE = 2.6, 1.0, 3.0
_SPREAD = np.ones((5, 5), np.uint8)


class TemporalFilter:
    """Averages planes over time, and drops the past at once wherever their source has changed."""

    def __init__(self) -> None:
        self._source: NDArray[np.float32] | None = None
        self._planes: dict[str, Pixels] = {}
        self._shares: dict[tuple[int, ...], tuple[NDArray, NDArray]] = {}
        # At half the source's size: the share of each pixel that comes from the latest frame.
        self.motion = np.ones((1, 1), np.float32)
        self._then = 0.0

    def watch(self, grey: Pixels, now: float, within: NDArray[np.float32] | None = None) -> None:
        """Look at this frame's source, before steadying what was made from it.

        If only part was made anew, `within` masks that part, at half the source's size.
        """
        source = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA).astype(np.float32)
        if self._source is None:
            self._source = source
        else:
            difference = source - self._source
            change = change_of(difference)
            threshold = (
                min(NOISE_MARGIN * float(np.median(change[::5, ::5])), MOST_NOISE) + SMALLEST_MOTION / 2
            )
            moved = cv2.blur(cv2.dilate(change / threshold - 1, _SPREAD).clip(0, 1), (3, 3))
            self.motion = np.maximum(moved, np.float32(1 - math.exp((self._then - now) / SETTLE_S)))
            if within is not None:
                self.motion *= within
            self._source += difference * self.motion
        self._shares.clear()
        self._then = now

    def steady(self, name: str, plane: Pixels) -> Pixels:
        """`plane` covers the same view as the source, at any size and with any number of channels.

        It is averaged in bytes, so where nothing moves, a difference of a few levels rounds away altogether.
        """
        if name in self._planes:
            if plane.shape[:2] not in self._shares:
                fresh = cv2.resize(self.motion, plane.shape[1::-1])
                self._shares[plane.shape[:2]] = fresh, 1 - fresh
            plane = cv2.blendLinear(plane, self._planes[name], *self._shares[plane.shape[:2]])
        self._planes[name] = plane
        return plane

    def steady_planes(self, planes: Planes) -> Planes:
        return Planes(**{name: self.steady(name, plane) for name, plane in planes.named().items()})

    def steady_source(self) -> Pixels:
        """The source itself, steadied, at half size."""
        return cv2.convertScaleAbs(self._source)

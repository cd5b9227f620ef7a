"""Noticing that a stream has cut to another scene."""

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.canvas import Pixels

THUMBNAIL_SIDE = 16  # so coarse that ordinary movement hardly shows
# Mismatch is the variance of two thumbnails' difference over the sum of their variances: 0 for the same
# picture, about 1 for unrelated ones.
CUT_MISMATCH = 0.3
# A hand-held camera mismatches in frame after frame, so a cut must be this many times the last mismatch.
CUT_SUDDENNESS = 4
NOISE_VARIANCE = 25  # keeps the noise from a covered lens from counting


class CutDetector:
    def __init__(self) -> None:
        self._last: NDArray[np.float32] | None = None
        self._recent_mismatch = 0.0

    def is_cut(self, frame: Pixels) -> bool:
        """Whether `frame` is unrelated to the one that it was last given."""
        samples = cv2.resize(frame, (THUMBNAIL_SIDE * 4,) * 2)
        small = cv2.resize(samples, (THUMBNAIL_SIDE,) * 2, interpolation=cv2.INTER_AREA).astype(np.float32)
        small -= small.mean(axis=(0, 1))
        last, self._last = self._last, small
        if last is None:
            return False
        mismatch = float((small - last).var() / (small.var() + last.var() + NOISE_VARIANCE))
        cut = mismatch > max(CUT_MISMATCH, CUT_SUDDENNESS * self._recent_mismatch)
        # It fades rather than resets, because some cameras repeat frames.
        self._recent_mismatch = max(mismatch, self._recent_mismatch / 2)
        return cut

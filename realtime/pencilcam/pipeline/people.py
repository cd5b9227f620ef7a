"""Which pixels of a view are people."""

import cv2

from pencilcam.core.masks import ramp
from pencilcam.pipeline.models import Models
from pencilcam.pipeline.temporal import TemporalFilter
from pencilcam.pipeline.view import View
from pencilcam.vision.live_matte import LiveMatte
from pencilcam.vision.matte import Matte
from pencilcam.vision.still_matte import still_matte
from pencilcam_engines.canvas import Pixels

EDGE_SOFTNESS = 80  # of 255


class People:
    def __init__(self, models: Models, still: bool) -> None:
        self._models, self._still = models, still
        self._live: LiveMatte | None = None

    def update(
        self, view: View, colour: Pixels, grey: Pixels, over_time: TemporalFilter, now: float
    ) -> Matte:
        """`colour` and `grey` are the view made small, which `over_time` has watched.

        `possible` is half their size.
        """
        models, half = self._models, cv2.resize(grey, (grey.shape[1] // 2, len(grey) // 2))
        if self._still:
            matte = still_matte(models.segmenter, models.bodies, view.image, list(view.poses.values()))
            possible = cv2.max(matte.possible, matte.alpha)
            return Matte(matte.alpha, cv2.resize(possible, half.shape[::-1], interpolation=cv2.INTER_AREA))
        self._live = self._live or LiveMatte(models.segmenter, models.bodies)
        matte = self._live.update(view.image, colour, half, view.poses, now)
        # Sharpened again once it is enlarged, so that the edge is crisp but has no steps.
        alpha = cv2.resize(over_time.steady("people", matte.alpha), grey.shape[::-1])
        return Matte(ramp(alpha, 128 - EDGE_SOFTNESS, 128 + EDGE_SOFTNESS), matte.possible)

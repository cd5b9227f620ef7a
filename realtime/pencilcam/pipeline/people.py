"""Which pixels of a view are people."""

from functools import reduce

import cv2

from pencilcam.core.geometry import resizing
from pencilcam.core.masks import ramp, widen
from pencilcam.pipeline.heads import Head
from pencilcam.pipeline.models import Models
from pencilcam.pipeline.temporal import TemporalFilter
from pencilcam.pipeline.view import View
from pencilcam.vision.people import PeopleMask
from pencilcam_engines.canvas import Pixels


class People:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._mask: PeopleMask | None = None

    def update(
        self, view: View, colour: Pixels, grey: Pixels, over_time: TemporalFilter, now: float
    ) -> Pixels:
        """Confidence, 0..255, at half the size of `colour` and `grey`, which are the view made small."""
        self._mask = self._mask or PeopleMask(self._models.segmenter)
        return over_time.steady("people", self._mask.update(view.image, colour, grey, view.poses, now))


def cut_out(confidence: Pixels, heads: list[Head], view_shape: tuple[int, ...]) -> Pixels:
    """The mask that is drawn, the size of `confidence`."""
    # An unconfirmed head adds nothing, so its last drawing shows only while someone is still there.
    to_mask = resizing(view_shape, confidence.shape)
    on_heads = (head.own_on(to_mask, confidence.shape) for head in heads if head.confirmed)
    people = reduce(cv2.max, on_heads, confidence)
    # Doubtful patches are the room, unless they lie beside something certain.
    people = cv2.min(people, cv2.blur(widen(ramp(people, 190, 235), 4), (3, 3)))
    # The outline is drawn on the edge of a person, half of it outside their mask.
    return ramp(cv2.blur(widen(people, 1), (3, 3)), 70, 180)

"""The person matte: what stills and streams have in common.

The segmenter is exact only on someone who fills its input. So it is run on the whole picture and on
close-ups of each person, and its estimates are averaged, the closest counting most. The mean is then refined
against the picture's own edges.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Box, Pose, Window, box_of, resizing, transform, window_of
from pencilcam.core.masks import ramp, widen
from pencilcam.vision.segmenter import SIDE, SURE, Segmenter
from pencilcam_engines.canvas import Pixels

Shares = NDArray[np.float32]  # 0..1
# A close-up, in eye distances: its width, and how far it reaches above and below the eyes.
Framing = tuple[float, float, float]

HEAD, UPPER_BODY, WHOLE_BODY = (5, 3, 3), (8, 3.5, 6), (14, 4, 24)
BODY_MARGIN = 0.2  # of a body's longer side, on every side of its close-up
NEAR_SHARE = 0.45  # see `is_near`
# An estimate counts as its area to the power of minus this.
CLOSENESS = 1.5
# The segmenter cannot judge what its input's edge cuts off, so this share of a close-up's side fades out.
FADE = 0.3
# The segmenter's masks are a little too large, so a person ends at more than one half.
EDGE_CONFIDENCE = 0.63
SOFTNESS = 0.28  # confidence this far either side of the edge is partly transparent
FLAT_VARIANCE = 40  # in grey levels squared: below it the guided filter sees no edge
# Round the head and before the chest, a doubtful patch is more often a hat or something held than the room.
WORN, HELD = (6, 3.5, 0.5), (4.5, -2.4, 6)
PATCH_CONFIDENCE, PATCH_EYE_DISTANCES = 0.3, 0.15
OVERALL_ROUGHNESS = 0.005  # of the edge of the whole picture's estimate, as a share of the longer side
# Beside a known face, a separate blob is taken for furniture unless it is this share of the picture.
STRANGER_SHARE = 0.04


@dataclass(frozen=True)
class Matte:
    alpha: Pixels  # each pixel's share of a person
    # The highest confidence of any estimate, for when nobody may be missed. It may be of another size.
    possible: Pixels


@dataclass(frozen=True)
class Estimate:
    window: Window  # of the matte
    confidence: Pixels
    weight: Shares

    @cached_property
    def weighted(self) -> Shares:
        return self.confidence * self.weight

    @cached_property
    def middle(self) -> NDArray[np.bool_]:
        """Where it counts for most."""
        return self.weight >= self.weight.max() / 2


def close_up(pose: Pose, framing: Framing) -> Box:
    """It is level, because a body stays upright however its head rolls."""
    width, above, below = (length * pose.size for length in framing)
    return round(pose.x - width / 2), round(pose.y - above), round(width), round(above + below)


def body_close_up(box: Box) -> Box:
    left, top, width, height = box
    margin = round(BODY_MARGIN * max(width, height))
    return left - margin, top - margin, width + 2 * margin, height + 2 * margin


def whole(shape: tuple[int, ...]) -> Window:
    return np.s_[0 : shape[0], 0 : shape[1]]


def is_near(box: Box, shape: tuple[int, ...]) -> bool:
    """Whether a close-up is so much of the picture that it would show no more than the whole does."""
    left, top, width, height = box
    across, down = min(left + width, shape[1]) - max(left, 0), min(top + height, shape[0]) - max(top, 0)
    return max(across, 0) * down > NEAR_SHARE * shape[0] * shape[1]


def estimate(
    segmenter: Segmenter,
    image: Pixels,
    window: Window,
    shape: tuple[int, ...],
    wide: bool = False,
    mirrored: bool = False,
) -> Estimate:
    """For one `window` of a matte of `shape`, which covers the BGR `image`."""
    *_, width, height = box = box_of(window)
    part = window_of(box, resizing(shape, image.shape), image.shape)
    crop, step = image[part], -1 if mirrored else 1
    # Shrunk by halves first, or fine patterns would alias.
    while min(crop.shape[:2]) >= 2 * SIDE:
        crop = cv2.resize(crop[: len(crop) // 2 * 2, : crop.shape[1] // 2 * 2], None, fx=0.5, fy=0.5)
    confidence = segmenter.person(crop[:, ::step], (height, width), wide)[:, ::step]
    down, across = (
        _fade(span.stop - span.start, span.start > 0, span.stop < end)
        for span, end in zip(window, shape, strict=False)
    )
    return Estimate(
        window, confidence, np.outer(down * (shape[0] * shape[1] / (width * height)) ** CLOSENESS, across)
    )


def combine(estimates: Iterable[Estimate], shape: tuple[int, ...]) -> tuple[Shares, Pixels]:
    """Their weighted mean, and their maximum. Between them they must cover `shape`."""
    total, weight = np.zeros((2, *shape), np.float32)
    highest = np.zeros(shape, np.uint8)
    for each in estimates:
        total[each.window] += each.weighted
        weight[each.window] += each.weight
        np.maximum(highest[each.window], each.confidence, out=highest[each.window])
    return total / (weight * 255), highest


def correct(confidence: Shares, overall: Pixels, poses: list[Pose], known: NDArray[np.bool_]) -> None:
    """Correct the mean `confidence`, in place, by what else is known.

    All is at its size: `overall` is the estimate of the whole picture, and `known` masks faceless people.
    """
    inside, known = cv2.erode(overall, _square(OVERALL_ROUGHNESS * max(overall.shape))), known.copy()
    sure = inside > SURE
    for pose in poses:
        # The whole picture is a near person's close-up. That of someone behind them must not overrule it.
        box = close_up(pose, UPPER_BODY)
        if is_near(box, confidence.shape) and (window := window_of(box, np.eye(2, 3), confidence.shape)):
            np.maximum(confidence[window], inside[window] * np.float32(1 / 255), out=confidence[window])
            known[window] |= sure[window]
        _add_belongings(confidence, pose)
        to_picture = cv2.invertAffineTransform(pose.to_canvas((0, 0), 1))
        face = np.rint(transform(_FACE, to_picture)).astype(np.int32)
        cv2.fillConvexPoly(confidence, face, 1)
        cv2.fillConvexPoly(known.view(np.uint8), face, 1)
    _remove_strays(confidence, known, sure, STRANGER_SHARE * confidence.size if poses else 0)


def _add_belongings(confidence: Shares, pose: Pose) -> None:
    for framing in (WORN, HELD):
        if window := window_of(close_up(pose, framing), np.eye(2, 3), confidence.shape):
            # Eroding leaves the patches, and not the doubt that runs along every outline.
            patches = cv2.erode(confidence[window], _square(PATCH_EYE_DISTANCES * pose.size))
            patches *= EDGE_CONFIDENCE / PATCH_CONFIDENCE
            np.maximum(confidence[window], np.minimum(patches, 1), out=confidence[window])


def _remove_strays(
    confidence: Shares, known: NDArray[np.bool_], sure: NDArray[np.bool_], least_sure: float
) -> None:
    """Keep the blobs that touch someone `known`, or that have more than `least_sure` pixels of `sure`."""
    solid = (confidence > EDGE_CONFIDENCE).view(np.uint8)
    count, blobs = cv2.connectedComponents(solid)
    kept = np.bincount(blobs[known], minlength=count) > 0
    if not kept[1:].all():
        kept |= np.bincount(blobs[sure], minlength=count) > least_sure
        solid = solid & kept.take(blobs)
    # Doubt that is not the edge of a kept blob would be drawn as a smudge.
    confidence *= widen(solid, 2)


def _square(reach: float) -> Pixels:
    return np.ones((2 * math.ceil(reach) + 1,) * 2, np.uint8)


def refined(confidence: Shares, picture: Pixels, radius: int, rounds: int) -> Pixels:
    """Alpha. Each round of the guided filter (He et al., 2010) moves its edge nearer to the picture's."""
    alpha = cv2.convertScaleAbs(confidence, alpha=255)
    left, top, width, height = cv2.boundingRect(widen(alpha, radius))
    if width:
        part = np.s_[top : top + height, left : left + width]
        guided = cv2.ximgproc.createGuidedFilter(picture[part], radius, FLAT_VARIANCE)
        alpha[part] = _sharpened(alpha[part], EDGE_CONFIDENCE)
        for _ in range(rounds):
            alpha[part] = _sharpened(guided.filter(alpha[part]), 0.5)
    return alpha


def _sharpened(alpha: Pixels, edge: float) -> Pixels:
    return ramp(alpha, 255 * (edge - SOFTNESS), 255 * (edge + SOFTNESS))


@lru_cache(maxsize=256)
def _fade(length: int, at_start: bool, at_end: bool) -> Shares:
    along = (np.arange(length, dtype=np.float32) + 0.5) / length
    from_edge = np.minimum(along if at_start else np.ones_like(along), 1 - along if at_end else 1)
    return np.minimum(from_edge / FADE, 1) ** 2


# From brows to mouth, in eye distances: narrow enough to lie inside a profile too.
_FACE = cv2.ellipse2Poly((0, 40), (60, 95), 0, 0, 360, 20) / 100

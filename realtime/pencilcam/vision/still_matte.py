"""The person matte of a still, which can afford many estimates and a careful edge."""

import math
from collections import Counter
from itertools import chain

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, moved, resizing, warp, window_of
from pencilcam.vision.bodies import BodyFinder, body_windows
from pencilcam.vision.matte import (
    HEAD,
    UPPER_BODY,
    WHOLE_BODY,
    Matte,
    Shares,
    body_close_up,
    close_up,
    combine,
    correct,
    estimate,
    refined,
    whole,
)
from pencilcam.vision.segmenter import Segmenter
from pencilcam_engines.canvas import Pixels

# The most pixels that close-ups are cut from, and that the matte has.
SOURCE_PIXELS, MATTE_PIXELS = 3.2e6, 0.8e6
# The two models make different mistakes, and so does one model on a mirror image: (wide, mirrored).
VARIANTS = ((False, False), (False, True), (True, False))
RADIUS_EYE_DISTANCES, ROUNDS = 0.08, 2  # of the guided filter
# Colour shifts the segmenter's log-odds by this share of its own, up to a limit.
COLOUR_WEIGHT, MOST_COLOUR_SHIFT = 0.5, 2
COLOUR_NOISE_VARIANCE = 100


def still_matte(segmenter: Segmenter, finder: BodyFinder, image: Pixels, poses: list[Pose]) -> Matte:
    """Of a BGR picture, any way up, with faces at `poses`."""
    turns = (
        Counter(round(pose.roll / (math.pi / 2)) % 4 for pose in poses).most_common(1)[0][0] if poses else 0
    )
    small = _shrunk(image, SOURCE_PIXELS)
    poses = [moved(pose, resizing(image.shape, small.shape)) for pose in poses]
    for _ in range(turns):
        poses = [moved(pose, np.array([[0, 1, 0], [-1, 0, small.shape[1] - 1]])) for pose in poses]
        small = cv2.rotate(small, cv2.ROTATE_90_COUNTERCLOCKWISE)
    matte = _upright_matte(segmenter, finder, small, poses)
    return Matte(np.rot90(matte.alpha, -turns).copy(), np.rot90(matte.possible, -turns).copy())


def _upright_matte(segmenter: Segmenter, finder: BodyFinder, image: Pixels, poses: list[Pose]) -> Matte:
    guide = _shrunk(image, MATTE_PIXELS)
    shape, to_matte = guide.shape[:2], resizing(image.shape, guide.shape)
    faceless = finder.find(image, body_windows(image.shape), poses)
    boxes = [close_up(pose, framing) for pose in poses for framing in (HEAD, UPPER_BODY, WHOLE_BODY)]
    boxes += [body_close_up(body.box) for body in faceless]
    windows = [
        window for box in boxes if (window := window_of(box, to_matte, shape)) and window != whole(shape)
    ]
    overall = [estimate(segmenter, image, whole(shape), shape, *variant) for variant in VARIANTS]
    closer = (
        estimate(segmenter, image, window, shape, *variant) for window in windows for variant in VARIANTS
    )
    confidence, possible = combine(chain(overall, closer), shape)

    known = np.zeros(shape, bool)
    for body in faceless:
        core = body.core(image.shape, shape)
        confidence[core], possible[core], known[core] = 1, 255, True
    poses = [moved(pose, to_matte) for pose in poses]
    correct(confidence, np.min([each.confidence for each in overall], axis=0), poses, known)
    radius = max(2, round(np.median([pose.size for pose in poses] or [0]) * RADIUS_EYE_DISTANCES))
    return Matte(refined(_weighed_by_colour(confidence, guide, radius), guide, radius, ROUNDS), possible)


def _weighed_by_colour(confidence: Shares, picture: Pixels, radius: int) -> Shares:
    """Shifted towards the person or the room, by whose nearby colours each pixel is more like."""
    size = (picture.shape[1] + 1) // 2, (picture.shape[0] + 1) // 2
    colours, small = cv2.resize(picture, size).astype(np.float32), cv2.resize(confidence, size)[..., None]

    def log_likelihood(belonging: Shares) -> Shares:
        """Under a Gaussian fitted to the nearby pixels that surely belong, or if none do, to any."""
        weight = (belonging > 0.9) + np.float32(1e-4)
        sums = [
            cv2.blur(cv2.blur(each, box), box) for each in (weight, colours * weight, colours**2 * weight)
        ]
        mean, square = (each / sums[0].reshape(weight.shape) for each in sums[1:])
        variance = np.maximum(square - mean**2, 0) + COLOUR_NOISE_VARIANCE
        return -((colours - mean) ** 2 / variance + np.log(variance)) @ np.full(3, 0.5, np.float32)

    box = (2 * radius + 1,) * 2
    shift = COLOUR_WEIGHT * (log_likelihood(small) - log_likelihood(1 - small))
    odds = cv2.resize(np.exp(shift.clip(-MOST_COLOUR_SHIFT, MOST_COLOUR_SHIFT)), confidence.shape[::-1])
    # Only near an outline: deep inside a person, it would open holes in patterned clothes.
    inside = cv2.erode(confidence, np.ones(box, np.uint8))
    return np.maximum(confidence * odds / (confidence * odds + 1 - confidence), inside)


def _shrunk(image: Pixels, most_pixels: float) -> Pixels:
    scale = min(1, math.sqrt(most_pixels / image.shape[0] / image.shape[1]))
    rows, columns = (max(1, round(side * scale)) for side in image.shape[:2])
    return warp(image, resizing(image.shape, (rows, columns)), (rows, columns))

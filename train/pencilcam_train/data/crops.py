"""Augmented training crops of heads and of scenes."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from pencilcam.vision.pose import cut, resizing, shifted, transform
from pencilcam_engines.canvas import (
    EYE_CENTRE,
    FACE,
    HAIR,
    LARGE_HEAD,
    SMALL_HEAD,
    Pixels,
    scene_level,
    skin_level,
)
from pencilcam_train.data.augment import blend, poor_camera, relight, wobble
from pencilcam_train.data.heads import Head
from pencilcam_train.data.tracing import Hand, trace_scene

SIDE, PORTRAIT_SHAPE = 128, (256, 208)
CLEAN_SHARE, CLEAN_SHARE_OF_PORTRAITS = 0.35, 0.6


@dataclass(frozen=True)
class Crop:
    grey: Pixels
    level: float
    parsing: Pixels
    ink: Pixels
    known: Pixels
    # A head's prior is at quarter size, and the crop lies in one window of its planes.
    prior_shape: tuple[int, ...] = ()
    window: tuple[slice, ...] = ()


def head_crop(head: Head, rooms: list[Pixels], random: Generator) -> Crop:
    """A piece of a head. Eyes and mouth decide a likeness, so they get more than their share."""
    spread = (22, 26) if random.random() < 0.35 else (70, 95)
    centre = random.normal((EYE_CENTRE[0], EYE_CENTRE[1] + 10), spread)
    grey = _as_seen(head, rooms, CLEAN_SHARE, random)
    # Half are moved by whole pixels only, which leaves the artist's strokes as sharp as they were.
    return _crop(head, grey, centre, (SIDE, SIDE), random.random() < 0.5, random)


def portrait_crop(head: Head, rooms: list[Pixels], random: Generator) -> Crop:
    """All of a head on the small canvas, and most of one on the large."""
    lower, spread = (0, (2, 2)) if head.grey.shape == SMALL_HEAD else (14, (16, 36))
    centre = random.normal((EYE_CENTRE[0], EYE_CENTRE[1] + lower), spread)
    grey = _as_seen(head, rooms, CLEAN_SHARE_OF_PORTRAITS, random)
    return _crop(head, grey, centre, PORTRAIT_SHAPE, False, random)


def _as_seen(head: Head, rooms: list[Pixels], clean_share: float, random: Generator) -> Pixels:
    grey = head.grey
    if random.random() > clean_share:
        if random.random() < 0.5:
            room = cv2.resize(rooms[random.integers(len(rooms))], grey.shape[::-1])
            room = cv2.convertScaleAbs(room[::-1], alpha=random.uniform(0.2, 1.2))
            grey = blend(grey, room, head.person * np.float32(1 / 255))
        skin, hair = (head.parsing[..., part] * np.float32(1 / 255) for part in (FACE, HAIR))
        return poor_camera(relight(grey, random, skin, hair), random)
    if random.random() < 0.3:  # well lit, but farther away
        shrink = random.uniform(0.65, 0.95)
        far = cv2.resize(grey, None, fx=shrink, fy=shrink)
        return cv2.resize(far, grey.shape[::-1], interpolation=cv2.INTER_CUBIC)
    return grey


def _crop(
    head: Head, grey: Pixels, centre: NDArray, shape: tuple[int, int], turned: bool, random: Generator
) -> Crop:
    """`centre` is on the large canvas, whichever the head is on."""
    size, canvas = np.array(shape[::-1]), np.array(grey.shape[::-1])
    centre, eyes = transform(np.array([centre, EYE_CENTRE]), resizing(LARGE_HEAD, grey.shape))
    left, top = ((centre - size / 2).clip(0, canvas - size - (0, 32)) / 4).round().astype(int) * 4
    window = np.s_[:, :, top // 4 : (top + shape[0]) // 4, left // 4 : (left + shape[1]) // 4]
    if turned:
        move = wobble(random, degrees=3, scale=0.05, shift=1.5, centre=eyes)
    else:
        move = shifted(wobble(random, 0, 0, 0, eyes), *random.integers(-1, 2, 2))
    grey_crop, ink, known, parsing = (
        cv2.warpAffine(plane, shifted(move, left, top), shape[::-1], flags=cv2.INTER_CUBIC)
        for plane in (grey, head.ink, head.known, head.parsing)
    )
    level = skin_level(grey) * np.exp(random.normal(0, 0.04))
    return Crop(grey_crop, level, parsing, ink, known, (len(grey) // 4, grey.shape[1] // 4), window)


def scene_crop(photos: list[Pixels], hand: Hand, random: Generator) -> Crop:
    """A piece of any photo, at any scale and angle, with its tracing."""
    photo, margin = photos[random.integers(len(photos))], 16
    centre = random.uniform(0.2, 0.8, 2) * photo.shape[::-1]
    matrix = cv2.getRotationMatrix2D(centre, random.normal(0, 15), np.exp(random.uniform(-1.0, 0.2)))
    clean = cut(photo, shifted(matrix, *(centre - SIDE / 2 - margin)), (SIDE + 2 * margin,) * 2)
    ink = cv2.convertScaleAbs(trace_scene(clean, hand), alpha=255)
    grey = poor_camera(clean, random) if random.random() > CLEAN_SHARE else clean
    level = scene_level(grey) * np.exp(random.normal(0, 0.5))
    inner = np.s_[margin:-margin, margin:-margin]
    parsing, known = np.zeros((SIDE, SIDE, 3), np.uint8), np.full((SIDE, SIDE), 255, np.uint8)
    return Crop(grey[inner], min(level, 255), parsing, ink[inner], known)

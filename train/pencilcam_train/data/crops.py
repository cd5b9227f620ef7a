"""Augmented training crops of heads and of scenes."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from pencilcam.vision.pose import cut, shifted
from pencilcam_engines.canvas import (
    EYE_CENTRE,
    FACE,
    HAIR,
    HEAD_HEIGHT,
    HEAD_WIDTH,
    Pixels,
    scene_level,
    skin_level,
)
from pencilcam_train.data.augment import blend, poor_camera, relight, wobble
from pencilcam_train.data.heads import Head
from pencilcam_train.data.tracing import Hand, trace_scene

SIDE = 128
CLEAN_SHARE = 0.35


@dataclass(frozen=True)
class Crop:
    grey: Pixels
    level: float
    parsing: Pixels
    ink: Pixels
    known: Pixels
    window: tuple[slice, slice]  # where it lies on the prior, which is at quarter size


def head_crop(head: Head, rooms: list[Pixels], random: Generator) -> Crop:
    grey = head.grey
    if random.random() > CLEAN_SHARE:
        if random.random() < 0.5:
            room = cv2.resize(rooms[random.integers(len(rooms))], grey.shape[::-1])
            room = cv2.convertScaleAbs(room[::-1], alpha=random.uniform(0.2, 1.2))
            grey = blend(grey, room, head.person * np.float32(1 / 255))
        skin, hair = (head.parsing[..., part] * np.float32(1 / 255) for part in (FACE, HAIR))
        grey = poor_camera(relight(grey, random, skin, hair), random)
    elif random.random() < 0.6:  # well lit, but farther away
        shrink = random.uniform(0.65, 0.95)
        grey = cv2.resize(
            cv2.resize(grey, None, fx=shrink, fy=shrink), grey.shape[::-1], interpolation=cv2.INTER_CUBIC
        )

    # Eyes and mouth decide a likeness, so they get more than their share.
    spread = (22, 26) if random.random() < 0.5 else (65, 85)
    centre = random.normal((EYE_CENTRE[0], EYE_CENTRE[1] + 10), spread)
    corner = (centre - SIDE / 2).clip(0, (HEAD_WIDTH - SIDE, HEAD_HEIGHT - SIDE - 32)).astype(int)
    left, top = corner // 4 * 4
    window = np.s_[top // 4 : (top + SIDE) // 4, left // 4 : (left + SIDE) // 4]
    # Half are moved by whole pixels only, which leaves the artist's strokes as sharp as they were.
    if random.random() < 0.5:
        move = wobble(random, degrees=3, scale=0.05, shift=1.5)
    else:
        move = shifted(wobble(random, 0, 0, 0), *random.integers(-1, 2, 2))
    grey_crop, ink, known, parsing = (
        cv2.warpAffine(plane, shifted(move, left, top), (SIDE, SIDE), flags=cv2.INTER_CUBIC)
        for plane in (grey, head.ink, head.known, head.parsing)
    )
    level = skin_level(grey) * np.exp(random.normal(0, 0.04))
    return Crop(grey_crop, level, parsing, ink, known, window)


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
    return Crop(grey[inner], min(level, 255), parsing, ink[inner], known, np.s_[:SIDE, :SIDE])

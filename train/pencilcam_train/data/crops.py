"""Augmented training crops of heads and of scenes."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from pencilcam.core.geometry import resizing, shifted, transform, warp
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
from pencilcam_train.data.augment import blend, poor_camera, relight, smooth_noise, wobble
from pencilcam_train.data.heads import Head
from pencilcam_train.data.tracing import LineStyle, Plane, trace_scene

SCENE_SIDE = 128
CLEAN_SHARE, CLEAN_SHARE_IN_PLACE = 0.45, 0.8
WARPED_SHARE, WARP_PX = 0.6, 2.5
_ROWS, _COLUMNS = np.indices(SMALL_HEAD, np.float32)


@dataclass(frozen=True)
class SceneCrop:
    grey: Pixels
    level: float
    ink: Pixels


def head_crop(
    head: Head, rooms: list[Pixels], random: Generator, in_place: bool
) -> tuple[Head, float, tuple[slice, slice, slice]]:
    """All of the small canvas, or as much of the large.

    With it come the skin's level, and where the crop lies in planes a quarter of the canvas's size.
    """
    grey, spare = (
        _as_seen(head, rooms, CLEAN_SHARE_IN_PLACE if in_place else CLEAN_SHARE, random),
        np.subtract(head.grey.shape, SMALL_HEAD) // 4,
    )
    top, left = random.integers(spare + 1).tolist()
    window = np.s_[:, top : top + SMALL_HEAD[0] // 4, left : left + SMALL_HEAD[1] // 4]
    columns, rows = (
        (_COLUMNS + 4 * left, _ROWS + 4 * top)
        if in_place
        else _sources(grey.shape, 4 * left, 4 * top, random)
    )

    def moved(plane: Pixels, interpolation: int, border: int = cv2.BORDER_REPLICATE) -> Pixels:
        return cv2.remap(plane, columns, rows, interpolation, None, border)

    crop = Head(
        grey=moved(grey, cv2.INTER_CUBIC),
        parsing=moved(head.parsing, cv2.INTER_LINEAR),
        person=moved(head.person, cv2.INTER_LINEAR),
        # A softer filter would teach softer strokes.
        ink=moved(head.ink, cv2.INTER_LANCZOS4),
        known=moved(head.known, cv2.INTER_LINEAR, cv2.BORDER_CONSTANT),
    )
    return crop, skin_level(grey) * np.exp(random.normal(0, 0.04)), window


def _sources(canvas: tuple[int, ...], left: int, top: int, random: Generator) -> list[Plane]:
    """The column and the row that each pixel comes from. Warps make new faces of the few that were drawn."""
    (eyes,) = transform(np.array([EYE_CENTRE]), resizing(LARGE_HEAD, canvas))
    amount = float(random.random() < WARPED_SHARE)
    move = wobble(random, 2.5 * amount, 0.04 * amount, 0, eyes)
    move = shifted(move, *np.add((left, top), random.integers(-2, 3, 2)))
    return [
        _COLUMNS * x + _ROWS * y + offset + smooth_noise(random, SMALL_HEAD, 6) * (WARP_PX * amount)
        for x, y, offset in cv2.invertAffineTransform(move).tolist()
    ]


def _as_seen(head: Head, rooms: list[Pixels], clean_share: float, random: Generator) -> Pixels:
    grey = head.grey
    if random.random() > clean_share:
        if random.random() < 0.5:
            room = cv2.resize(rooms[random.integers(len(rooms))], grey.shape[::-1])
            room = cv2.convertScaleAbs(room[::-1], alpha=random.uniform(0.2, 1.2))
            grey = blend(grey, room, head.person * np.float32(1 / 255))
        skin, hair = (head.parsing[..., part] * np.float32(1 / 255) for part in (FACE, HAIR))
        return poor_camera(relight(grey, random, skin, hair), random)
    if (lens := random.random()) < 0.2:  # well lit, but farther away
        shrink = random.uniform(0.55, 0.95)
        far = cv2.resize(grey, None, fx=shrink, fy=shrink)
        return cv2.resize(far, grey.shape[::-1], interpolation=cv2.INTER_CUBIC)
    if lens < 0.4:  # or nearer, and so sharper than the pairs
        sharpness = random.uniform(0.2, 1.2)
        return cv2.addWeighted(grey, 1 + sharpness, cv2.GaussianBlur(grey, (0, 0), 1), -sharpness, 0)
    return grey


def scene_crop(photos: list[Pixels], line_style: LineStyle, random: Generator) -> SceneCrop:
    """A piece of any photo, at any scale and angle, with its tracing."""
    photo, margin = photos[random.integers(len(photos))], 16
    centre = random.uniform(0.2, 0.8, 2) * photo.shape[::-1]
    matrix = cv2.getRotationMatrix2D(centre, random.normal(0, 15), np.exp(random.uniform(-1.0, 0.2)))
    clean = warp(photo, shifted(matrix, *(centre - SCENE_SIDE / 2 - margin)), (SCENE_SIDE + 2 * margin,) * 2)
    ink = cv2.convertScaleAbs(trace_scene(clean, line_style), alpha=255)
    grey = poor_camera(clean, random) if random.random() > CLEAN_SHARE else clean
    level = scene_level(grey) * np.exp(random.normal(0, 0.5))
    inner = np.s_[margin:-margin, margin:-margin]
    return SceneCrop(grey[inner], min(level, 255), ink[inner])

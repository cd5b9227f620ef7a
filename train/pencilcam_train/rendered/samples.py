"""One training example: part of a sitter at some scale, put in a room and spoilt, with its clean planes."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from pencilcam_engines.canvas import EYE_DISTANCE, HEAD_HEIGHT, Pixels
from pencilcam_engines.packing import shrunk
from pencilcam_train.data.augment import blend
from pencilcam_train.rendered.dataset import Room, Sitter
from pencilcam_train.rendered.filters import blur, smoothstep
from pencilcam_train.rendered.webcam import spoil

BARE = (0, 0, 128, 128)  # planes with nothing drawn
# An artist leaves bare paper round a sitter. A loose person mask then cuts through nothing.
MARGIN_EYE_DISTANCES = 0.14

# Left, top, width and height, as shares of the head canvas. It may overhang.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Sample:
    photo: Pixels
    level: float
    planes: Pixels
    classes: Pixels  # H x W x 4: background, skin, hair and clothes
    known: Pixels  # where the planes and classes can be trusted
    complexion: float


def cut(plane: Pixels, box: Box, shape: tuple[int, int]) -> Pixels:
    height, width = plane.shape[:2]
    left, top, across, down = (
        round(share * side) for share, side in zip(box, (width, height) * 2, strict=True)
    )
    part = plane[max(top, 0) : top + down, max(left, 0) : left + across]
    overhang = (-top, top + down - height, -left, left + across - width)
    part = cv2.copyMakeBorder(part, *(max(0, side) for side in overhang), cv2.BORDER_REPLICATE)
    if down < shape[0]:
        return cv2.resize(part, shape[::-1], interpolation=cv2.INTER_CUBIC)
    return shrunk(part, shape)


def make_sample(
    sitter: Sitter, rooms: list[Room], box: Box, shape: tuple[int, int], random: Generator, softest: float
) -> Sample:
    photo, planes = cut(sitter.photo, box, shape), cut(sitter.planes, box, shape)
    person, skin, hair, inside = cv2.split(cut(sitter.masks, box, shape))
    clothes, zoom = cv2.subtract(cv2.subtract(person, skin), hair), shape[0] / box[3] / len(sitter.photo)
    # Shrunk, a line gets fainter as well as thinner. Most of that is given back.
    planes = cv2.multiply(planes, (min(max(zoom**-0.65, 1), 2), 1, 1, 1))

    if random.random() < 0.3:  # most sitters wear a white shirt or a dark suit
        cloth = _room_part(rooms, shape, random)
        lighter = cv2.multiply(cloth.planes, (1, 0.6, 1, 1))
        lighter[..., 0] = np.maximum(lighter[..., 0], planes[..., 0] * (cv2.blur(person, (7, 7)) < 250))
        photo, planes = blend(cloth.photo, photo, clothes / 255), blend(lighter, planes, clothes / 255)

    margin = max(MARGIN_EYE_DISTANCES * shape[0] / box[3] * EYE_DISTANCE / HEAD_HEIGHT, 7)
    far = smoothstep(blur(person, margin * 0.7), 30, 1)
    known, level = cv2.erode(inside, np.ones((5, 5), np.uint8)), sitter.level
    if random.random() < 0.7:
        room = _room_part(rooms, shape, random)
        if random.random() < 0.2 and hair.any():  # hair is hardest to find against its own colour
            tint = (
                np.array(cv2.mean(photo, hair))
                * random.uniform(0.7, 1.8)
                / (np.array(cv2.mean(room.photo)) + 1)
            )
            room = replace(room, photo=cv2.multiply(room.photo, tuple(tint)))
            known = cv2.min(known, cv2.convertScaleAbs(1 - far, alpha=255))
        elif random.random() < 0.45:  # the camera exposes for a bright room, and the sitter goes dim
            dimming = random.uniform(0.35, 0.9)
            photo, level = cv2.convertScaleAbs(photo, alpha=dimming), level * dimming
        photo, planes = (
            blend(photo, room.photo, person / 255),
            blend(room.planes, planes, far),
        )
    else:  # the photo's own background, which was not rendered
        known = cv2.min(known, cv2.convertScaleAbs(1 - far, alpha=255))
    photo, level = spoil(photo, level, random, softest)
    return Sample(photo, level, planes, cv2.merge([~person, skin, hair, clothes]), known, sitter.complexion)


def room_sample(rooms: list[Room], shape: tuple[int, int], random: Generator, softest: float) -> Sample:
    room = _room_part(rooms, shape, random)
    photo, level = spoil(room.photo, 128, random, softest)
    classes = np.full((*shape, 4), (255, 0, 0, 0), np.uint8)
    return Sample(photo, level, room.planes, classes, np.full(shape, 255, np.uint8), 0.5)


def _room_part(rooms: list[Room], shape: tuple[int, int], random: Generator) -> Room:
    # The few real photos come first in the list, and are picked more often than any one drawn room.
    room = rooms[int(len(rooms) * random.random() ** 2)]
    height, width = (min(side / whole, 1) for side, whole in zip(shape, room.photo.shape, strict=False))
    box = (random.uniform(0, 1 - width), random.uniform(0, 1 - height), width, height)
    return Room(cut(room.photo, box, shape), cut(room.planes, box, shape))

"""Rooms to put behind sitters: drawn at random, or cut from public-domain and CC0 photos."""

import string

import cv2
import numpy as np
from numpy.random import Generator
from skimage import data

from pencilcam_engines.canvas import Pixels
from pencilcam_train.data.augment import smooth_noise

SIDE = 640
# scikit-image's samples, by the terms in its documentation. docs/model-card.md credits them.
SAMPLES = ("brick", "camera", "chelsea", "coffee", "grass", "gravel", "rocket", "text")


def sample_photos() -> list[Pixels]:
    photos = (np.atleast_3d(getattr(data, name)())[..., ::-1] for name in SAMPLES)
    return [np.ascontiguousarray(np.broadcast_to(photo, (*photo.shape[:2], 3))) for photo in photos]


def random_room(random: Generator, photos: list[Pixels]) -> Pixels:
    """A wall with doors, shelves, pictures, lettering, cables and plants, seen askew and unevenly lit."""

    def colour() -> list[float]:
        return (random.uniform(15, 255) * np.exp(random.normal(0, random.choice([0.04, 0.25]), 3))).tolist()

    room = np.full((2 * SIDE, 2 * SIDE, 3), np.clip(colour(), 0, 255), np.uint8)
    for size in sorted(random.uniform(0.2, 1, random.integers(3, 40)) ** 2 * 800, reverse=True):
        x, y = random.integers(0, 2 * SIDE - 20, 2).tolist()
        part = room[y : y + int(size * random.uniform(0.2, 1.6)) + 8, x : x + int(size) + 8]
        (height, width), kind = part.shape[:2], random.integers(7)
        if kind == 0:
            part[:] = cv2.resize(photos[random.integers(len(photos))], (width, height))
        elif kind == 1:
            words = "".join(random.choice(list(string.ascii_letters), 8))
            cv2.putText(room, words, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size / 150, colour(), 3)
        elif kind == 2:
            for _ in range(random.integers(1, 30)):
                centre, radii = (
                    random.normal((x, y), size / 6).astype(int),
                    random.uniform(4, size / 7 + 8, 2),
                )
                cv2.ellipse(
                    room,
                    centre.tolist(),
                    radii.astype(int).tolist(),
                    random.uniform(0, 180),
                    0,
                    360,
                    colour(),
                    -1,
                )
        elif kind == 3:
            cv2.ellipse(
                room,
                (x, y),
                (width, height),
                random.uniform(0, 180),
                0,
                120,
                colour(),
                random.integers(2, 12),
            )
        elif kind == 4:
            for left in range(0, width, step := random.integers(12, 70)):
                cv2.rectangle(
                    part, (left, random.integers(height // 4 + 1)), (left + step - 4, height), colour(), -1
                )
        else:
            cv2.rectangle(part, (0, 0), (width, height), colour(), -1)
            cv2.rectangle(part, (0, 0), (width, height), colour(), random.integers(1, 24))
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * 2 * SIDE
    askew = cv2.getPerspectiveTransform(corners, corners + random.normal(0, 90, (4, 2)).astype(np.float32))
    room = cv2.warpPerspective(room, askew, room.shape[:2], borderMode=cv2.BORDER_REFLECT)
    room = cv2.GaussianBlur(
        cv2.resize(room, (SIDE, SIDE), interpolation=cv2.INTER_AREA), (0, 0), random.uniform(0.4, 1.2)
    )
    light = np.exp(smooth_noise(random, room.shape, 4) * 0.18 + smooth_noise(random, room.shape, 14) * 0.03)
    return cv2.convertScaleAbs(room * light[..., None])

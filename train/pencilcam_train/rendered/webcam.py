"""Spoiling a clean photo as a room's light and a webcam would."""

import cv2
import numpy as np
from numpy.random import Generator

from pencilcam_engines.canvas import Pixels
from pencilcam_train.data.augment import smooth_noise


def spoil(photo: Pixels, level: float, random: Generator, softest: float) -> tuple[Pixels, float]:
    """The spoilt photo, and what its grey `level` becomes. `softest` is the least share of detail kept."""
    harshness, size = random.choice([0.1, 0.6, 1.0], p=[0.22, 0.3, 0.48]), photo.shape[1::-1]
    kept = softest ** (harshness * random.uniform(0.25, 1))
    photo = cv2.GaussianBlur(photo, (0, 0), 0.1 + harshness * random.uniform(0, 0.75) / kept)
    photo = cv2.resize(photo, [round(side * kept) for side in size], interpolation=cv2.INTER_AREA)

    light = smooth_noise(random, photo.shape, 2) * 0.13 + smooth_noise(random, photo.shape, 5) * 0.05
    light = np.exp(light * np.float32(harshness))
    photo = cv2.multiply(photo, cv2.merge([light] * 3), dtype=cv2.CV_8U)
    # A tone curve that turns about the skin's grey: contrast, haze, exposure and a colour cast.
    curve = level * (np.arange(256) / level) ** np.exp(random.normal(0, 0.24 * harshness))
    curve += (level - curve) * random.uniform(0, 0.35) * harshness * (random.random() < 0.4)
    gain = min(np.exp(random.uniform(-1.2, 0.5) * (random.random() < 0.6)), max(1, 235 / level))
    gain = max(gain, 28 / level)
    cast = np.exp(random.normal(0, 0.09 * harshness) * np.array([-1, 0, 1]) + random.normal(0, 0.02, 3))
    photo = cv2.LUT(photo, cv2.convertScaleAbs(curve[:, None, None] * gain * cast))
    grey = cv2.cvtColor(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    saturation = 0 if random.random() < 0.04 else np.exp(random.normal(-0.1, 0.25) * harshness)
    photo = cv2.addWeighted(photo, saturation, grey, 1 - saturation, 0)

    noise = random.standard_normal(photo.shape[:2], np.float32) * np.float32(
        4.5 * harshness * random.random() ** 1.5
    )
    photo = cv2.add(photo, cv2.merge([noise] * 3), dtype=cv2.CV_8U)
    if random.random() < 0.35 * harshness:  # the camera's own sharpening
        amount = random.uniform(0.3, 1.2)
        photo = cv2.addWeighted(photo, 1 + amount, cv2.GaussianBlur(photo, (0, 0), 1.3), -amount, 0)
    if random.random() < 0.8 * harshness:
        packed = cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(40, 95))])[1]
        photo = cv2.imdecode(packed, cv2.IMREAD_COLOR)
    return cv2.resize(photo, size, interpolation=cv2.INTER_CUBIC), level * gain

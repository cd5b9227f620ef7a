"""Making studio photos look like what webcams deliver."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from pencilcam.core.geometry import Matrix
from pencilcam_engines.canvas import EYE_CENTRE, Pixels


def wobble(
    random: Generator, degrees: float, scale: float, shift: float, centre: Sequence[float] = EYE_CENTRE
) -> Matrix:
    """A small random move of a head canvas, mirrored half the time: tracking is never exact."""
    matrix = cv2.getRotationMatrix2D(centre, random.normal(0, degrees), np.exp(random.normal(0, scale)))
    if random.random() < 0.5:
        matrix[0] = (0, 0, round(2 * centre[0])) - matrix[0]
    matrix[:, 2] += random.normal(0, shift, 2)
    return matrix


def smooth_noise(random: Generator, shape: tuple[int, ...], cells: int) -> NDArray[np.float32]:
    grid = random.standard_normal((cells, cells), np.float32)
    return cv2.resize(grid, shape[1::-1], interpolation=cv2.INTER_CUBIC)


def relight(photo: Pixels, random: Generator, skin: NDArray, hair: NDArray) -> Pixels:
    """Uneven light, and other skin and hair tones. `skin` and `hair` are shares, 0..1."""
    log_gain = smooth_noise(random, photo.shape, 3) * random.uniform(0, 0.3)
    if random.random() < 0.35:
        log_gain -= skin * random.uniform(0, 0.9)
    if random.random() < 0.2:
        log_gain += hair * random.uniform(0, 0.5)
    gain = np.exp(log_gain - max(0, log_gain.max() - 0.2), dtype=np.float32)
    return cv2.multiply(photo, cv2.merge([gain] * np.atleast_3d(photo).shape[2]), dtype=cv2.CV_8U)


def poor_camera(photo: Pixels, random: Generator) -> Pixels:
    """Blur, a wrong tone curve, dimness, noise and JPEG, each by chance."""
    if random.random() < 0.55:
        photo = cv2.GaussianBlur(photo, (0, 0), 0.4 + 1.5 * random.random() ** 1.5)
    curve = np.linspace(0, 1, 256) ** np.exp(random.normal(0, 0.22))
    if random.random() < 0.25:
        haze = random.uniform(0, 0.25)
        curve = haze + curve * (1 - haze)
    curve *= random.uniform(0.25, 1) if random.random() < 0.5 else random.uniform(0.9, 1.15)
    photo = cv2.LUT(photo, np.rint(curve.clip(0, 1) * 255).astype(np.uint8))
    if random.random() < 0.6:
        noise = random.standard_normal(photo.shape, np.float32)
        if random.random() < 0.5:
            noise = cv2.GaussianBlur(noise, (0, 0), 0.7) * 2
        photo = cv2.add(photo, noise * np.float32(random.uniform(0.5, 3.5)), dtype=cv2.CV_8U)
    if random.random() < 0.4:
        packed = cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(45, 95))])[1]
        photo = cv2.imdecode(packed, cv2.IMREAD_UNCHANGED)
    return photo


def blend(front: Pixels, back: Pixels, share: NDArray) -> Pixels:
    share = share.astype(np.float32)
    return cv2.blendLinear(front, back, share, 1 - share)

"""Seeded properties of pictures of any size."""

import cv2
import numpy as np
import pytest

from pencilcam.media.fitting import fitted
from support import face_box, is_drawn, place

BACKGROUNDS = ("paper", "sketch", "camera", "transparent", "#203040")


def any_size(random, most):
    """As likely to be under ten pixels as over a hundred."""
    return tuple(np.exp(random.uniform(0, np.log(most), 2)).astype(int).tolist())


@pytest.mark.parametrize("seed", range(15))
def test_any_size_comes_back_at_that_size(sketcher, seed):
    size = [(1, 1), (1, 3000), (3000, 2)][seed] if seed < 3 else any_size(np.random.default_rng(seed), 1500)
    sketcher.background, sketcher.wash = BACKGROUNDS[seed % 5], seed % 2
    frame = cv2.resize(place(), size[::-1], interpolation=cv2.INTER_AREA)
    before, channels = frame.copy(), 4 if sketcher.background == "transparent" else 3
    for timestamp in (None, 0, 0.03):
        sketch = sketcher.draw(frame, timestamp)
        assert sketch.shape == (*size, channels) and sketch.dtype == np.uint8
    sketcher.layout = "portrait"
    height, width, _ = sketcher.draw(frame, 0.06).shape
    assert width * 5 == height * 4 and np.array_equal(frame, before)


@pytest.mark.parametrize("seed", range(5))
def test_a_face_anywhere_in_any_frame_is_drawn_where_it_is(sketcher, seed):
    random = np.random.default_rng(seed)
    size = tuple(random.integers(300, 1100, 2).tolist())
    at, scale = tuple(random.uniform(0.3, 0.6, 2) * size[::-1]), min(size) / random.uniform(700, 1000)
    sketch = sketcher.draw(place(size, at, scale))
    assert is_drawn(sketch[face_box(at, scale)])
    greys = cv2.cvtColor(place(size, at, scale), cv2.COLOR_BGR2GRAY), sketch[..., 1]
    photo, drawing = (np.float32(grey[face_box(at, scale)]) for grey in greys)
    detail = [
        cv2.GaussianBlur(face, (0, 0), 2 * scale) - cv2.blur(face, (15, 15)) for face in (photo, drawing)
    ]
    assert np.hypot(*cv2.phaseCorrelate(*detail)[0]) < 2


@pytest.mark.parametrize("seed", range(20))
def test_any_picture_fits_any_size(seed):
    random = np.random.default_rng(seed)
    picture, size = np.full((*any_size(random, 900), 3), 77, np.uint8), any_size(random, 900)
    assert np.array_equal(fitted(picture, *size), np.full((*size, 3), 77))

"""Parts that have not changed are not drawn again, and that must not show."""

import cv2
import numpy as np
import pytest

from support import difference, face_box, place, share_near, strokes

AT, SCALE = (640, 280), 1.3


def after(sketcher, *frames):
    sketcher.reset()
    return [sketcher.sketch(frame, number / 30) for number, frame in enumerate(frames)]


def marked(centre):
    return cv2.circle(place(at=AT, scale=SCALE), centre, 22, (20, 20, 20), cv2.FILLED)


@pytest.mark.parametrize("size", [(720, 1280), (1800, 1400)])
def test_drawing_only_the_face_leaves_no_seam(sketcher, size):
    *_, before, last = after(sketcher, *[place(size, AT, SCALE)] * 4)
    assert last.layers.drawings[0].planes is before.layers.drawings[0].planes
    first = after(sketcher, place(size, AT, SCALE))[0]
    assert (cv2.absdiff(last.image, first.image) > 25).sum() < 0.01 * (first.image < 200).sum()


@pytest.mark.parametrize("centre", [(640, 400), (540, 560), (640, 690)], ids=["mouth", "shoulder", "chest"])
def test_a_change_shows_in_its_own_frame(sketcher, centre):
    calm = [place(at=AT, scale=SCALE)] * 3
    white = cv2.circle(calm[0].copy(), centre, 22, (255, 255, 255), cv2.FILLED)
    *_, before, changed = after(sketcher, *[marked(centre)] * 3, white)
    spot = np.s_[centre[1] - 12 : centre[1] + 12, centre[0] - 12 : centre[0] + 12]
    assert changed.image[spot].mean() > before.image[spot].mean() + 30


def test_a_slow_drift_is_followed(sketcher):
    frames = [place(at=(AT[0] + number * 0.7, AT[1]), scale=SCALE) for number in range(14)]
    followed, fresh = after(sketcher, *frames)[-1].image, after(sketcher, frames[-1])[0].image
    assert share_near(strokes(followed), strokes(fresh)) > 0.9
    assert difference(*(cv2.blur(picture, (9, 9))[face_box(AT, SCALE)] for picture in (followed, fresh))) < 6

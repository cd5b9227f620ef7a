from itertools import pairwise

import cv2
import numpy as np
import pytest

from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.styles import LIVE_STYLES
from support import difference, face_box, place, share_near, strokes

PORTRAIT = np.s_[110:710, 374:886]


@pytest.mark.parametrize("style", LIVE_STYLES)
def test_sensor_noise_does_not_shimmer(sketcher, style):
    sketcher.style = style
    random, frame = np.random.default_rng(0), place()
    noisy = (
        cv2.add(frame, random.standard_normal(frame.shape, np.float32) * 4, dtype=cv2.CV_8U)
        for _ in range(20)
    )
    sketches = [sketcher.draw(image, number / 30)[PORTRAIT] for number, image in enumerate(noisy)]
    assert np.mean([difference(*pair) for pair in pairwise(sketches[5:])]) < 0.4


def test_a_sliding_portrait_leaves_no_trail(sketcher):
    for number in range(12):
        frame = place(at=(500 + 12 * number, 300))
        moving = strokes(sketcher.draw(frame, number / 30))
    sketcher.reset()
    still = strokes(sketcher.draw(frame, 0))
    assert share_near(moving, still) > 0.9 and share_near(still, moving) > 0.9


def test_a_blink_shows_in_its_own_frame(sketcher):
    frame, eye = place(), np.s_[290:312, 578:618]
    for number in range(8):
        before = sketcher.draw(frame, number / 30)
    frame[eye] = frame[335:345, 580:600].mean(axis=(0, 1))
    during, settled = sketcher.draw(frame, 8 / 30), sketcher.draw(frame)
    assert difference(during[eye], settled[eye]) < difference(before[eye], settled[eye]) / 4


def test_someone_who_leaves_is_gone_from_the_next_frame(sketcher):
    for number in range(4):
        sketcher.draw(place(), number / 30)
    assert sketcher.draw(place(at=(5000, 0)), 4 / 30)[face_box()].min() > 235


def test_a_far_newcomer_is_found_within_two_seconds(sketcher):
    frame = place(at=(350, 300))
    sketcher.draw(frame, 0)
    for number in range(1, 20):
        sketch = sketcher.sketch(place(at=(1150, 550), scale=0.25, onto=frame), number / 10)
    assert len(sketch.faces) == 2


def test_one_failed_search_costs_one_frame(sketcher, monkeypatch):
    frame, failures = place(), 0
    sketcher.draw(frame, 0)
    outcomes = iter([ValueError()])
    monkeypatch.setattr(FaceFinder, "detect", lambda *_: [_raise(error) for error in outcomes])
    for number in range(1, 9):
        try:
            sketcher.draw(frame, number / 10)
        except ValueError:
            failures += 1
    assert failures == 1


def _raise(error):
    raise error

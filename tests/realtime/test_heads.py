"""Which canvas a head is drawn on, and the work that is skipped or begun early in a stream."""

import numpy as np
import pytest

from pencilcam import Sketcher
from pencilcam_engines import canvas
from pencilcam_engines.styles import find_style
from support import EYE_DISTANCE, difference, face_box, is_drawn, place, share_near, strokes

SPOTS = [(320, 140), (960, 140), (320, 500), (960, 500)]


def crowd(eye_distance, count=4, shift=0):
    frame = None
    for x, y in SPOTS[:count]:
        frame = place(at=(x + shift, y), scale=eye_distance / EYE_DISTANCE, onto=frame)
    return frame


def canvases(sketch):
    return [drawing.planes.shape[:2] for drawing in sketch.layers.drawings[1:]]


@pytest.mark.parametrize("eye_distance", [40, 66])
def test_a_heads_canvas_does_not_depend_on_who_else_is_there(sketcher, eye_distance):
    alone = canvases(sketcher.sketch(crowd(eye_distance, 1), 0))
    sketcher.reset()
    sketch = sketcher.sketch(crowd(eye_distance), 0)
    assert canvases(sketch) == alone * 4
    assert all(is_drawn(sketch.image[face_box(at, eye_distance / EYE_DISTANCE)]) for at in SPOTS)


def test_a_head_changes_canvas_at_one_size_coming_and_at_a_smaller_going(sketcher):
    smallest, second = sorted(find_style(sketcher.style).head_shapes)[:2]
    fits = canvas.EYE_DISTANCE * smallest[0] / canvas.HEAD_HEIGHT / EYE_DISTANCE
    scales = [fits * 1.04**step for step in range(-1, 10)]
    frames = (place((400, 400), (200, 160), scale) for scale in [*scales, *reversed(scales)])
    met = [canvases(sketcher.sketch(frame, number / 30))[0] for number, frame in enumerate(frames)]
    coming, going = met[: len(scales)], met[len(scales) :][::-1]
    assert coming == sorted(coming) and going == sorted(going) and going[0] == smallest
    assert coming.index(second) > going.index(second) + 1


@pytest.mark.parametrize("jump", [5, 40])
def test_a_calm_head_that_jumps_is_drawn_where_it_lands(sketcher, jump):
    for number in range(4):
        sketcher.draw(place(), number / 30)
    frame, face = place(at=(640 + jump, 300)), face_box((640 + jump, 300))
    moved = strokes(sketcher.draw(frame, 4 / 30))[face]
    sketcher.reset()
    afresh = strokes(sketcher.draw(frame, 0))[face]
    assert share_near(moved, afresh) > 0.9 and share_near(afresh, moved) > 0.9


def test_a_skipped_head_still_follows_the_person(sketcher):
    sketches = [sketcher.sketch(place(at=(600 + 8 * n, 300)), n / 30, skip=2) for n in range(5)]
    redrawn, held = (sketch.layers.drawings[-1] for sketch in sketches[3:])
    assert held.planes is redrawn.planes
    assert held.matrix[0, 2] - redrawn.matrix[0, 2] == pytest.approx(8, abs=4)
    assert difference(sketches[3].image, sketches[4].image) > 1


def test_nobody_is_lost_from_a_crowd_after_a_stall(sketcher):
    for seconds in (0, 0.03, 0.06, 0.6, 1.6):
        assert len(canvases(sketcher.sketch(crowd(56), seconds))) == 4


def test_everyone_in_a_crowd_blinks_in_the_frame_that_they_blink_in(sketcher):
    frame, eyes = crowd(56), [(slice(y - 7, y + 8), slice(x - 40, x - 14)) for x, y in SPOTS]
    for number in range(6):
        before = sketcher.draw(frame, number / 30)
    for eye in eyes:
        frame[eye] = frame[163:169, 281:294].mean(axis=(0, 1))
    during = sketcher.draw(frame, 6 / 30)
    sketcher.reset()
    settled = sketcher.draw(frame, 0)
    assert all(difference(during[e], settled[e]) < difference(before[e], settled[e]) / 3 for e in eyes)


def test_one_thread_draws_what_two_do():
    def sketches(threads):
        with Sketcher(backend="cpu", threads=threads) as sketcher:
            return [sketcher.draw(crowd(56, 1 if n < 3 else 4, n), n / 5) for n in range(10)]

    assert all((first == second).all() for first, second in zip(sketches(1), sketches(2), strict=True))


def test_a_skipped_scene_leaves_no_second_outline_beside_a_fast_head(sketcher):
    sketcher.style = "pencil"
    for number in range(6):
        x = 300 + 30 * number
        sketch = sketcher.sketch(place((360, 640), (x, 140), 0.6), number / 5, skip=3)
        left = np.flatnonzero(sketch.mask[330])[0]
        assert -175 < left - x < -140

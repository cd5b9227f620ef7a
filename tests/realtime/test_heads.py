"""Which canvas a head is drawn on, and the work that is skipped or begun early in a stream."""

from threading import Event

import pytest

from pencilcam import Sketcher
from pencilcam.pipeline.jobs import Job
from pencilcam.pipeline.workshop import Models
from pencilcam_engines.canvas import LARGE_HEAD, SMALL_HEAD
from support import EYE_DISTANCE, difference, face_box, is_drawn, place, share_near, strokes

SPOTS = [(320, 140), (960, 140), (320, 500), (960, 500)]


def crowd(eye_distance, count=4, shift=0):
    frame = None
    for x, y in SPOTS[:count]:
        frame = place(at=(x + shift, y), scale=eye_distance / EYE_DISTANCE, onto=frame)
    return frame


def canvases(sketcher):
    return [head.ink.shape for head in sketcher._stream.heads]


@pytest.mark.parametrize(
    ("style", "eye_distance", "count", "shape"),
    [
        ("pencil", 40, 1, SMALL_HEAD),
        ("pencil", 58, 3, LARGE_HEAD),
        ("ink", 58, 4, SMALL_HEAD),
        ("classic", 40, 1, LARGE_HEAD),
    ],
)
def test_the_small_canvas_serves_small_heads_and_crowds(sketcher, style, eye_distance, count, shape):
    sketcher.style = style
    sketch = sketcher.draw(crowd(eye_distance, count), 0)
    assert canvases(sketcher) == [shape] * count
    assert all(is_drawn(sketch[face_box(at, eye_distance / EYE_DISTANCE)]) for at in SPOTS[:count])


def test_a_head_changes_canvas_at_one_size_coming_and_at_a_smaller_going(sketcher):
    sizes, met = range(40, 66), []
    for number, size in enumerate([*sizes, *reversed(sizes)]):
        sketcher.draw(crowd(size, 1), number / 30)
        met += canvases(sketcher)
    coming, going = met[: len(sizes)], met[len(sizes) :][::-1]
    assert coming == sorted(coming) and going == sorted(going)
    assert coming.index(LARGE_HEAD) > going.index(LARGE_HEAD) + 5


@pytest.mark.parametrize("jump", [5, 40])
def test_a_calm_head_that_jumps_is_drawn_where_it_lands(sketcher, jump):
    for number in range(4):
        sketcher.draw(place(), number / 30)
    frame, face = place(at=(640 + jump, 300)), face_box((640 + jump, 300))
    moved, still = strokes(sketcher.draw(frame, 4 / 30))[face], strokes(sketcher.draw(frame))[face]
    assert share_near(moved, still) > 0.9 and share_near(still, moved) > 0.9
    (head,), (track,) = sketcher._stream.heads, sketcher._stream._tracker.tracks
    assert (head.pose == track.pose) == (jump == 40)


def test_nobody_is_lost_from_a_crowd_after_a_stall(sketcher):
    for seconds in (0, 0.03, 0.06, 0.09, 0.6, 1.1, 1.6):
        sketcher.draw(crowd(56), seconds)
        assert len(canvases(sketcher)) == 4


def test_everyone_in_a_crowd_blinks_in_the_frame_that_they_blink_in(sketcher):
    frame, eyes = crowd(56), [(slice(y - 7, y + 8), slice(x - 40, x - 14)) for x, y in SPOTS]
    for number in range(6):
        before = sketcher.draw(frame, number / 30)
    for eye in eyes:
        frame[eye] = frame[163:169, 281:294].mean(axis=(0, 1))
    during, settled = sketcher.draw(frame, 6 / 30), sketcher.draw(frame)
    assert all(difference(during[e], settled[e]) < difference(before[e], settled[e]) / 3 for e in eyes)


def test_one_thread_draws_what_two_do():
    def sketches(threads):
        with Sketcher(backend="cpu", threads=threads) as sketcher:
            return [sketcher.draw(crowd(56, 1 if n < 4 else 4, n), n / 15) for n in range(16)]

    assert all((first == second).all() for first, second in zip(sketches(1), sketches(2), strict=True))


def test_a_job_runs_once_and_its_error_reaches_the_thread_that_waits():
    workshop, begun, runs = Models(2), Event(), []

    def fail():
        runs.append(begun.set())
        raise ValueError

    workshop.start((job := Job(fail)).attempt)
    assert begun.wait(30)
    with pytest.raises(ValueError):
        job.result()
    workshop.close()
    assert len(runs) == 1

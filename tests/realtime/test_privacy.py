"""What of the camera's picture can be seen in a drawing."""

import cv2
import numpy as np
import pytest

from pencilcam.core.geometry import Pose
from pencilcam.core.options import BACKGROUNDS, LAYOUTS
from pencilcam.vision.bodies import BodyFinder
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from support import WALL, colourful, face_box, is_drawn, place, room

SIZE = (360, 640)
SHELVES = np.s_[20:140, :300]


@pytest.fixture
def blind(monkeypatch):
    """Call it, and the models see nobody new."""

    def apply():
        for search in ("detect", "propose_all"):
            monkeypatch.setattr(FaceFinder, search, lambda *_: [])
        monkeypatch.setattr(BodyFinder, "find", lambda *_: [])
        monkeypatch.setattr(
            Segmenter,
            "person",
            lambda _, i, shape=None, wide=False: np.zeros((shape or i.shape)[:2], np.uint8),
        )

    return apply


def wall_of_text():
    wall = np.full((*SIZE, 3), WALL, np.uint8)
    for y in range(20, SIZE[0], 24):
        cv2.putText(wall, "PIN 4821 door code 7730 " * 3, (4, y), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0), 2)
    return wall


@pytest.mark.parametrize(
    ("layout", "scale", "others"),
    [("frame", 0.6, []), ("frame", 0.25, []), ("frame", 0.4, [(110, 120)]), ("portrait", 0.6, [])],
    ids=["near", "far", "one of two", "portrait"],
)
def test_the_wall_is_not_drawn_where_a_sitter_has_just_been(sketcher, layout, scale, others):
    sketcher.layout, after, at = layout, wall_of_text(), (440, 130)
    for spot in others:
        after = place(at=spot, scale=scale, onto=after)
    face = face_box(at, scale) if layout == "frame" else face_box((320, 352), 1.5)
    for number in range(4):
        sketch = sketcher.draw(place(at=at, scale=scale, onto=after), number / 30)
    assert is_drawn(sketch[face])
    for number in range(4, 10):
        sketch = sketcher.draw(after, number / 30)
        assert np.ptp(sketch[face]) < 20, f"frame {number}"


def copied(sketch, frame):
    """The share of the frame's detailed tiles that the sketch repeats, in any colour, tint or brightness."""

    def tiles(picture):
        grey = cv2.resize(picture[..., :3].mean(axis=2), (640, 352), interpolation=cv2.INTER_AREA)
        split = grey.reshape(11, 32, 20, 32).swapaxes(1, 2).reshape(220, -1)
        return split - split.mean(axis=1, keepdims=True)

    ours, theirs = tiles(sketch), tiles(frame)
    correlation = (ours * theirs).mean(axis=1) / (ours.std(axis=1) * theirs.std(axis=1) + 1e-6)
    return (np.abs(correlation[theirs.std(axis=1) > 8]) > 0.95).mean()


def mottled():
    """Smooth shading, which a copy would keep and no drawing does."""
    blotches = np.random.default_rng(0).integers(30, 226, (24, 40, 3), np.uint8)
    return cv2.resize(blotches, SIZE[::-1], interpolation=cv2.INTER_CUBIC)


@pytest.mark.parametrize("background", [*(name for name in BACKGROUNDS if name != "camera"), "#808080"])
def test_no_camera_pixel_leaves_even_when_tracking_fails(sketcher, blind, background):
    sketcher.style, sketcher.background = "pencil", background
    frame = place(at=(320, 130), scale=0.6, onto=mottled())
    assert copied(cv2.cvtColor(frame[..., 1] // 2, cv2.COLOR_GRAY2BGR), frame[..., [1, 1, 1]]) == 1
    assert copied(sketcher.draw(frame, 0), frame) < 0.02
    blind()
    assert copied(sketcher.draw(frame[::-1], 0.03), frame[::-1]) < 0.02
    assert copied(sketcher.draw(frame), frame) < 0.02


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_camera_background_shows_the_room_in_any_layout(sketcher, layout):
    sketcher.style, sketcher.layout = "pencil", layout
    frame = place(at=(320, 130), scale=0.4, onto=mottled())
    assert not colourful(sketcher.draw(frame, 0)).any()
    sketcher.background = "camera"
    sketch = sketcher.sketch(frame, 0.03)
    assert colourful(sketch.image).any() and not colourful(sketch.image)[sketch.mask > 0].any()


def test_blur_leaves_no_word_or_face(sketcher, blind):
    sketcher.background, wall = "blur", np.full((*SIZE, 3), 230, np.uint8)
    blind()

    def blurred(word):
        sketcher.reset()
        return sketcher.draw(cv2.putText(wall.copy(), word, (40, 200), 0, 2.5, (0, 0, 0), 6), 0)

    assert np.abs(blurred("PIN 6890").astype(int) - blurred("PIN 9068")).max() < 12
    sketcher.reset()
    behind = sketcher.draw(place(at=(320, 130), scale=0.6, onto=wall), 0).astype(int)
    assert max(np.abs(np.diff(behind, axis=axis)).max() for axis in (0, 1)) <= 3


def test_camera_shows_the_room_and_draws_the_person(sketcher):
    sketcher.background = "camera"
    frame = place(onto=room())
    sketch = sketcher.draw(frame, 0)
    assert (sketch[SHELVES] == frame[SHELVES]).all() and is_drawn(sketch[face_box()])


def test_camera_covers_a_newcomer_whom_no_model_sees(sketcher, blind):
    sketcher.background = "camera"
    frame = place(at=(350, 300))
    sketcher.draw(frame, 0)
    blind()
    for number in range(1, 12):
        sketcher.style = "pencil" if number < 6 else "fine"
        sketch = sketcher.draw(place(at=(1000, 400), scale=0.6, onto=frame), number / 4)
        assert is_drawn(sketch[face_box((1000, 400), 0.6)])
    assert colourful(sketch[:60, -200:]).all(), "the rest of the room still shows"


def test_camera_draws_everything_when_unsure(sketcher, blind):
    sketcher.background = "camera"
    sketcher.draw(place(onto=room()), 0)
    blind()
    for number in range(1, 9):  # the face is lost, and stays lost
        assert not colourful(sketcher.draw(place(onto=room())[::-1], number / 3)).any()


def test_switching_to_camera_looks_for_everyone_first(sketcher):
    frame = place(at=(350, 300))
    sketcher.draw(frame, 0)
    sketcher.background = "camera"
    sketch = sketcher.draw(place(at=(1150, 550), scale=0.25, onto=frame), 0.01)
    assert is_drawn(sketch[face_box((1150, 550), 0.25)])


def test_a_doubtful_face_behind_the_sitter_is_not_shown_in_a_portrait(sketcher, monkeypatch):
    """The detector reports it once, and the mesh never confirms it."""
    frame = cv2.circle(place(), (820, 190), 18, (0, 0, 255), cv2.FILLED)
    sketcher.layout, sketcher.background = "portrait", "camera"

    def red_pixels(start):
        pictures = [sketcher.draw(frame, start + number / 5) for number in range(7)]
        return max((picture == (0, 0, 255)).all(axis=2).sum() for picture in pictures[5:])

    assert red_pixels(0) > 500
    monkeypatch.setattr(
        FaceFinder, "detect", lambda *a, real=FaceFinder.detect: [*real(*a), Pose(820, 185, 14)]
    )
    assert red_pixels(100) == 0


def test_the_margin_follows_the_outline(sketcher):
    sketcher.background = "camera"
    sketch = sketcher.sketch(frame := place(), 0)
    covered = (sketch.image != frame).any(axis=2)
    distance = cv2.distanceTransform((sketch.mask == 0).astype(np.uint8), cv2.DIST_L2, 3)
    beside_the_head = np.s_[:400, 700:]
    assert distance[beside_the_head][covered[beside_the_head]].max() < 50


@pytest.mark.parametrize("timestamp", [None, 0.0])
def test_a_small_upturned_face_is_covered_from_the_first_frame(sketcher, timestamp):
    sketcher.style, sketcher.background = "pencil", "camera"
    frame = place(at=(1100, 200), scale=0.2, roll=180, onto=place(at=(350, 300)))
    assert not colourful(sketcher.draw(frame, timestamp)[180:205, 1088:1112]).any()


def test_a_tiny_doubtful_face_in_the_first_frame_is_covered_until_it_has_gone(sketcher, monkeypatch):
    sketcher.style, sketcher.background = "pencil", "camera"
    empty = place(SIZE, (160, 130), 0.5)
    frame, spot = cv2.circle(empty.copy(), (540, 80), 9, (0, 0, 255), cv2.FILLED), np.s_[74:86, 534:546]
    with monkeypatch.context() as patch:
        found = FaceFinder.propose_all
        patch.setattr(FaceFinder, "propose_all", lambda *a: [*found(*a), Pose(540, 80, 6)])
        sketcher.draw(frame, 0)
    assert not any(colourful(sketcher.draw(frame, seconds)[spot]).any() for seconds in range(1, 16, 2))
    sketches = [sketcher.draw(empty, seconds) for seconds in range(16, 40)]
    assert (sketches[-1][spot] == empty[spot]).all()


def test_a_repeated_timestamp_does_not_confirm_a_face_that_has_gone(sketcher):
    wall, at = wall_of_text(), (440, 130)
    sketcher.draw(place(at=at, scale=0.25, onto=wall), 5)
    assert np.ptp(sketcher.draw(wall, 5)[face_box(at, 0.25)], axis=(0, 1)).max() < 20


@pytest.mark.parametrize("timestamp", [None, 0.0])
def test_a_tracked_face_is_covered_though_the_segmenter_misses_it(sketcher, blind, monkeypatch, timestamp):
    sketcher.background, searches = "camera", dict(vars(FaceFinder))
    blind()
    for name in ("detect", "propose_all"):
        monkeypatch.setattr(FaceFinder, name, searches[name])
    sketch = sketcher.sketch(place(SIZE, (320, 130), 0.6), timestamp)
    assert (
        sketch.faces and colourful(sketch.image).any() and is_drawn(sketch.image[face_box((320, 130), 0.6)])
    )

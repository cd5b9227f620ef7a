import cv2
import numpy as np
import pytest

from pencilcam.core.geometry import Pose
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from support import colourful, face_box, is_drawn, place, room

SHELVES = np.s_[20:140, :300]


@pytest.fixture
def blind(monkeypatch):
    """Call it, and the models see nobody new."""

    def apply():
        monkeypatch.setattr(FaceFinder, "detect", lambda *_: [])
        monkeypatch.setattr(
            Segmenter,
            "person",
            lambda _, i, shape=None: np.zeros((shape or i.shape)[:2], np.uint8),
        )

    return apply


def test_sketch_draws_the_room_lighter(sketcher):
    sketcher.background = "camera"
    whole = sketcher.draw(room(), 0)  # nobody found, so drawn at full strength
    sketcher.background = "sketch"
    sketch = sketcher.draw(place(onto=room()), 0.03)
    assert 0.3 < (255 - sketch[SHELVES]).mean() / (255 - whole[SHELVES]).mean() < 0.8
    assert is_drawn(sketch[face_box()])


def test_a_colour_or_a_picture_fills_in_behind(sketcher, tmp_path):
    sketcher.background = "#FF8000"
    sketch = sketcher.draw(place(onto=room()))
    assert (sketch[SHELVES] == (0, 128, 255)).all() and is_drawn(sketch[face_box()])

    halves = np.zeros((50, 100, 3), np.uint8)
    halves[:, 50:] = (0, 200, 0)
    cv2.imwrite(tmp_path / "back.png", halves)
    sketcher.background = tmp_path / "back.png"
    sketch = sketcher.draw(place())
    assert sketch[10, 10].tolist() == [0, 0, 0] and sketch[10, -10].tolist() == [0, 200, 0]


def test_transparent_is_a_paper_cut_out(sketcher):
    on_paper = sketcher.draw(place(onto=room()))
    sketcher.background = "transparent"
    sketch = sketcher.draw(place(onto=room()))
    assert (sketch[SHELVES][..., 3] == 0).all() and (sketch[face_box()][..., 3] == 255).all()
    assert (sketch[..., :3] == on_paper).all(), "straight alpha, with no room hidden under it"


@pytest.mark.parametrize("background", ["paper", "sketch", "transparent", "#808080"])
@pytest.mark.parametrize("layout", ["frame", "portrait"])
def test_no_camera_pixel_leaves_even_when_tracking_fails(sketcher, blind, background, layout):
    sketcher.background, sketcher.layout = background, layout
    frame = place(onto=room())
    assert not colourful(sketcher.draw(frame, 0)).any()
    blind()
    assert not colourful(sketcher.draw(frame[::-1], 0.03)).any()
    assert not colourful(sketcher.draw(frame)).any()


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
    for number in range(1, 40):
        sketcher.style = "pencil" if number < 20 else "fine"
        sketch = sketcher.draw(place(at=(1000, 400), scale=0.6, onto=frame), number / 15)
        assert is_drawn(sketch[face_box((1000, 400), 0.6)])
    assert colourful(sketch[:60, -200:]).all(), "the rest of the room still shows"


def test_camera_draws_everything_when_unsure(sketcher, blind):
    sketcher.background = "camera"
    sketcher.draw(place(onto=room()), 0)
    blind()
    for number in range(1, 30):  # the face is lost, and stays lost
        assert not colourful(sketcher.draw(place(onto=room())[::-1], number / 10)).any()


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
        pictures = [sketcher.draw(frame, start + number / 10) for number in range(12)]
        return max((picture == (0, 0, 255)).all(axis=2).sum() for picture in pictures[8:])

    assert red_pixels(0) > 500
    monkeypatch.setattr(
        FaceFinder, "detect", lambda *a, real=FaceFinder.detect: [*real(*a), Pose(820, 185, 14)]
    )
    assert red_pixels(100) == 0

import cv2
import numpy as np
from PIL import Image

from support import difference, face_box, is_drawn, place, room

SHELVES = np.s_[20:140, :300]


def test_sketch_draws_the_room_lighter(sketcher):
    sketcher.background = "camera"
    whole = sketcher.draw(room(), 0)  # nobody found, so drawn at full strength
    sketcher.background = "sketch"
    sketch = sketcher.draw(place(onto=room()), 0.03)
    assert 0.3 < (255 - sketch[SHELVES]).mean() / (255 - whole[SHELVES]).mean() < 0.8
    assert is_drawn(sketch[face_box()])


def test_a_colour_or_a_picture_fills_in_behind(sketcher, tmp_path):
    sketcher.background = "#FF8000"
    sketch = sketcher.draw(place(onto=room()), 0)
    assert (sketch[SHELVES] == (0, 128, 255)).all() and is_drawn(sketch[face_box()])

    halves = np.zeros((50, 100, 3), np.uint8)
    halves[:, 50:] = (0, 200, 0)
    cv2.imwrite(tmp_path / "back.png", halves)
    sketcher.background = tmp_path / "back.png"
    sketch = sketcher.draw(place(), 0.03)
    assert sketch[10, 10].tolist() == [0, 0, 0] and sketch[10, -10].tolist() == [0, 200, 0]


def test_transparent_is_a_paper_cut_out(sketcher):
    on_paper = sketcher.draw(place(onto=room()))
    sketcher.background = "transparent"
    sketch = sketcher.draw(place(onto=room()))
    assert (sketch[SHELVES][..., 3] == 0).all() and (sketch[face_box()][..., 3] == 255).all()
    assert (sketch[..., :3] == on_paper).all(), "straight alpha, with no room hidden under it"


def test_a_background_can_be_an_array_or_a_pil_image(sketcher):
    sketcher.background = green = np.full((4, 6, 3), (0, 200, 0), np.uint8)
    green[:] = 0
    sketcher.darkness = 2
    assert sketcher.draw(place(), 0)[10, 10].tolist() == sketcher.background[0, 0].tolist() == [0, 200, 0]
    sketcher.background = Image.new("RGB", (6, 4), (250, 0, 0))
    assert sketcher.draw(place(), 0.03)[10, 10].tolist() == [0, 0, 250]


def test_blur_has_the_rooms_colours_and_none_of_the_persons(sketcher):
    sketcher.background, wall = "blur", np.full((720, 1280, 3), (200, 60, 60), np.uint8)
    wall[:, 640:] = (60, 60, 200)
    sketch = sketcher.sketch(place(scale=0.6, onto=wall), 0)
    assert difference(sketch.image[:, :150], wall[:, :150]) < 3
    assert difference(sketch.image[:, -150:], wall[:, -150:]) < 3
    assert is_drawn(sketch.image[face_box(scale=0.6)])

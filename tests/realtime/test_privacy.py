"""What of the camera's picture can be seen in a drawing."""

import cv2
import numpy as np
import pytest

from support import WALL, face_box, is_drawn, place

SIZE = (360, 640)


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

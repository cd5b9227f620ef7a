"""The person matte, through `Sketch.mask`."""

import cv2
import numpy as np
import pytest
import skimage.data

from pencilcam.sources.demo import portrait
from support import EYES, WALL, face_box, is_drawn, place, room


@pytest.mark.parametrize("timestamp", [None, 0], ids=["still", "live"])
def test_a_cut_out_has_no_rim_of_the_room(sketcher, timestamp):
    """The portrait's head and shoulders, cut out along a known line and pasted on a bright wall."""
    truth = np.zeros(portrait().shape[:2], np.uint8)
    cv2.ellipse(truth, (EYES[0], 190), (95, 150), 0, 0, 360, 255, cv2.FILLED)
    cv2.ellipse(truth, (EYES[0], 600), (215, 290), 0, 0, 360, 255, cv2.FILLED)
    picture = np.where(truth[..., None], portrait(), np.uint8(WALL))
    picture, truth = (
        cv2.copyMakeBorder(each, 40, 0, 200, 200, cv2.BORDER_REPLICATE) for each in (picture, truth)
    )
    mask, reach = sketcher.sketch(picture, timestamp).mask > 127, np.ones((13, 13), np.uint8)
    assert mask[(cv2.dilate(truth, reach) > truth)].mean() < 0.2
    assert mask[cv2.erode(truth, reach) > 0].mean() > 0.99


def beside_a_sitter(shift=0):
    """An astronaut whose face is blurred away, and where her suit is."""
    photo = skimage.data.astronaut()[..., ::-1].copy()
    photo[75:165, 180:270] = cv2.blur(photo, (41, 41))[75:165, 180:270]
    frame = place((360, 640), (130, 170), 0.7)
    frame[120:, 390 + shift : 630 + shift] = cv2.resize(photo, (240, 240), interpolation=cv2.INTER_AREA)
    return frame, np.s_[250:300, 450 + shift : 490 + shift]


@pytest.mark.parametrize("timestamp", [None, 0], ids=["still", "live"])
def test_someone_with_no_face_to_see_is_drawn_beside_a_near_sitter(sketcher, timestamp):
    frame, suit = beside_a_sitter()
    sketch = sketcher.sketch(frame, timestamp)
    assert len(sketch.faces) == 1 and sketch.mask[suit].mean() > 230


def test_someone_with_no_face_is_found_in_mid_stream_followed_and_forgotten(sketcher):
    alone = place((360, 640), (130, 170), 0.7)
    sketcher.draw(alone, 0)
    for number in range(1, 9):
        frame, suit = beside_a_sitter(shift=-3 * number)
        mask = sketcher.sketch(frame, number / 3).mask
    assert mask[suit].mean() > 230
    assert sketcher.sketch(alone, 2.7).mask[suit].mean() < 10


def test_a_still_on_its_side_is_drawn_as_an_upright_one_is(sketcher):
    picture = place((400, 500), (250, 150), 0.6, onto=room((400, 500)))
    upright, turned = sketcher.sketch(picture), sketcher.sketch(np.rot90(picture))
    assert np.mean((np.rot90(turned.mask, -1) > 127) != (upright.mask > 127)) < 0.01
    assert is_drawn(np.rot90(turned.image, -1)[face_box((250, 150), 0.6)])

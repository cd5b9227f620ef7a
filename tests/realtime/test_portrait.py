"""Whom the `portrait` layout shows, and how it frames them."""

import numpy as np
import pytest

from pencilcam.core.geometry import Pose
from pencilcam.pipeline.portrait import PortraitCamera
from pencilcam.vision.tracker import Track
from support import place

FRAME = np.zeros((360, 640, 3), np.uint8)


def track(x, size, logit=25.0, y=150, roll=0.0):
    return Track(Pose(x, y, size, roll), Pose(x, y, size, roll), 0.0, logit)


def shown(camera, tracks, now):
    return list(camera.view(FRAME, tracks, 100, now).poses)


def test_a_photo_on_the_wall_does_not_take_over_while_the_sitter_is_covered(sketcher):
    sketcher.layout = "portrait"
    frame = place((360, 640), (420, 140), 0.5, onto=place((360, 640), (110, 100), 0.22))
    covered = frame.copy()
    covered[90:230, 360:480] = (100, 120, 160)
    assert len(sketcher.sketch(frame, 0).faces) == 1
    for number in range(1, 5):
        during = sketcher.sketch(covered, number / 4)
    assert not during.faces
    assert any(sketcher.sketch(frame, number / 5).faces for number in range(6, 12))


def test_the_sitter_gives_way_once_they_have_really_gone():
    camera, sitter, other = PortraitCamera(), track(400, 40), track(100, 20)
    assert shown(camera, [sitter, other], 0) == [sitter]
    assert shown(camera, [other], 1) == []
    assert shown(camera, [other], 5) == [other]


def test_a_sitter_who_comes_back_elsewhere_is_shown_at_once():
    camera, other, back = PortraitCamera(), track(100, 20), track(500, 36)
    shown(camera, [track(300, 40), other], 0)
    assert shown(camera, [other, back], 0.5) == [back]


def test_a_sitter_keeps_their_place_behind_a_hand_but_not_from_someone_much_nearer():
    camera, sitter, other, nearer = PortraitCamera(), track(400, 40), track(100, 34), track(250, 70)
    shown(camera, [sitter, other], 0)
    sitter.logit = 2
    assert shown(camera, [sitter, other], 1) == [sitter]
    assert shown(camera, [sitter, other, nearer], 1.1) == [nearer]


@pytest.mark.parametrize("worse", [track(5, 50), track(150, 50, logit=6)], ids=["half in view", "covered"])
def test_a_whole_face_is_preferred_to_a_larger_one(worse):
    whole = track(450, 35)
    assert shown(PortraitCamera(), [worse, whole], 0) == [whole]


@pytest.mark.parametrize("roll", [-0.4, 0.3, np.pi + 0.3])
def test_a_tilted_head_that_fills_the_frame_is_not_sliced(roll):
    view = PortraitCamera().view(FRAME, [track(450, 95, y=180, roll=roll)], 100, 0)
    (pose,) = view.poses.values()
    assert view.shown[12:-12, 12:-12].min() == 255
    assert 20 < pose.x < 60 and 30 < pose.y < 70 and np.cos(pose.roll) > 0.9

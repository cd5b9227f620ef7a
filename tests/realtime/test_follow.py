"""The `follow` layout."""

import numpy as np
import pytest

from pencilcam.core.geometry import Pose
from pencilcam.pipeline.follow import FollowCamera
from pencilcam.vision.tracker import Track
from support import EYE_DISTANCE, face_box, is_drawn, place

FRAME = np.zeros((180, 320, 3), np.uint8)


def test_it_frames_everyone_at_the_frames_own_shape(sketcher):
    sketcher.layout, alone = "follow", place(at=(300, 250), scale=0.4)
    sketch = sketcher.sketch(alone, 0)
    (face,) = sketch.faces
    assert sketch.image.shape == alone.shape and abs(face.x - 640) < 20 and face.size > EYE_DISTANCE * 0.9
    assert is_drawn(sketch.image[face_box((face.x, face.y), face.size / EYE_DISTANCE)])
    for number in range(1, 14):
        sketch = sketcher.sketch(place(at=(950, 300), scale=0.4, onto=alone), number / 3)
    assert len(sketch.faces) == 2 and all(100 < face.x < 1180 for face in sketch.faces)


def matrices(places, seconds, rate=30):
    """The camera's matrix in each frame, where `places(now)` gives the x of every face."""
    camera, times = FollowCamera(), np.arange(0, seconds, 1 / rate)
    poses = ([Pose(x, 70, 10) for x in places(now)] for now in times)
    views = (
        camera.view(FRAME, [Track(pose, pose, now) for pose in faces], FRAME.shape, now)
        for faces, now in zip(poses, times, strict=True)
    )
    return np.array([view.matrix for view in views])


@pytest.mark.parametrize(
    "places",
    [
        lambda now: [160 + 8 * np.sin(now * 3)],
        lambda now: [185 if 2 < now < 2.8 else 160],
        lambda now: [] if 2 < now < 3 else [160],
        lambda now: [100] if 2 < now < 3 else [100, 200],
    ],
    ids=["swaying", "leaning for a moment", "face covered", "one of two covered"],
)
def test_it_keeps_still(places):
    assert np.ptp(matrices(places, 6), axis=0).max() < 1e-6


@pytest.mark.parametrize("rate", [10, 60])
def test_it_follows_a_walk_smoothly_and_comes_to_rest(rate):
    def x(now):
        return 90 + 45 * np.clip(now - 1, 0, 3)

    met = matrices(lambda now: [x(now)], 9, rate)
    on_screen = met[:, 0, 0] * x(np.arange(len(met)) / rate) + met[:, 0, 2]
    assert on_screen.min() > 20 and on_screen.max() < 300 and abs(on_screen[-1] - 160) < 28
    speed = -np.diff(met[:, 0, 2]) * rate
    assert speed.min() > -1e-6 and speed[-1] < 0.1, "it never swings back"
    assert np.abs(np.diff(speed)).max() * rate < 2000, "nor jerks"


def test_it_widens_to_the_whole_frame_once_everyone_has_gone():
    assert matrices(lambda now: [100] if now < 1 else [], 7)[-1] == pytest.approx(np.eye(2, 3), abs=0.01)

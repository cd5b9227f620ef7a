import cv2
import numpy as np
import pytest

from pencilcam.core.geometry import Pose, chain, footprint, moved, transform, warp, zoom
from pencilcam.pipeline.scene import SceneCanvas
from pencilcam_engines.backends.base import Planes
from pencilcam_engines.canvas import EYE_CENTRE, EYE_DISTANCE, SCENE_SHAPES
from support import difference, place


@pytest.mark.parametrize("seed", range(12))
def test_any_pose_puts_the_eyes_on_the_canvas_marks(seed):
    random = np.random.default_rng(seed)
    pose = Pose(*random.uniform(600, 900, 2), np.exp(random.uniform(3, 6)), random.uniform(-3, 3))
    eye = np.array([pose.x, pose.y]) + np.array([np.cos(pose.roll), np.sin(pose.roll)]) * pose.size / 2
    mark = (EYE_CENTRE[0] + EYE_DISTANCE / 2, EYE_CENTRE[1])
    assert transform(eye, pose.to_canvas()) == pytest.approx(mark, abs=1e-3)

    rows, columns = np.indices((1500, 1500))
    spot = (255 * np.exp(-((columns - eye[0]) ** 2 + (rows - eye[1]) ** 2) / (pose.size / 8) ** 2)).astype(
        np.uint8
    )
    moments = cv2.moments(warp(spot, pose.to_canvas()))
    assert (moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]) == pytest.approx(mark, abs=0.2)


def any_pose(random):
    return Pose(*random.uniform(-200, 900, 2), np.exp(random.uniform(2, 6)), random.uniform(-3, 3))


@pytest.mark.parametrize("seed", range(20))
def test_a_pose_moves_with_its_picture(seed):
    random = np.random.default_rng(seed)
    pose, warp = any_pose(random), any_pose(random).to_canvas()
    assert chain(warp, moved(pose, warp).to_canvas()) == pytest.approx(pose.to_canvas(), rel=1e-3, abs=0.02)


@pytest.mark.parametrize("seed", range(20))
def test_a_footprint_holds_all_that_a_warp_touches(seed):
    random = np.random.default_rng(seed)
    shape, bounds = (tuple(random.integers(1, 700, 2).tolist()) for _ in range(2))
    matrix = cv2.getRotationMatrix2D(shape[::-1], random.uniform(-180, 180), random.uniform(0.2, 3))
    matrix[:, 2] += random.uniform(0, 1, 2) * bounds[::-1] - shape[::-1]
    touched = cv2.warpAffine(np.ones(shape, np.uint8), matrix, bounds[::-1], flags=cv2.INTER_NEAREST)
    left, top, right, bottom = footprint(shape, matrix, bounds)
    assert 0 <= left <= right <= bounds[1] and 0 <= top <= bottom <= bounds[0]
    assert touched[top:bottom, left:right].sum() == touched.sum()


def test_shrinking_does_not_alias():
    stripes = np.tile(np.uint8([0, 255]), (1000, 500))
    assert warp(stripes, zoom(0.13, 0.13), (120, 120)).std() < 3


class Copier:
    def draw_scene(self, style, grey, level, people):
        assert grey.shape in SCENE_SHAPES
        return Planes(grey)


@pytest.mark.parametrize("seed", range(20))
def test_tiles_cover_whatever_is_wanted_with_fixed_shapes(seed):
    random = np.random.default_rng(seed)
    grey, drawer = cv2.resize(place()[..., 1], random.integers(4, 1900, 2).tolist()), SceneCanvas()
    for _ in range(4):
        (left, right), (top, bottom) = (
            sorted(random.choice(side + 1, 2, replace=False)) for side in grey.shape[::-1]
        )
        ink = drawer.draw(Copier(), None, grey, grey, (left, top, right - left, bottom - top)).lines
        assert difference(ink[top:bottom, left:right], grey[top:bottom, left:right]) == 0

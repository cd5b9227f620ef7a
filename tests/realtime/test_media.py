"""The five styles that are learnt from a renderer, by the pictures that they give."""

from itertools import combinations

import cv2
import numpy as np
import pytest
import torch

from pencilcam.media.pictures import read_picture
from pencilcam.pipeline.hatching import hatch
from pencilcam.pipeline.media import MEDIA
from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.backends.torch_image_ops import TorchImageOps
from pencilcam_engines.styles import CLEAN_STYLES
from support import colourful, difference, face_box, place

SHAPE = (256, 256)


def hatched(medium="graphite", tone=110, degrees=0, roll=0, anchor=(0, 0), sheet=SHAPE, ops=None):
    ops, angle = ops or ImageOps(), np.radians(2 * degrees)
    direction = np.full((64, 64, 2), (128 + 127 * np.cos(angle), 128 + 127 * np.sin(angle)), np.uint8)
    lines, tones = (ops.upload(np.full(SHAPE, level, np.uint8)) for level in (0, tone))
    matrix = cv2.getRotationMatrix2D((0, 0), -roll, 8)
    return ops.download(hatch(ops, MEDIA[medium], lines, tones, direction, matrix, anchor, sheet))


def stroke_angle(ink):
    dx, dy = (cv2.Scharr(cv2.GaussianBlur(ink, (0, 0), 1), cv2.CV_64F, *order) for order in ((1, 0), (0, 1)))
    return np.degrees(np.arctan2(-2 * (dx * dy).mean(), (dy * dy - dx * dx).mean())) / 2 % 180


@pytest.mark.parametrize(("degrees", "roll"), [(20, 0), (75, 0), (140, 0), (20, 40), (140, -70)])
def test_strokes_run_the_way_they_are_told_and_turn_with_the_head(degrees, roll):
    assert stroke_angle(hatched(degrees=degrees, roll=roll)) == pytest.approx(degrees + roll, abs=6)


@pytest.mark.parametrize("medium", CLEAN_STYLES)
def test_strokes_keep_the_tone_that_the_medium_asks_for(medium):
    for tone in (0, 60, 130, 220):
        wanted = np.interp(tone / 255, *zip(*MEDIA[medium].tone, strict=True)) * 255
        assert hatched(medium, tone, 30).mean() == pytest.approx(wanted, abs=6)


def test_strokes_and_grain_move_with_their_anchor():
    assert (hatched(anchor=(30, 7))[7:, 30:] == hatched()[:-7, :-30]).all()


@pytest.mark.parametrize("sheet", [SHAPE, (3000, 2500)])
@pytest.mark.parametrize("medium", ["graphite", "pen"])
def test_the_gpus_operations_lay_the_same_strokes(medium, sheet):
    ours, theirs = (
        hatched(medium, degrees=30, sheet=sheet, ops=ops)
        for ops in (None, TorchImageOps(torch.device("cpu")))
    )
    assert ours.std() > 20 and difference(ours, theirs) < 1.5


def test_no_two_media_look_alike(sketcher):
    faces = dict(
        zip(
            CLEAN_STYLES,
            (sketcher.draw(place(), 0)[face_box()] for sketcher.style in CLEAN_STYLES),
            strict=True,
        )
    )
    assert min(difference(*pair) for pair in combinations(faces.values(), 2)) > 14
    assert colourful(faces["colour"]).mean() > 0.5 and not colourful(faces["graphite"]).any()
    assert ((faces["pen"][..., 1] < 60) | (faces["pen"][..., 1] > 220)).mean() > 0.75


def test_chalk_is_a_positive_picture_on_dark_paper(sketcher):
    graphite, chalk = (sketcher.draw(place(), 0)[..., 1] for sketcher.style in ("graphite", "chalk"))
    assert chalk[:, :200].max() < 50
    faces = (cv2.blur(picture, (5, 5))[face_box()].ravel() for picture in (graphite, chalk))
    assert np.corrcoef(*faces)[0, 1] > 0.8


def test_a_large_picture_has_detail_of_its_own_size(sketcher):
    sketcher.style = "graphite"
    face = sketcher.draw(place((2000, 1600), (800, 850), 4))[face_box((800, 850), 4)]
    softened = cv2.resize(
        cv2.resize(face, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA), face.shape[1::-1]
    )
    assert difference(face, softened) > 3


def cheeks(sketch):
    pose = sketch.faces[0]
    head = cv2.warpAffine(sketch.image, pose.to_canvas(), (320, 400))
    return np.mean([head[202:218, 114:134], head[202:218, 186:206]])


def test_dark_skin_has_tone_and_dim_light_does_not(sketcher, data):
    sketcher.style = "graphite"
    pale, dark = (read_picture(data / f"open/test/london_{n}_neutral_front.jpg") for n in ("124", "082"))
    assert cheeks(sketcher.sketch(dark)) < cheeks(sketcher.sketch(pale)) - 25
    assert cheeks(sketcher.sketch(pale // 5 * 2)) == pytest.approx(cheeks(sketcher.sketch(pale)), abs=12)


def test_lines_are_not_dotted_by_the_networks_pixel_grid(sketcher):
    sketcher.style = "graphite"
    lines = sketcher.sketch(place(), 0).layers.drawings[-1].planes.lines.astype(int)
    gaps = [np.minimum(plane[:-2], plane[2:]) - plane[1:-1] > 25 for plane in (lines, lines.T)]
    assert sum(map(np.sum, gaps)) < 0.015 * (lines > 80).sum()


def test_coloured_pencil_takes_no_rim_from_the_room(sketcher):
    sketcher.style = "colour"
    sketch = sketcher.sketch(place(), 0)
    inside = sketch.mask > 127
    green_room = np.where(inside[..., None], place(), np.uint8((40, 230, 40)))
    sketcher.reset()
    blue, green, red = cv2.split(sketcher.draw(green_room, 0).astype(np.int16))
    assert (green > np.maximum(blue, red) + 25).sum() < 0.002 * inside.sum()


def test_sensor_noise_does_not_flicker_in_coloured_pencil(sketcher):
    sketcher.style, random = "colour", np.random.default_rng(0)
    frames = (cv2.add(place(), random.normal(0, 4, (720, 1280, 3)), dtype=cv2.CV_8U) for _ in range(4))
    *_, before, last = (sketcher.draw(frame, number / 30) for number, frame in enumerate(frames))
    assert difference(before[face_box()], last[face_box()]) < 0.1

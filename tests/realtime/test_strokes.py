import re
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError
from pencilcam.core.geometry import Pose
from pencilcam.media.pictures import write_picture
from pencilcam.plotter import PHASES, Stroke, to_svg, trace
from pencilcam.plotter.model import length
from pencilcam.plotter.travel import for_short_travel, pen_up_distance
from support import EYE_DISTANCE, convert, face_box, place

AT = (240, 230)
PHOTO, POSE = place((600, 480), AT), Pose(*AT, EYE_DISTANCE)


def paper(height=400, width=400):
    return np.full((height, width, 3), 255, np.uint8)


def plotted(svg, pen=1.0):
    """As a plotter draws it: one black pen along every path, in the sketch's pixels."""
    root = ElementTree.fromstring(svg)
    width, height = map(int, root.get("viewBox").split()[2:])
    sheet = np.full((height * 4, width * 4), 255, np.uint8)
    for path in root.findall(".//{*}path"):
        points = np.array(re.findall(r"[\d.]+", path.get("d")), float).reshape(-1, 2)
        cv2.polylines(sheet, [(points * 4).astype(np.int32)], False, 0, round(pen * 4) - 1)
    return cv2.resize(sheet, (width, height), interpolation=cv2.INTER_AREA)


def likeness(first, second):
    return np.corrcoef(*(cv2.GaussianBlur(grey, (0, 0), 2).ravel() for grey in (first, second)))[0, 1]


@pytest.mark.parametrize("style", ["pencil", "ink", "outline", "fine"])
def test_one_pen_draws_the_same_face(sketcher, tmp_path, style):
    sketcher.style = style
    write_picture(tmp_path / "photo.png", PHOTO)
    convert(sketcher, tmp_path / "photo.png", tmp_path / "out.SVG")
    plot, sketch = plotted((tmp_path / "out.SVG").read_text()), sketcher.draw(PHOTO)[..., 1]
    assert likeness(plot, sketch) > 0.8 and likeness(plot[face_box(AT)], sketch[face_box(AT)]) > 0.75


def test_an_artist_starts_with_the_outline_and_a_plotter_takes_a_short_way(sketcher):
    strokes = trace(sketcher.draw(PHOTO), [POSE]).strokes
    order = [PHASES.index(stroke.phase) for stroke in strokes]
    assert order == sorted(order) and set(order) == {0, 1, 2, 3}
    features = np.array([stroke.points.mean(axis=0) for stroke in strokes if stroke.phase == "features"])
    assert np.abs(features - AT).max() < 2 * EYE_DISTANCE and features[0, 1] < AT[1] < features[-1, 1]
    assert all(0 < stroke.darkness <= 1 and stroke.width > 0 for stroke in strokes)
    assert pen_up_distance(for_short_travel(strokes)) < pen_up_distance(strokes) / 3


def test_a_curve_is_one_stroke_along_its_middle():
    sketch = cv2.ellipse(paper(), (200, 200), (150, 150), 0, 20, 300, (120, 120, 120), 2, cv2.LINE_AA)
    stroke, *others = trace(sketch, []).strokes
    assert sum(length(other.points) for other in others) < length(stroke.points) / 10
    assert np.hypot(*(stroke.points[1:-1] - 200).T) == pytest.approx(150, abs=0.7)
    assert length(stroke.points) == pytest.approx(150 * np.radians(280), rel=0.03)


def test_a_darker_mass_gets_closer_strokes_that_follow_it():
    sketch, greys = paper(), (200, 140, 40)
    for number, grey in enumerate(greys):
        sketch[20:380, 30 + 120 * number : 110 + 120 * number] = grey
    traced = trace(sketch, [])
    plot = plotted(to_svg(traced), pen=0.8)
    tones = [plot[60:340, 45 + 120 * number : 95 + 120 * number].mean() for number in range(3)]
    assert tones == pytest.approx(greys, abs=45) and tones == sorted(tones, reverse=True)
    across, down = sum(np.abs(np.diff(stroke.points, axis=0)).sum(axis=0) for stroke in traced.strokes)
    assert down > 2 * across


def test_the_svg_has_a_real_size_and_no_fills():
    root = ElementTree.fromstring(to_svg(trace(cv2.line(paper(200, 400), (9, 9), (390, 99), 0, 2), [])))
    assert (root.get("width"), root.get("height")) == ("277.00mm", "138.50mm")
    assert [element.get("fill") for element in root.iter() if element.get("fill")] == ["none"]
    assert {element.tag.split("}")[1] for element in root.iter()} == {"svg", "g", "path"}


@pytest.mark.parametrize("seed", range(8))
def test_any_sheet_is_traced_within_its_bounds(seed):
    random = np.random.default_rng(seed)
    size = [(1, 1), (2, 3000), (90, 70)][seed] if seed < 3 else tuple(random.integers(1, 150, 2).tolist())
    sketch = paper(*size) if seed == 2 else random.integers(0, 256, (*size, 3), np.uint8)
    traced = trace(sketch, [Pose(*random.uniform(-50, 200, 2), 70, random.uniform(-3, 3))] * (seed % 2))
    assert (traced.height, traced.width) == size and not (seed == 2 and traced.strokes)
    for stroke in traced.strokes:
        assert len(stroke.points) > 1 and (stroke.points >= 0).all() and (stroke.points < size[::-1]).all()
    assert len(ElementTree.fromstring(to_svg(traced)).findall(".//{*}path")) == len(traced.strokes)


def test_reordering_keeps_every_stroke():
    lines = np.random.default_rng(0).uniform(0, 500, (200, 3, 2)).astype(np.float32)
    ordered = for_short_travel([Stroke(line, 1, 1, "hair") for line in lines])

    def either_way(points):
        return min(points.tolist(), points[::-1].tolist())

    assert sorted(either_way(stroke.points) for stroke in ordered) == sorted(map(either_way, lines))


def test_the_real_room_is_never_traced(sketcher, tmp_path):
    sketcher.background = "camera"
    write_picture(tmp_path / "photo.png", PHOTO)
    with pytest.raises(PencilcamError, match="only strokes"):
        convert(sketcher, tmp_path / "photo.png", tmp_path / "out.svg")

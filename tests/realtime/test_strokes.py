"""Plots, judged as a plotter draws them: with one black pen of constant width."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError, Sketcher
from pencilcam.core.frame import Drawing, Layers
from pencilcam.core.geometry import EYES, Pose
from pencilcam.media.pictures import write_picture
from pencilcam.plotter import PHASES, Stroke
from pencilcam.plotter.model import length
from pencilcam.plotter.travel import for_short_travel
from pencilcam.sketch import Sketch
from pencilcam_engines.backends.base import Planes
from support import EYE_DISTANCE, convert, face_box, place

AT = (240, 230)
PHOTO = place((600, 480), AT)
# For planes that are made here.
SHAPE, POSE = (800, 640), Pose(320, 352, 128)
ZOOM = 4


@pytest.fixture(scope="module")
def portrait():
    with Sketcher("graphite", backend="cpu") as sketcher:
        return sketcher.sketch(PHOTO)


def bare():
    """Lines, tone, and the direction's cosine and sine."""
    return [np.full(SHAPE, value, np.uint8) for value in (0, 0, 128, 128)]


def sketch_of(drawing, faces=()):
    """From planes, or from plain ink."""
    ink = drawing if drawing.ndim == 2 else drawing[..., 1]
    layers = Layers.blank(cv2.merge([255 - ink] * 3))
    planes = Planes(ink) if drawing.ndim == 2 else Planes(*cv2.split(drawing)[:2], drawing[..., 2:].copy())
    drawings = (Drawing(planes, np.eye(2, 3)),)
    return Sketch(replace(layers, ink=ink, drawn=255 - layers.drawn, faces=faces, drawings=drawings))


def paths_of(svg):
    paths = ElementTree.fromstring(svg).findall(".//{*}path")
    return [np.array(re.findall(r"[\d.]+", path.get("d")), float).reshape(-1, 2) for path in paths]


def mm_per_unit(svg):
    root = ElementTree.fromstring(svg)
    return float(root.get("width").removesuffix("mm")) / float(root.get("viewBox").split()[2])


def plotted(svg, shape=SHAPE, pen_mm=0.4):
    """The share of each pixel that the pen covers."""
    sheet, width = np.zeros(np.multiply(shape, ZOOM), np.uint8), pen_mm / mm_per_unit(svg) * ZOOM
    cv2.polylines(sheet, [np.int32(points * ZOOM) for points in paths_of(svg)], False, 255, round(width) - 1)
    return cv2.resize(sheet, shape[::-1], interpolation=cv2.INTER_AREA) / 255


def minutes_for(svg):
    """At the documented speeds."""
    paths = [points * mm_per_unit(svg) for points in paths_of(svg)]
    down = sum(map(length, paths))
    return (down / 40 + (length(np.vstack(paths)) - down) / 120 + len(paths) * 0.3) / 60


def likeness(first, second):
    return np.corrcoef(*(cv2.GaussianBlur(ink, (0, 0), 2.5).ravel() for ink in (first, second)))[0, 1]


def test_one_pen_draws_the_same_face_from_plain_ink(sketcher, tmp_path):
    sketcher.style = "pencil"
    write_picture(tmp_path / "photo.png", PHOTO)
    convert(sketcher, tmp_path / "photo.png", tmp_path / "out.SVG", page="A5", minutes=3)
    svg, ink = (tmp_path / "out.SVG").read_text(), sketcher.sketch(PHOTO).layers.ink
    plot = plotted(svg, ink.shape)
    assert minutes_for(svg) <= 3.001 and likeness(plot[face_box(AT)], ink[face_box(AT)]) > 0.6


def test_less_time_costs_shading_before_features(portrait):
    whole = portrait.to_svg(page="A5")
    plot, face = plotted(whole, PHOTO.shape[:2]), face_box(AT)
    assert likeness(plot[face], portrait.layers.ink[face]) > 0.6
    eyes = np.s_[AT[1] - 12 : AT[1] + 12, AT[0] - 70 : AT[0] + 70]
    for share in (0.8, 0.35):
        limit = minutes_for(whole) * share
        quick = portrait.to_svg(page="A5", minutes=limit)
        assert 0.8 * limit < minutes_for(quick) < limit + 0.001
        assert plotted(quick, plot.shape)[eyes].sum() > 0.8 * plot[eyes].sum()


def test_irises_are_drawn_between_the_lids(portrait, finder):
    plot, (face,) = plotted(portrait.to_svg(page="A5"), PHOTO.shape[:2]), finder.find_all(PHOTO)
    for eye in EYES:
        x, y = face.mesh[eye, :2].mean(axis=0).round().astype(int)
        assert plot[y - 3 : y + 3, x - 6 : x + 6].mean() > 0.45


def test_an_artist_starts_with_the_outline_and_a_plotter_takes_a_short_way(portrait):
    traced = portrait.trace()
    order = [PHASES.index(stroke.phase) for stroke in traced.strokes]
    assert order == sorted(order) and set(order) >= {0, 1, 2} and set(traced.strokes) == set(traced.route)
    features = np.array(
        [stroke.points.mean(axis=0) for stroke in traced.strokes if stroke.phase == "features"]
    )
    assert np.abs(features - AT).max() < 2 * EYE_DISTANCE and features[0, 1] < AT[1] < features[-1, 1]
    down = sum(length(stroke.points) for stroke in traced.route)
    short, artists = (
        length(np.vstack([s.points for s in way])) - down for way in (traced.route, traced.strokes)
    )
    assert short < artists / 2


@pytest.mark.parametrize("width", [2, 6])
def test_a_contour_is_one_stroke_along_its_middle_even_with_a_faint_echo(width):
    planes = bare()
    for radius, strength, thickness in ((200, 200, width), (203 + width // 2 + 2, 110, 1)):
        cv2.ellipse(planes[0], (320, 400), (radius, radius), 0, 20, 300, strength, thickness, cv2.LINE_AA)
    planes[0] = cv2.GaussianBlur(planes[0], (0, 0), width / 4)
    (stroke,) = sketch_of(cv2.merge(planes), (Pose(320, -900, 128),)).trace().strokes
    assert np.hypot(*(stroke.points[1:-1] - (320, 400)).T) == pytest.approx(200, abs=1)
    assert length(stroke.points) == pytest.approx(200 * np.radians(280), rel=0.03)


@pytest.mark.parametrize(("page", "pen"), [("A6", 0.4), ("A5", 0.4), ("A5", 0.7), ("A3", 0.4)])
def test_on_dark_skin_pupils_keep_their_light_and_teeth_stay_clean(page, pen):
    lines, tone, *direction = bare()
    cv2.ellipse(tone, (320, 400), (150, 210), 0, 0, 360, 90, cv2.FILLED)
    for x in (256, 384):
        cv2.ellipse(tone, (x, 352), (28, 12), 0, 0, 360, 5, cv2.FILLED)
        cv2.circle(tone, (x, 352), 12, 220, cv2.FILLED)
        cv2.circle(tone, (x - 3, 350), 2, 10, cv2.FILLED)
    tone[486:508, 275:365] = 10
    lines[488:506, 290:360:15] = lines[488:506, 291:360:15] = 150
    plot = plotted(
        sketch_of(cv2.merge([lines, tone, *direction]), (POSE,)).to_svg(page=page, pen=pen), pen_mm=pen
    )
    for x in (256, 384):
        assert plot[349:352, x - 4 : x - 1].mean() < 0.3 and plot[353:359, x + 1 : x + 7].mean() > 0.85
    assert plot[490:504, 280:360].max() == 0 and 0.12 < plot[400:460, 220:420].mean() < 0.35


def test_dark_glasses_get_no_eyes():
    lines, tone, *direction = bare()
    for x in (256, 384):
        tone[320:385, x - 50 : x + 50] = 150
        cv2.circle(tone, (x, 352), 12, 190, cv2.FILLED)
    plot = plotted(sketch_of(cv2.merge([lines, tone, *direction]), (POSE,)).to_svg(page="A5"))
    assert plot[342:362, 225:242].mean() > 0.3


@pytest.mark.parametrize(("page", "pen"), [("A5", 0.4), ("A5", 0.8), ("A4", 0.4)])
def test_hair_follows_its_direction_and_has_its_tone_with_any_pen_and_page(page, pen):
    planes, tones = bare(), (60, 120, 200)
    for number, tone in enumerate(tones):
        planes[1][200:500, 30 + 200 * number : 190 + 200 * number] = tone
    planes[2][:] = 255  # level
    svg = sketch_of(cv2.merge(planes)).to_svg(page=page, pen=pen)
    plot = plotted(svg, pen_mm=pen)
    covered = [plot[220:480, 70 + 200 * number : 150 + 200 * number].mean() for number in range(3)]
    assert covered == pytest.approx(np.divide(tones, 255) * 0.8, abs=0.12) and covered == sorted(covered)
    across, down = sum(np.abs(np.diff(points, axis=0)).sum(axis=0) for points in paths_of(svg))
    assert across > 4 * down


def test_the_svg_has_a_real_size_and_no_fills():
    sketch = sketch_of(cv2.line(np.zeros((200, 400), np.uint8), (9, 9), (390, 99), 255, 2))
    for page, size in ((None, ("277.00mm", "138.50mm")), ("A5", ("210.00mm", "148.00mm"))):
        root = ElementTree.fromstring(sketch.to_svg(page=page))
        assert (root.get("width"), root.get("height")) == size
        left, top, width, height = map(float, root.get("viewBox").split())
        assert (left + width / 2, top + height / 2) == pytest.approx((200, 100), abs=0.01)
        assert [element.get("fill") for element in root.iter() if element.get("fill")] == ["none"]
        assert {element.tag.split("}")[1] for element in root.iter()} == {"svg", "g", "path"}


@pytest.mark.parametrize("seed", range(6))
def test_any_sheet_is_traced_within_its_bounds(seed):
    random = np.random.default_rng(seed)
    size = [(1, 1), (2, 3000), (90, 70)][seed] if seed < 3 else tuple(random.integers(1, 150, 2).tolist())
    drawing = random.integers(0, 256, (*size, 4) if seed % 2 else size, np.uint8) * np.uint8(seed != 2)
    faces = (Pose(*random.uniform(-50, 200, 2), max(size) / 2, random.uniform(-3, 3)),)
    traced = sketch_of(drawing, faces).trace(page="A6", pen=1, minutes=[1, 0.001, None][seed % 3])
    assert (traced.height, traced.width) == size and not (seed == 2 and traced.strokes)
    for stroke in traced.strokes:
        assert len(stroke.points) > 1 and (stroke.points >= 0).all() and (stroke.points < size[::-1]).all()


def test_reordering_keeps_every_stroke():
    lines = np.random.default_rng(0).uniform(0, 500, (200, 3, 2)).astype(np.float32)
    ordered = for_short_travel([Stroke(line, 1, "hair") for line in lines])

    def either_way(points):
        return min(points.tolist(), points[::-1].tolist())

    assert sorted(either_way(stroke.points) for stroke in ordered) == sorted(map(either_way, lines))


@pytest.mark.parametrize("option", [{"page": "A9"}, {"pen": 0}, {"pen": "thin"}, {"minutes": float("nan")}])
def test_a_bad_option_is_named(portrait, option):
    with pytest.raises(PencilcamError, match=next(iter(option))):
        portrait.to_svg(**option)


def test_the_real_room_is_never_traced(sketcher, tmp_path):
    sketcher.background = "camera"
    write_picture(tmp_path / "photo.png", PHOTO)
    with pytest.raises(PencilcamError, match="only strokes"):
        convert(sketcher, tmp_path / "photo.png", tmp_path / "out.svg")

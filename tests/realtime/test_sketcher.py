from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError, Sketcher
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.styles import LIVE_STYLES
from support import colourful, difference, face_box, is_drawn, place, room


def test_a_portrait_is_drawn_in_place_on_clean_paper(sketcher):
    frame = place(onto=room())
    before = frame.copy()
    sketch = sketcher.draw(frame)
    assert sketch.shape == frame.shape and sketch.dtype == np.uint8
    assert is_drawn(sketch[face_box()])
    assert is_drawn(sketch[480:700, 420:860]), "the shoulders"
    assert (sketch[:, :250] == 255).all() and (sketch[:, 1050:] == 255).all()
    assert (frame == before).all()


def test_styles_differ_and_change_between_frames(sketcher):
    faces = []
    for number, sketcher.style in enumerate(LIVE_STYLES):
        faces.append(sketcher.draw(place(), number / 30)[face_box()])
        assert is_drawn(faces[-1])
    assert all(difference(face, other) > 4 for index, face in enumerate(faces) for other in faces[:index])


@pytest.mark.parametrize(
    "pose",
    [
        {"roll": 30},
        {"roll": -30},
        {"at": (10, 300)},
        {"scale": 3.5, "at": (640, 250)},
        {"size": (1080, 1920), "scale": 0.33, "at": (1500, 700)},
    ],
    ids=["rolled left", "rolled right", "half out of frame", "filling the frame", "60 px in 1080p"],
)
@pytest.mark.parametrize("timestamp", [None, 0.0])
def test_awkward_heads_are_drawn(sketcher, pose, timestamp):
    sketch = sketcher.draw(place(**pose), timestamp)
    assert is_drawn(sketch[face_box(pose.get("at", (640, 300)), pose.get("scale", 1))])


def test_everyone_in_view_is_drawn(sketcher):
    spots, frame = [((250, 300), 0.9), ((700, 250), 0.6), ((1080, 350), 0.4)], None
    for at, scale in spots:
        frame = place(at=at, scale=scale, onto=frame)
    sketch = sketcher.sketch(frame, 0)
    assert len(sketch.faces) == 3
    assert all(is_drawn(sketch.image[face_box(*spot)]) for spot in spots)


def test_a_person_is_drawn_when_no_face_is_found(sketcher, monkeypatch):
    monkeypatch.setattr(FaceFinder, "confirm", lambda *_: [])
    sketch = sketcher.sketch(place(), 0)
    assert is_drawn(sketch.image[face_box()]) and not sketch.faces


def test_a_still_with_nobody_is_drawn_whole_and_lettering_is_no_face(sketcher):
    sketch = sketcher.draw(room())
    assert is_drawn(sketch[20:140]) and is_drawn(sketch[500:620, :700])
    assert not sketcher.sketch(room(), 0).faces


def test_portrait_layout_is_upright_and_four_by_five(sketcher, finder):
    sketcher.layout = "portrait"
    for frame in (place(), place(at=(400, 330), roll=25, scale=0.8)):
        sketch = sketcher.draw(frame)
        assert sketch.shape == (800, 640, 3)
        (face,) = finder.find_all(sketch)
        assert abs(face.pose.roll) < 0.08 and abs(face.pose.x - 320) < 15 and abs(face.pose.y - 352) < 15
    assert sketcher.draw(room()).shape == (800, 640, 3)


def test_portrait_layout_shows_one_person(sketcher, finder):
    sketcher.layout = "portrait"
    pair = place(at=(820, 300), scale=0.6)
    pair[:, :745] = place()[:, :745]
    assert len(finder.find_all(pair)) == 2
    assert (sketcher.draw(pair)[300:420, 570:] == 255).all()


def test_a_still_neither_uses_nor_disturbs_the_stream(sketcher):
    still = sketcher.draw(photo := place((240, 240), (120, 100), 0.4, roll=10))
    with Sketcher(backend="cpu") as undisturbed:
        for number in range(3):
            frame = place(at=(600 + 3 * number, 300))
            assert (sketcher.draw(frame, number / 30) == undisturbed.draw(frame, number / 30)).all()
            assert (sketcher.draw(photo) == still).all()


def test_results_are_the_callers_to_keep(sketcher):
    first = sketcher.draw(place(), 0)
    kept = first.copy()
    sketcher.draw(place(roll=20), 0.03)
    assert (first == kept).all()


def test_time_may_jump_and_the_size_may_change(sketcher):
    for timestamp, size in [
        (50, (720, 1280)),
        (1, (720, 1280)),
        (1, (720, 1280)),
        (1.1, (600, 900)),
        (900, (600, 900)),
    ]:
        assert is_drawn(sketcher.draw(place(size), timestamp)[face_box()])


def test_instances_are_independent_across_threads(sketcher):
    def draw(roll):
        with Sketcher(backend="cpu", threads=1) as own:
            return own.draw(place(roll=roll), 0)

    with ThreadPoolExecutor() as pool:
        for roll, sketch in zip((0, 15), pool.map(draw, (0, 15)), strict=True):
            sketcher.reset()
            assert difference(sketch, sketcher.draw(place(roll=roll), 0)) < 0.05


@pytest.mark.parametrize("background", ["paper", "sketch", "blur", "camera", "transparent"])
def test_any_frame_size(sketcher, background):
    sketcher.background, sketcher.wash, sketcher.paper = background, 0.5, "textured"
    random = np.random.default_rng(0)
    for size in [(1, 1), (2, 3), (3, 2000), (2500, 2), (5, 5), *random.integers(6, 900, (2, 2))]:
        frame = cv2.resize(place(), (int(size[1]), int(size[0])))
        for sketcher.layout, timestamp in [
            ("frame", None),
            ("frame", 0),
            ("frame", 0.03),
            ("portrait", 0.06),
            ("follow", 0.09),
        ]:
            expected = (800, 640) if sketcher.layout == "portrait" else tuple(size)
            assert sketcher.draw(frame, timestamp).shape[:2] == expected


def test_views_and_read_only_arrays_are_taken(sketcher):
    view = place((240, 240), (120, 100), 0.4)[:, ::-1]
    view.flags.writeable = False
    assert (sketcher.draw(view) == sketcher.draw(view.copy())).all()


@pytest.mark.parametrize(
    "wrong",
    [
        None,
        [[1]],
        np.zeros((9, 9), np.uint8),
        np.zeros((9, 9, 4), np.uint8),
        np.zeros((9, 9, 3)),
        np.zeros((0, 9, 3), np.uint8),
    ],
)
def test_a_wrong_array_is_told_what_was_expected(sketcher, wrong):
    with pytest.raises(PencilcamError, match=r"uint8 BGR.*\(height, width, 3\)"):
        sketcher.draw(wrong)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("style", "crayon"),
        ("style", ""),
        ("layout", "wide"),
        ("background", "#12"),
        ("darkness", 9),
        ("wash", "a"),
        ("paper", 1),
        ("style", "x" * 300),
        ("background", "x" * 300),
        ("background", "a\0"),
        ("background", None),
        ("background", np.zeros((9, 9))),
    ],
)
def test_a_wrong_option_is_refused_and_changes_nothing(sketcher, name, value):
    before = getattr(sketcher, name)
    with pytest.raises(PencilcamError, match=name):
        setattr(sketcher, name, value)
    assert getattr(sketcher, name) == before


def test_other_misuse_is_explained(sketcher):
    with pytest.raises(PencilcamError, match="timestamp"):
        sketcher.draw(place(), float("nan"))
    with pytest.raises(PencilcamError, match="megapixels"):
        sketcher.draw(np.broadcast_to(np.uint8(0), (12000, 12000, 3)))
    with pytest.raises(PencilcamError, match="threads"):
        Sketcher(threads=0)
    with Sketcher(backend="cpu") as closed:
        pass
    with pytest.raises(PencilcamError, match="closed"):
        closed.draw(place())


def test_darkness_paper_and_wash(sketcher):
    frame = place()
    plain = sketcher.draw(frame)
    sketcher.darkness = 2
    darker = sketcher.draw(frame)
    assert darker[face_box()].mean() < plain[face_box()].mean() - 10 and (darker[:, :200] == 255).all()

    sketcher.paper = "warm"
    blue, _, red = sketcher.draw(frame)[0, 0]
    assert red > blue + 15
    sketcher.paper = "textured"
    assert sketcher.draw(frame)[:200, :200, 1].std() > 1.5

    sketcher.paper, sketcher.wash = "white", 1
    washed = sketcher.draw(frame)
    assert colourful(washed[face_box()]).mean() > 0.7 and (washed[:, :200] == 255).all()


def test_options_set_from_two_threads_both_hold(sketcher):
    with ThreadPoolExecutor() as pool:
        for _ in range(30):
            sketcher.style, sketcher.background = "pencil", "camera"
            list(pool.map(setattr, [sketcher] * 2, ("style", "background"), ("ink", "paper")))
            assert (sketcher.style, sketcher.background) == ("ink", "paper")

"""The page that is shown, saved and printed."""

import io
import itertools

import cv2
import numpy as np
import pytest
from PIL import Image

from pencilcam import PencilcamError
from pencilcam.kiosk.artwork import decode_artwork
from pencilcam.kiosk.config import FOUR_STYLES, Config
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.framing import Box, Shot
from pencilcam.kiosk.page import PageLayout
from pencilcam.kiosk.renderer import PortraitRenderer
from pencilcam.vision.tracker import Track
from soak.camera import Actor, film
from support import difference, face_box, is_drawn, place

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="20mm">'
SVG += b'<rect width="50%" height="100%" fill="red"/></svg>'


def shot_of(finder, frame):
    first, *others = sorted((face.pose for face in finder.find_all(frame)), key=lambda pose: pose.x)
    return Shot(frame, (Track(first, first, 0),), tuple(others))


def blank_page(logo=None, frame=None, **settings):
    sheet = PageLayout(Config(**settings), logo, frame).sheet(wide=False)
    return np.asarray(sheet.compose([Image.new("RGB", (1, 1), "white")])), sheet.area


def border(size=(600, 900), window=(60, 60, 540, 700)):
    frame = Image.new("RGBA", size, "blue")
    frame.paste((0, 0, 0, 0), window)
    return frame


def decoded(picture):
    return cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR)


@pytest.mark.parametrize(("eyes_y", "scale"), [(300, 1.3), (450, 1.0), (250, 0.6)])
def test_the_sitter_fills_the_page_wherever_they_sit(finder, eyes_y, scale):
    shot = shot_of(finder, place(at=(640, eyes_y), scale=scale))
    (pose,) = shot.view(shot.box(108 / 168), (108, 168)).poses.values()
    assert 0 < pose.y - 2 * pose.size < 0.16 * 168 and 0.19 * 108 < pose.size < 0.28 * 108


def test_the_screen_shows_the_saved_page_which_has_its_dpi(finder, sketcher):
    design = Design(Config(caption="One\nTwo\nThree"))
    portrait = PortraitRenderer(sketcher).render(shot_of(finder, place()), design.config.styles[0], design)
    with Image.open(io.BytesIO(portrait.png)) as saved:
        assert saved.size == (1200, 1800) and np.allclose(saved.info["dpi"], 300, atol=0.01)
    page, blank = decoded(portrait.png), decoded(portrait.blank)
    assert difference(decoded(portrait.picture), page) < 2 and len(finder.find_all(page)) == 1
    assert difference(blank[-250:], page[-250:]) < 1 and blank[-250:].min() < 100 and blank[:1400].min() > 220


def test_a_sheet_has_the_sitter_in_four_different_styles(finder, sketcher):
    design = Design(Config())
    page = decoded(PortraitRenderer(sketcher).preview(shot_of(finder, place()), FOUR_STYLES, design))
    panels = [
        page[p.top : p.top + p.height, p.left : p.left + p.width]
        for p in design.layout.sheet(False).panels(4)
    ]
    assert all(panel.std() > 15 for panel in panels)
    assert all(difference(*pair) > 3 for pair in itertools.combinations(panels, 2))


def test_a_bystander_inside_the_frame_is_left_out(finder, sketcher):
    sketcher.style = "pencil"
    shot = shot_of(finder, film([Actor(1, 0.3, since=0), Actor(0, 0.6, since=0)], 1))
    sketch = sketcher.sketch(shot.view(Box(270, 180, 360, 1.5), (540, 360))).image
    visitor, other = shot.poses[0], min(shot.others, key=lambda pose: pose.x)
    faces = [sketch[face_box((pose.x, pose.y), pose.size / 86)] for pose in (visitor, other)]
    assert is_drawn(faces[0]) and faces[1].min() == 255


@pytest.mark.parametrize(
    ("caption", "counts"),
    [
        ("Amy\nHill\nMay", [3]),
        ("Thanks for joining the happy couple. " * 5, [3, 4]),
        ("W" * 200, range(5, 9)),
    ],
)
def test_a_caption_keeps_its_lines_apart_and_is_wrapped_large_enough_to_read(caption, counts):
    page, area = blank_page(caption=caption)
    inked = page.min(axis=2) < 160
    lines = [len(list(rows)) for ink, rows in itertools.groupby(inked.any(axis=1)) if ink]
    assert len(lines) in counts and min(lines) >= 24  # 6 points
    assert not inked[: area.top + area.height].any() and not inked[:, [*range(55), *range(-55, 0)]].any()


def test_the_caption_is_lettered_in_its_own_script_or_refused():
    for caption in ("Café $(date) <b>", "Привет", "مرحبا"):
        assert blank_page(caption=caption)[0][-210:].min() < 100
    with pytest.raises(PencilcamError, match="No installed font"):
        blank_page(caption="\U0010fffd")
    with pytest.raises(PencilcamError, match=r"gone\.ttf"):
        blank_page(caption="x", font="gone.ttf")


def test_an_svg_logo_is_drawn_in_its_own_shape_and_a_broken_one_is_named():
    rows, columns = np.nonzero((blank_page(decode_artwork(SVG, "Logo.SVG"))[0] == (255, 0, 0)).all(axis=2))
    assert rows.min() > 1550 and np.ptp(rows) > 100 and abs(np.ptp(rows) - np.ptp(columns)) < 8
    with pytest.raises(PencilcamError, match=r"cut\.svg"):
        decode_artwork(SVG[:70], "cut.svg")


def test_a_frame_lies_over_the_page_and_the_drawing_and_caption_fit_its_window():
    page, area = blank_page(frame=border(), caption="Caption")
    assert (page[1420:] == (0, 0, 255)).all() and page[1250:1390, 200:1000].max(axis=2).min() < 100
    assert (
        area.left > 120 and area.top > 120 and area.left + area.width < 1080 and area.top + area.height < 1350
    )
    assert blank_page(frame=border((900, 600), (50, 50, 850, 550)))[0].shape == (1200, 1800, 3)


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        (border(window=(0, 0, 0, 0)), "transparent"),
        (border((900, 900)), "1200x1800"),
        (border(window=(0, 0, 90, 90)), "room"),
    ],
)
def test_a_frame_that_cannot_work_is_refused(frame, cause):
    with pytest.raises(PencilcamError, match=cause):
        blank_page(frame=frame)

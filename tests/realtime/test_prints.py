"""Prints: page sizes and dpi."""

import re

import cv2
import numpy as np
import pytest
from PIL import Image

from pencilcam import PencilcamError
from pencilcam.media.pictures import picture_dpi, read_picture, write_picture
from support import PassThrough, convert, difference, make_clip, place

PHOTO = place((400, 320), (160, 150), 0.7)


@pytest.fixture
def photo(tmp_path):
    write_picture(tmp_path / "photo.png", PHOTO)
    return tmp_path / "photo.png"


def test_a_page_is_drawn_at_its_own_size_inside_white_margins(sketcher, photo, tmp_path):
    sketcher.layout = "portrait"
    convert(sketcher, photo, tmp_path / "out.png", page="4x6")
    page = read_picture(tmp_path / "out.png")
    assert page.shape == (1800, 1200, 3) and picture_dpi(tmp_path / "out.png") == pytest.approx(
        (300, 300), 1e-3
    )
    drawing = sketcher.sketch(PHOTO, size=(1080, 1350)).image
    assert difference(page, cv2.copyMakeBorder(drawing, 225, 225, 60, 60, 0, value=(255,) * 3)) < 0.1


def test_a_pdf_is_as_large_as_its_paper_and_turns_with_the_photo(sketcher, tmp_path):
    write_picture(tmp_path / "wide.png", place((240, 320), (160, 100), 0.5))
    convert(sketcher, tmp_path / "wide.png", tmp_path / "out.pdf", page="A4", dpi=50)
    box = re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", (tmp_path / "out.pdf").read_bytes())
    assert np.array(box.groups(), float) / 72 * 25.4 == pytest.approx((297, 210), abs=0.3)


@pytest.mark.parametrize(("name", "out"), [("a.jpg", "b.png"), ("a.png", "b.webp"), ("a.tif", "b.jpg")])
def test_with_no_page_the_input_keeps_its_dpi_or_its_lack_of_one(tmp_path, name, out):
    (tags := Image.Exif())[0x010F] = "a maker"
    for saved, asked, expected in (({"dpi": (240, 240)}, None, 240), ({}, None, 0), ({}, 600, 600)):
        Image.new("RGB", (8, 8)).save(tmp_path / name, exif=tags, **saved)
        convert(PassThrough(), tmp_path / name, tmp_path / out, force=True, dpi=asked)
        assert (picture_dpi(tmp_path / out) or (0, 0)) == pytest.approx((expected,) * 2, abs=0.1)


@pytest.mark.parametrize(
    ("out", "options", "cause"),
    [
        ("a.png", {"page": "A3", "dpi": 1200}, "120 megapixels"),
        ("a.png", {"dpi": 5}, "dpi must be"),
        ("a.png", {"minutes": 3}, r"--minutes is for \.svg"),
        ("a.svg", {"dpi": 300}, "--dpi is for pictures"),
    ],
)
def test_an_option_that_cannot_be_met_is_refused(photo, tmp_path, out, options, cause):
    with pytest.raises(PencilcamError, match=cause):
        convert(None, photo, tmp_path / out, **options)


def test_a_video_has_no_page(tmp_path):
    with pytest.raises(PencilcamError, match="--page is for pictures"):
        convert(None, make_clip(tmp_path / "a.mp4", frames=2), tmp_path / "out.mp4", page="A4")

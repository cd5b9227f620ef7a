"""`classic` and `residual` as users meet them."""

import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError
from pencilcam_engines.residual import load_dictionary
from pencilcam_engines.styles import WEIGHTS, find_style
from support import colourful, face_box, is_drawn, place, room

CROP = place((250, 200), (100, 125), 50 / 86)
RESIDUAL = find_style("residual").folder
PORTRAIT_FACE = np.s_[360:600, 220:420]


@pytest.fixture
def residual(sketcher):
    sketcher.style, sketcher.layout = "residual", "portrait"
    return sketcher


def test_classic_draws_a_stream_on_bare_paper_in_any_light(sketcher):
    sketcher.style = "classic"
    for moment, frame in enumerate([place(), place() // 3]):
        sketch = sketcher.draw(frame, timestamp=moment * 10)
        assert is_drawn(sketch[face_box()]) and sketch[:, :200].min() == 255


def test_the_shipped_dictionary_stays_under_12_mb():
    assert sum(path.stat().st_size for path in RESIDUAL.iterdir()) < 12e6


def test_an_aligned_crop_gets_the_dictionarys_own_output(sketcher):
    sketcher.style = "residual"
    expected = load_dictionary(RESIDUAL).draw(cv2.cvtColor(CROP, cv2.COLOR_BGR2GRAY))
    assert (sketcher.draw_aligned(CROP) == expected[..., None]).all()


def test_a_residual_portrait_is_upright_and_has_no_room_in_it(residual):
    upright, leaning = (residual.draw(place(roll=roll, onto=room()) // 2) for roll in (0, 20))
    assert upright.shape == (800, 640, 3) and is_drawn(upright[PORTRAIT_FACE])
    assert np.corrcoef(upright[PORTRAIT_FACE].ravel(), leaning[PORTRAIT_FACE].ravel())[0, 1] > 0.8
    assert upright[:40, :40].min() == 255


def test_residual_takes_the_drawing_options(residual):
    plain = residual.draw(place())
    residual.darkness = 2
    assert residual.draw(place())[PORTRAIT_FACE].mean() < plain[PORTRAIT_FACE].mean() - 10
    residual.background = "#ff0000"
    assert tuple(residual.draw(place())[10, 10]) == (0, 0, 255)
    residual.background = "transparent"
    assert residual.draw(place())[[10, 450], [10, 320], 3].tolist() == [0, 255]
    residual.background = "camera"
    real = colourful(residual.draw(place()))
    assert real.any() and not real[PORTRAIT_FACE].any()


def test_what_residual_cannot_draw_is_explained(residual):
    with pytest.raises(PencilcamError, match="only stills"):
        residual.draw(place(), timestamp=0)
    with pytest.raises(PencilcamError, match="No face"):
        residual.draw(room())
    residual.layout = "frame"
    with pytest.raises(PencilcamError, match="--layout portrait or --aligned"):
        residual.draw(place())


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (WEIGHTS, b'"photo"', b'"other"', "dictionary cannot be read"),
        ("style.json", b'"patch": 12', b'"patch": 13', "dictionary cannot be read"),
        ("style.json", b'"networks": "residual"', b'"networks": "future"', "newer pencilcam"),
    ],
)
def test_a_damaged_dictionary_is_explained(sketcher, tmp_path, file, old, new, message):
    folder = shutil.copytree(RESIDUAL, tmp_path / "style")
    (folder / file).write_bytes((folder / file).read_bytes().replace(old, new))
    with pytest.raises(PencilcamError, match=message):
        sketcher.style = folder


def test_both_draw_without_torch():
    script = """
import sys; sys.modules['torch'] = None
import numpy, pencilcam
with pencilcam.Sketcher('residual', backend='cpu') as sketcher:
    for sketcher.style in ('residual', 'classic'):
        print(sketcher.draw_aligned(numpy.zeros((250, 200, 3), 'uint8')).shape)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "(250, 200, 3)\n" * 2

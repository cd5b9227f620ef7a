import shutil

import pytest

from pencilcam import PencilcamError
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import LIVE_FOLDER, WEIGHTS, find_style
from support import place


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(LIVE_FOLDER, tmp_path / "мой style")


def test_the_live_weights_stay_under_15_mb():
    assert sum(path.stat().st_size for path in LIVE_FOLDER.iterdir()) < 15e6


def test_a_folder_draws_its_first_style_even_after_a_windows_editor(sketcher, folder):
    manifest = folder / "style.json"
    manifest.write_text(manifest.read_text(), encoding="utf-8-sig", newline="\r\n")
    sketcher.style = "pencil"
    shipped = sketcher.draw(place())
    sketcher.style = folder
    assert (sketcher.draw(place()) == shipped).all()


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("style.json", '{"format": 2}', "newer pencilcam"),
        ("style.json", "{", "style.json cannot be read"),
        ("style.json", '{"format": 1, "styles": []}', "style.json cannot be read"),
        ("head.bin", "cut", "CPU model cannot be read"),
        ("scene.xml", None, "no scene.xml"),
    ],
)
def test_a_damaged_or_newer_folder_is_explained(sketcher, folder, file, content, message):
    (folder / file).unlink() if content is None else (folder / file).write_text(content)
    with pytest.raises(PencilcamError, match=message):
        sketcher.style = folder


def test_cut_weights_are_explained(folder):
    (folder / WEIGHTS).write_bytes((folder / WEIGHTS).read_bytes()[:100_000])
    with pytest.raises(PencilcamError, match=WEIGHTS):
        load_graphs(folder, find_style(folder).count)

import hashlib

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError, Sketcher
from pencilcam.media.pictures import write_picture
from pencilcam_train.cli import main
from pencilcam_train.rendered import sources
from pencilcam_train.rendered.eyes import draw_eye
from pencilcam_train.rendered.filters import orientation, tangents
from pencilcam_train.rendered.lines import contours
from support import difference, face_box, place


def listing(folder, *rows):
    lines = ["file\tsha256\tcredit\tterms\tsource"]
    for name, terms in rows:
        lines.append(
            f"{name}\t{hashlib.sha256((folder / name).read_bytes()).hexdigest()[:16]}\tA\t{terms}\tB"
        )
    (folder / "sources.tsv").write_text("\n".join(lines))
    return folder / "sources.tsv"


def test_only_listed_photos_with_clean_terms_and_their_own_contents_are_read(tmp_path):
    for name in ("a.jpg", "unlisted.jpg"):
        (tmp_path / name).write_text(name)
    table = listing(tmp_path, ("a.jpg", "CC0"))
    assert sources.listed_photos(tmp_path, table) == [tmp_path / "a.jpg"]
    (tmp_path / "a.jpg").write_text("another photo")
    with pytest.raises(PencilcamError, match="not the photo"):
        sources.listed_photos(tmp_path, table)
    with pytest.raises(PencilcamError, match="CC BY-NC"):
        sources.listed_photos(tmp_path, listing(tmp_path, ("a.jpg", "CC BY-NC")))


def test_the_shipped_list_holds_no_test_photo(data):
    folders = {path.parent.relative_to(data).as_posix() for path in sources.listed_photos(data)}
    assert folders == {"open/train", "portraits/us_congress"}


def test_a_crease_is_one_thin_line_and_a_speck_is_none():
    light = np.zeros((80, 120), np.float32)
    light[40:42, 10:110] = light[15:18, 60:63] = -0.4
    ink = contours(light, tangents(orientation(light, 2.5)), 1, 0.006, 16)
    assert 1 <= (ink[:, 30] > 0.3).sum() <= 3 and ink[40, 30] > 0.5 and not ink[:30].any()


def test_the_iris_is_drawn_where_the_photo_has_it():
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    lids = np.column_stack([60 + 28 * np.cos(angles), 40 + 10 * np.sin(angles)])
    for x in (50, 70):
        light = cv2.circle(np.zeros((80, 120), np.float32), (x, 39), 12, -1, cv2.FILLED)
        tone, lines = np.full_like(light, 0.3), np.zeros_like(light)
        draw_eye(light, lids, 128, 0, tone, lines)
        assert tone[41, x + 1] > 0.85 and tone[40, 120 - x] < 0.1 and tone[35:39, x - 6 : x - 1].min() < 0.3


def test_the_command_trains_a_folder_that_draws(data, tmp_path):
    for path in sources.listed_photos(data)[30:33]:
        (copy := tmp_path / path.relative_to(data)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes())
    assert main(["rendered", "--data", str(tmp_path), "-o", str(tmp_path / "run"), "--steps", "2"]) == 0
    with Sketcher(style=tmp_path / "run/style") as sketcher:
        assert sketcher.draw(place(), 0)[face_box()].mean() < 254


def test_graphite_is_fine_tuned_towards_an_artist_without_the_research_only_weights(tmp_path, monkeypatch):
    photo = place((460, 400), (200, 190), 0.8)
    with Sketcher(style="fine") as artist, Sketcher(style="graphite") as start:
        wanted, before = artist.draw(photo), start.draw(photo)
    for name in "ab":
        write_picture(tmp_path / f"pairs/photo/{name}.png", photo)
        write_picture(tmp_path / f"pairs/sketch/{name}.png", wanted)
    monkeypatch.setattr("pencilcam_train.parser.load_parser", None)
    flags = ["--pairs", str(tmp_path / "pairs"), "-o", str(tmp_path / "own"), "--steps", "40"]
    assert main(["style", "--start", "graphite", *flags]) == 0
    with Sketcher(style=tmp_path / "own") as own:
        assert difference(own.draw(photo), wanted) < 0.9 * difference(before, wanted)

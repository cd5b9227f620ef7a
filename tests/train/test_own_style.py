import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from pencilcam import PencilcamError, Sketcher
from pencilcam.media.pictures import write_picture
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.backends.cpu import CpuBackend
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import LIVE_FOLDER, find_style
from pencilcam_train.data.heads import HeadReader
from pencilcam_train.data.pairs import read_pairs
from pencilcam_train.loop import Run
from pencilcam_train.own_style import train_own_style
from pencilcam_train.parser import load_parser
from support import difference, face_box, place

SIZE = (460, 400)
PHOTO = place(SIZE, (200, 190), 0.8)


@pytest.fixture(scope="module")
def drawing():
    with Sketcher(style="fine") as sketcher:
        return sketcher.draw(PHOTO)


def scanned(drawing, degrees, scale):
    """Askew, at another size, on grey paper."""
    matrix = cv2.getRotationMatrix2D((0, 0), degrees, scale)
    matrix[:, 2] += 60
    return cv2.warpAffine(drawing, matrix, (900, 1000), borderValue=(255, 255, 255)) // 5 * 4


@pytest.fixture
def pairs(tmp_path, drawing):
    folder = tmp_path / "my pairs"
    (photos := folder / "Photos").mkdir(parents=True)
    (scans := folder / "sketch").mkdir()
    for photo, scan, degrees, scale in (
        ("Anna.JPG", "anna.png", 0, 1),
        ("zo\u00eb.png", "zoe\u0308.TIF", -5, 1.7),
        ("c.webp", "c.jpeg", 4, 1.3),
    ):
        write_picture(photos / photo, PHOTO)
        write_picture(scans / scan, scanned(drawing, degrees, scale))
    return folder


def test_scans_are_matched_by_name_and_laid_on_their_photos(pairs):
    first, *others = (head.ink for head in HeadReader(load_parser(None)).freehand(pairs))
    assert len(others) == 2 and not first[:12].any()
    face = np.s_[140:290, 100:220]
    for ink in others:
        blurred = (cv2.blur(plane, (3, 3))[face].ravel() for plane in (first, ink))
        assert np.corrcoef(*blurred)[0, 1] > 0.7


def test_each_file_left_out_is_named_with_its_reason(pairs, drawing, caplog):
    for name in ("alone.png", "twice.png", "twice.jpg", "broken.png", "blank.png"):
        write_picture(pairs / "Photos" / name, PHOTO)
    for name, scan in (("orphan.png", drawing), ("twice.png", drawing), ("blank.png", drawing * 0)):
        write_picture(pairs / "sketch" / name, scan)
    (pairs / "sketch/broken.png").write_bytes(b"")
    (pairs / "sketch/notes.txt").write_text("2B")
    assert len(list(read_pairs(pairs, FaceFinder(), find_drawn_faces=True))) == 3
    for name, reason in {
        "alone.png": "no sketch",
        "orphan.png": "no photo",
        "twice.jpg": "more than one photo",
        "broken.png": "Cannot read",
        "blank.png": "no upright face was found in the sketch",
        "notes.txt": "not a picture",
    }.items():
        assert any(name in line and reason in line for line in caplog.messages), name


def test_the_command_makes_a_style_for_every_back_end_and_guards_it(pairs, tmp_path):
    folder = tmp_path / "my-style"
    command = ["style", "--pairs", pairs, "-o", folder, "--steps", "3", "--device", "cpu"]
    subprocess.run([Path(sys.executable).parent / "pencilcam-train", *command], check=True)
    assert (folder / "training/pairs.jpg").exists()
    with Sketcher(style=folder) as own, Sketcher(style="fine") as start:
        # Three steps leave it near the shipped style that it was drawn in.
        assert difference(own.draw(place())[face_box()], start.draw(place())[face_box()]) < 8

    style, backends = find_style(folder), (CpuBackend(2), CudaBackend("cpu", torch.float32))
    for backend in backends:
        backend.load(style)
    for (graph, _), inputs in list(probe_inputs(style).items())[:3]:
        assert difference(*(backend.run(style, graph, inputs)[0] for backend in backends)) < 3

    (pairs / "sketch/c.jpeg").unlink()
    with pytest.raises(PencilcamError, match="other data"):
        train_own_style(pairs, load_parser(None), load_graphs(LIVE_FOLDER, 4)[0].bfcn, Run(folder, steps=3))


def test_it_never_writes_over_another_style(pairs, tmp_path):
    folder = shutil.copytree(LIVE_FOLDER, tmp_path / "bought")
    with pytest.raises(PencilcamError, match="already holds a style"):
        train_own_style(pairs, load_parser(None), None, Run(folder, steps=3))


def test_a_folder_without_its_two_sides_is_explained(tmp_path):
    with pytest.raises(PencilcamError, match="one folder named photo"):
        list(read_pairs(tmp_path, FaceFinder(), find_drawn_faces=True))

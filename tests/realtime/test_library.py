"""pencilcam inside somebody else's program."""

import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from PIL import Image

import pencilcam
from pencilcam import PencilcamError, Sketch
from support import EYE_DISTANCE, ROOT, difference, face_box, is_drawn, place, room

AT, SCALE = (160, 120), 0.5
PHOTO = place((300, 400), AT, SCALE)


def test_a_sketch_has_its_picture_mask_faces_and_files(sketcher, tmp_path):
    sketch = sketcher.sketch(PHOTO)
    assert isinstance(sketch, Sketch) and is_drawn(sketch.image[face_box(AT, SCALE)])
    assert sketch.mask.shape == (300, 400) and sketch.mask[face_box(AT, SCALE)].min() == 255
    assert not sketch.mask[:, 330:].any()
    (face,) = sketch.faces
    assert (face.x, face.y, face.size) == pytest.approx((*AT, EYE_DISTANCE * SCALE), abs=6)

    sketch.save(tmp_path / "a.png")
    sketch.save(str(tmp_path / "a.svg"))
    assert (cv2.imread(tmp_path / "a.png") == sketch.image).all()
    assert (tmp_path / "a.svg").read_text() == sketch.to_svg()
    assert len(ElementTree.fromstring(sketch.to_svg()).findall(".//{*}path")) > 20
    for name in ("a.txt", "x" * 300 + ".png"):
        with pytest.raises(PencilcamError):
            sketch.save(tmp_path / name)


def test_a_picture_of_nobody_has_no_faces_and_an_empty_mask(sketcher):
    sketcher.background = "transparent"
    sketch = sketcher.sketch(room((200, 400)))
    assert sketch.faces == [] and not sketch.mask.any() and is_drawn(sketch.image[20:140])
    assert sketch.image[..., 3].min() == 255, "it is drawn whole"


def test_a_path_and_a_pil_image_draw_as_the_array_does(sketcher, tmp_path):
    turned, exif = Image.fromarray(np.rot90(PHOTO[..., ::-1])), Image.Exif()
    exif[274] = 6
    turned.save(path := tmp_path / "photo.png", exif=exif)
    pictures = []
    for given in (PHOTO, path, str(path), Image.open(path)):
        sketcher.reset()
        pictures.append(sketcher.draw(given, 0))
    assert all((picture == pictures[0]).all() for picture in pictures)
    for name in ("missing.png", "x" * 300, "a\0"):
        with pytest.raises(PencilcamError):
            sketcher.sketch(tmp_path / name)


def test_reset_forgets_the_stream(sketcher):
    first = sketcher.draw(PHOTO, 0)
    sketcher.draw(np.roll(PHOTO, 2, axis=1), 0.03)
    assert difference(sketcher.draw(PHOTO, 0.06), first) > 0
    sketcher.reset()
    assert (sketcher.draw(PHOTO, 0.09) == first).all()


@pytest.mark.parametrize("layout", ["frame", "portrait", "follow"])
@pytest.mark.parametrize("size", [(1000, 750), (301, 500), (1, 1)])
def test_size_is_exact_and_never_stretches(sketcher, finder, layout, size):
    sketcher.style, sketcher.layout = "pencil", layout
    sketch = sketcher.sketch(PHOTO, 0, size=size)
    assert sketch.image.shape[1::-1] == size
    if size != (1, 1):
        found = finder.measure(sketch.image, sketch.faces[0])
        assert found.logit > 4 and found.pose.change(sketch.faces[0]) < 0.25


def test_strokes_are_laid_at_the_size_asked_for(sketcher):
    def detail(picture):
        return cv2.Laplacian(picture[face_box((640, 480), 2)], cv2.CV_32F).std()

    enlarged = cv2.resize(sketcher.draw(PHOTO, 0), (1600, 1200), interpolation=cv2.INTER_CUBIC)
    assert detail(sketcher.sketch(PHOTO, 0, size=(1600, 1200)).image) > 1.5 * detail(enlarged)


def test_a_still_portrait_keeps_the_photos_detail(sketcher):
    sketcher.layout, photo = "portrait", place((1600, 1200), (600, 650), 2.4)
    sketch = sketcher.sketch(photo)
    height, width = sketch.image.shape[:2]
    assert width * 5 == height * 4 and sketch.faces[0].size == pytest.approx(EYE_DISTANCE * 2.4, rel=0.1)
    assert sketcher.draw(photo, 0).shape == (800, 640, 3)


@pytest.mark.parametrize(
    "wrong", [{"size": (0, 9)}, {"size": 9}, {"size": (9.5, 9)}, {"size": (20000, 20000)}, {"skip": 4}]
)
def test_a_wrong_argument_is_named(sketcher, wrong):
    with pytest.raises(PencilcamError, match=next(iter(wrong))):
        sketcher.sketch(PHOTO, **wrong)


def test_the_version_is_the_projects():
    assert pencilcam.__version__ == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def test_the_host_hears_nothing_loads_little_and_can_fork(tmp_path):
    np.save(tmp_path / "photo.npy", PHOTO)
    script = """
import os, signal, sys, warnings, numpy
from pencilcam import PencilcamError, Sketcher
warnings.filterwarnings("ignore", "This process .* is multi-threaded")
photo, unclosed = numpy.load("photo.npy"), Sketcher(backend="cpu", threads=2)
unclosed.draw(photo, 0)
assert not {"torch", "av", "gradio", "fastapi", "pencilcam_train"} & set(sys.modules)
if not os.fork():
    signal.alarm(60)
    try:
        unclosed.draw(photo, 0.03)
    except PencilcamError as error:
        unclosed.close()
        print(error, len(Sketcher(backend="cpu", threads=2).sketch(photo, 0).faces), flush=True)
    os._exit(0)
os.wait()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("Make a new one in each worker. 1\n")

"""Pictures, clips and helpers that the tests share. All are made from the public-domain demo portrait."""

import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import av
import cv2
import numpy as np

from pencilcam.convert import prepare
from pencilcam.convert.options import FileOptions
from pencilcam.core.frame import Layers
from pencilcam.core.geometry import Pose
from pencilcam.sketch import Sketch
from pencilcam.sources.demo import demo_frame, portrait

ROOT = Path(__file__).parent.parent
PENCILCAM = str(Path(sys.executable).parent / "pencilcam")
WALL = (170, 150, 120)
# In the demo portrait.
EYES, EYE_DISTANCE = (266, 190), 86


def place(size=(720, 1280), at=(640, 300), scale=1.0, roll=0.0, onto=None):
    """The portrait with its eyes at `at`."""
    frame = np.full((*size, 3), WALL, np.uint8) if onto is None else onto.copy()
    photo = cv2.GaussianBlur(portrait(), (0, 0), 0.4 / scale) if scale < 0.7 else portrait()
    matrix = cv2.getRotationMatrix2D(EYES, roll, scale)
    matrix[:, 2] += np.subtract(at, EYES)
    return cv2.warpAffine(photo, matrix, frame.shape[1::-1], frame, borderMode=cv2.BORDER_TRANSPARENT)


def face_box(at=(640, 300), scale=1.0):
    (x, y), reach = at, EYE_DISTANCE * scale
    return np.s_[
        max(0, int(y - 0.4 * reach)) : int(y + 1.3 * reach),
        max(0, int(x - 0.8 * reach)) : int(x + 0.8 * reach),
    ]


def room(size=(720, 1280)):
    """Coloured shelves and a sign: plenty to draw, and nobody in it."""
    frame = np.full((*size, 3), WALL, np.uint8)
    for x in range(20, size[1], 90):
        cv2.rectangle(frame, (x, 30), (x + 50, 130), (40 + x % 120, 60, 200 - x % 150), cv2.FILLED)
    cv2.putText(frame, "OPEN 00 TODAY", (40, size[0] - 120), cv2.FONT_HERSHEY_SIMPLEX, 3, (20, 20, 90), 8)
    return frame


def strokes(sketch):
    """Pixels 40 grey levels darker than those beside them."""
    return cv2.morphologyEx(np.ascontiguousarray(sketch[..., 1]), cv2.MORPH_BLACKHAT, np.ones((7, 7))) > 40


def share_near(these, those):
    return (these & (cv2.dilate(those.astype(np.uint8), np.ones((5, 5))) > 0)).sum() / these.sum()


def colourful(picture):
    return np.ptp(picture[..., :3], axis=2) > 12


def is_drawn(region):
    return 0.015 < (region[..., 1] < 170).mean() < 0.6 and not colourful(region).any()


def difference(first, second):
    return np.abs(first.astype(float) - second).mean()


def make_clip(path, *ffmpeg_options, frames=12, size=(180, 320), rate="30"):
    raw = b"".join(demo_frame(number / 30, *size).tobytes() for number in range(frames))
    source = ["-f", "rawvideo", "-pix_fmt", "bgr24", "-s", f"{size[1]}x{size[0]}", "-r", rate, "-i", "-"]
    subprocess.run(["ffmpeg", "-v", "error", *source, *ffmpeg_options, path], input=raw, check=True)
    return path


def read_clip(path):
    with av.open(str(path)) as container:
        return [(frame.to_ndarray(format="bgr24"), frame.time) for frame in container.decode(video=0)]


def probe(path):
    report = subprocess.run(
        ["ffprobe", "-v", "error", "-show_streams", "-of", "json", path], capture_output=True, check=True
    )
    return {stream["codec_type"]: stream for stream in json.loads(report.stdout)["streams"]}


def run(*arguments, **environment):
    """The real command, with no display."""
    variables = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | environment
    return subprocess.run(
        [PENCILCAM, *map(str, arguments)], capture_output=True, text=True, env=variables, timeout=120
    )


def eventually(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class PassThrough:
    """In a Sketcher's place, where a test is about the file and must see its own frames come out."""

    background = "paper"

    def sketch(self, image, timestamp=None, **_):
        return Sketch(replace(Layers.blank(image), faces=(Pose(0, 0, 1),)))

    def reset(self):
        pass


def ffmpeg(*arguments):
    """Returns the last argument, which is the output."""
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)
    return arguments[-1]


def convert(sketcher, source, target, **options):
    prepare(source, target, FileOptions(**options))(sketcher)

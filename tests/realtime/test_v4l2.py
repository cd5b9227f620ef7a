"""OpenCV's real capture, against a webcam that is mocked at the level of the kernel's interface."""

import os
import subprocess
import sys

import cv2
import pytest

from support import ROOT, place

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="V4L2 is Linux's")

SCRIPT = """if True:
    import logging, sys
    from contextlib import closing
    from threading import Event
    from pencilcam.media import devices
    from pencilcam.sources.choose import open_source

    devices.enumerate_cameras = lambda _: [devices.Device(42, "Webcam")]
    logging.basicConfig(level=logging.INFO, format="%(message)s", stream=sys.stdout)
    for size, fps in (None, None), ((1920, 1080), None), (None, 60), ((1920, 1080), 60):
        with closing(open_source(None, size, fps)) as source, closing(source.frames(Event())) as frames:
            image = next(frame for frame in frames if not frame.fault).image
            print(image.shape, "blue" if image[5, 5].argmax() == 0 < image[5, 5].std() else "grey")
"""


def test_a_usb_webcam_gives_its_full_rate_at_each_size(tmp_path):
    subprocess.run(
        ["gcc", "-shared", "-fPIC", ROOT / "tests/v4l2_webcam.c", "-o", tmp_path / "webcam.so", "-ldl"],
        check=True,
    )
    for height, width in (720, 1280), (1080, 1920):
        for number in 0, 1:
            cv2.imwrite(tmp_path / f"{width}-{number}.jpg", place((height, width), (640 + number, 300)))
    variables = os.environ | {"LD_PRELOAD": str(tmp_path / "webcam.so"), "WEBCAM_FRAMES": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], env=variables, text=True, timeout=120)
    assert said.splitlines() == [
        "Camera 42 (Webcam) gives 1280x720 at 30 fps, MJPG.",
        "(720, 1280, 3) blue",
        "Camera 42 (Webcam) gives 1920x1080 at 30 fps, MJPG.",
        "(1080, 1920, 3) blue",
        "Camera 42 (Webcam) gives 1280x720 at 60 fps, MJPG.",
        "(720, 1280, 3) blue",
        "Camera 42 (Webcam) gives 1920x1080 at 30 fps, MJPG.",
        "(1080, 1920, 3) blue",
    ]

"""The real window, under Xvfb with a window manager."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import cv2
import numpy as np
import pytest
from PIL import ImageGrab

from pencilcam.core.frame import Frame
from pencilcam.core.settings import Settings
from pencilcam.live.away_sheet import away_sheet
from pencilcam.media.devices import list_devices
from pencilcam.media.fitting import scaled_to_fit
from pencilcam.media.pictures import read_picture, write_picture
from pencilcam.outputs.window import Window
from support import PENCILCAM, colourful, eventually, ffmpeg, place


@pytest.fixture(scope="module")
def display():
    # By default it resets when its last client leaves, as xdotool may while openbox is still connecting.
    command = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(server.terminate)
        name = f":{int(server.stdout.readline())}"
        manager = stack.enter_context(subprocess.Popen(["openbox"], env=os.environ | {"DISPLAY": name}))
        stack.callback(manager.terminate)
        eventually(lambda: xdotool(name, "get_num_desktops"))
        yield name


def xdotool(display, *words):
    return subprocess.run(
        ["xdotool", *words], env=os.environ | {"DISPLAY": display}, capture_output=True, text=True
    ).stdout


@pytest.fixture
def start(display, tmp_path):
    started = []

    def launch(*arguments):
        options = {
            # As a Wayland desktop with XWayland has it.
            "env": os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "wayland"},
            "cwd": tmp_path,
            "stderr": subprocess.PIPE,
            "text": True,
        }
        started.append(subprocess.Popen([PENCILCAM, *arguments], **options))
        eventually(lambda: xdotool(display, "getactivewindow", "getwindowname").strip() == "pencilcam")
        eventually(lambda: (screen(display) == 255).mean() > 0.5)
        return started[-1]

    yield launch
    for process in started:
        process.kill()
        process.wait()
    eventually(lambda: not xdotool(display, "search", "--name", "^pencilcam$"))


def screen(display):
    """The middle of the screen, which the window fills."""
    return np.asarray(ImageGrab.grab((100, 200, 1300, 780), xdisplay=display))


def similarity(shown, part):
    """At the best place for it, from -1 to 1."""
    shown, part = (cv2.pyrDown(np.ascontiguousarray(each[..., 1])) for each in (shown, part))
    return cv2.matchTemplate(shown, part, cv2.TM_CCOEFF_NORMED).max()


def test_keys_change_the_picture_and_only_the_preview_is_mirrored(start, display, tmp_path):
    write_picture(tmp_path / "left.png", place(at=(300, 300)))
    still = ("-loop", "1", "-r", "2", "-i", tmp_path / "left.png")
    ffmpeg(*still, "-t", "180", "-preset", "ultrafast", tmp_path / "left.mp4")
    live = start("--source", "left.mp4")
    eventually(lambda: screen(display)[:, 600:].mean() < screen(display)[:, :600].mean() - 1)

    xdotool(display, "key", "v")
    eventually(lambda: colourful(screen(display)).mean() > 0.05)
    xdotool(display, "key", "space")
    snapshot = read_picture(eventually(lambda: list(tmp_path.glob("pencilcam-*.png")))[0])
    assert snapshot[:, :640].mean() < snapshot[:, 640:].mean() - 1
    assert not colourful(snapshot).any(), "the stages show the real face, and stay in the window"
    xdotool(display, "key", "v")
    eventually(lambda: not colourful(screen(display)).any())

    xdotool(display, "key", "a")
    sheet = away_sheet(Settings.away_text, 720, 1280)
    eventually(lambda: similarity(screen(display), sheet[300:420, 200:1080]) > 0.9)

    # OpenCV keeps only the latest key, so each must show before the next is pressed.
    for key in "asbl":
        before = screen(display)
        xdotool(display, "key", key)
        eventually(lambda before=before: (screen(display) != before).mean() > 0.02)

    def shows_the_portrait_in_its_own_shape():
        xdotool(display, "key", "space")
        newest = read_picture(max(tmp_path.glob("pencilcam-*.png")))
        expected = cv2.flip(scaled_to_fit(newest, 720, 1280), 1)
        return newest.shape[:2] == (800, 640) and similarity(screen(display), expected[200:560]) > 0.8

    eventually(shows_the_portrait_in_its_own_shape)
    xdotool(display, "key", "f", "q")
    assert live.wait(20) == 0


@pytest.mark.parametrize(("system", "goes_on"), [("darwin", True), ("win32", False)])
def test_an_invisible_window_is_only_minimised_on_macos(monkeypatch, system, goes_on):
    for name in ("namedWindow", "resizeWindow", "imshow", "waitKey", "getWindowProperty"):
        monkeypatch.setattr(cv2, name, lambda *_: 0)
    monkeypatch.setattr(cv2, "getWindowImageRect", lambda _: (0, 0, 0, 0))
    monkeypatch.setattr(sys, "platform", system)
    (window := Window(print)).send(Frame(place((90, 160)), 0))
    assert window.poll() == goes_on


def test_the_close_button_ends_the_run(start, display):
    live = start("--source", "demo")
    xdotool(display, "key", "alt+F4")  # the window manager's close, as its button sends it
    assert live.wait(20) == 0


@pytest.mark.skipif(bool(list_devices()), reason="this machine has a camera")
def test_with_no_camera_a_plain_run_says_so_shows_the_demo_and_stops_on_ctrl_c(start):
    live = start()
    live.send_signal(signal.SIGINT)
    said = live.communicate(timeout=20)[1]
    assert live.returncode == 0 and "No camera found" in said and "Traceback" not in said

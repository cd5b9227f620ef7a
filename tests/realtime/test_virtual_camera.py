"""Through pyvirtualcam's own back-end interface. No real device is involved."""

import logging
import sys
from contextlib import ExitStack

import numpy as np
import pytest
import pyvirtualcam

from pencilcam import PencilcamError
from pencilcam.commands import live
from pencilcam.commands.cli import _parser
from pencilcam.core.frame import Frame
from pencilcam.core.video_mode import VideoMode
from pencilcam.media import devices
from pencilcam.outputs import virtual_camera
from pencilcam.outputs.virtual_camera import VirtualCamera
from support import is_drawn


@pytest.fixture
def driver(monkeypatch):
    class Driver:
        frames, closed, failure = [], False, None

        def __init__(self, *, width, height, fps, fourcc, device):
            if Driver.failure:
                raise RuntimeError(Driver.failure)
            Driver.shape, Driver.fps = (height, width, 3), fps

        def send(self, frame):
            Driver.frames.append(frame.reshape(Driver.shape).copy())

        def close(self):
            Driver.closed = True

        def device(self):
            return "/dev/video7"

        def native_fourcc(self):
            return None

    monkeypatch.setattr(pyvirtualcam.camera, "BACKENDS", {})
    # A loopback device is listed only while it is fed.
    loopback = devices.Device(7, "Sketch camera")
    monkeypatch.setattr(devices, "enumerate_cameras", lambda _: [loopback] if Driver.frames else [])
    pyvirtualcam.register_backend("test", Driver)
    return Driver


def test_live_sends_720p_on_paper_whatever_the_layout_and_background(driver):
    flags = "live --source demo --output virtualcam --frames 3 --layout portrait --background transparent"
    live.run(_parser().parse_args(flags.split()))
    assert driver.shape == (720, 1280, 3) and driver.closed
    assert is_drawn(driver.frames[-1][250:450, 560:720]) and (driver.frames[-1][:, :340] == 255).all()


def test_a_stopped_picture_becomes_blank_paper(driver, monkeypatch):
    with ExitStack() as stack:
        stack.callback((output := VirtualCamera(VideoMode())).close)
        output.send(Frame(np.zeros((480, 640, 3), np.uint8), 0))
        assert not driver.frames[-1].any()
        monkeypatch.setattr(virtual_camera, "BLANK_AFTER_S", 0)
        output.poll()
    assert (driver.frames[-1] == 255).all()


@pytest.mark.parametrize(
    ("system", "failure", "cure"),
    [
        ("linux", "No v4l2 loopback device found at /dev/video[0-99].", "modprobe v4l2loopback"),
        ("linux", "Could not access /dev/video0 due to missing permissions.", "usermod"),
        ("linux", "Virtual camera device /dev/video7 could not be configured", "busy.*devices=2"),
        ("win32", "OBS Virtual Camera device not found!", "Install OBS"),
        ("win32", "virtual camera output could not be started", "busy.*Stop Virtual Camera"),
        ("darwin", "OBS Virtual Camera is not installed in your system.", "Start Virtual Camera once"),
    ],
)
def test_each_fault_gets_its_systems_cure(driver, monkeypatch, system, failure, cure):
    driver.failure = failure
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(PencilcamError, match=cure):
        VirtualCamera(VideoMode())


def test_it_follows_size_and_fps_and_is_announced_by_the_name_that_calls_show(driver, caplog):
    flags = "live --source demo --output virtualcam --frames 1 --size 640x480 --fps 60"
    with caplog.at_level(logging.INFO):
        live.run(_parser().parse_args(flags.split()))
    assert (driver.shape, driver.fps) == ((480, 640, 3), 60) and is_drawn(driver.frames[-1][150:260, 280:360])
    assert "Choose 'Sketch camera' as the camera" in caplog.text


def test_one_device_cannot_be_input_and_output(driver):
    with pytest.raises(PencilcamError, match="both input and output"):
        live.run(_parser().parse_args(["live", "--source", "7", "--output", "virtualcam"]))
    assert driver.closed

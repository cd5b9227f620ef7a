"""Through pyvirtualcam's own back-end interface. No real device is involved."""

import sys
from contextlib import ExitStack

import numpy as np
import pytest
import pyvirtualcam

from pencilcam import PencilcamError
from pencilcam.commands import live
from pencilcam.commands.cli import _parser
from pencilcam.core.frame import Frame
from pencilcam.outputs import virtual_camera
from pencilcam.outputs.virtual_camera import VirtualCamera
from pencilcam.sources import camera
from pencilcam.sources.camera import Device
from support import is_drawn


@pytest.fixture
def driver(monkeypatch):
    class Driver:
        frames, closed, failure = [], False, None

        def __init__(self, *, width, height, fps, fourcc, device):
            if Driver.failure:
                raise RuntimeError(Driver.failure)
            Driver.shape = (height, width, 3)

        def send(self, frame):
            Driver.frames.append(frame.reshape(Driver.shape).copy())

        def close(self):
            Driver.closed = True

        def device(self):
            return "/dev/video7"

        def native_fourcc(self):
            return None

    monkeypatch.setattr(pyvirtualcam.camera, "BACKENDS", {})
    monkeypatch.setattr(virtual_camera, "list_devices", list)
    pyvirtualcam.register_backend("test", Driver)
    return Driver


def test_live_sends_720p_on_paper_whatever_the_layout_and_background(driver):
    flags = "live --source demo --output virtualcam --frames 3 --layout portrait --background transparent"
    live.run(_parser().parse_args(flags.split()))
    assert driver.shape == (720, 1280, 3) and driver.closed
    assert is_drawn(driver.frames[-1][250:450, 560:720]) and (driver.frames[-1][:, :340] == 255).all()


def test_a_stopped_picture_becomes_blank_paper(driver, monkeypatch):
    with ExitStack() as stack:
        stack.callback((output := VirtualCamera(None)).close)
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
        VirtualCamera(None)


def test_one_device_cannot_be_input_and_output(driver, monkeypatch):
    monkeypatch.setattr(
        camera, "enumerate_cameras", lambda _: [Device(7, "loopback")] if driver.frames else []
    )
    with pytest.raises(PencilcamError, match="both input and output"):
        VirtualCamera("7")
    assert driver.closed

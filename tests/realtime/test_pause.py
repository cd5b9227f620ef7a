"""Pausing, through the live loop with a camera that can be seen to be held or released."""

from contextlib import contextmanager
from dataclasses import replace
from threading import Thread

import numpy as np
import pytest

from faulty import Bus
from pencilcam.core.settings import Settings
from pencilcam.live.away_sheet import away_sheet
from pencilcam.live.loop import run_live
from pencilcam.live.pause import Pause
from pencilcam.sources.choose import open_source
from support import eventually


class Run:
    """The drawer, the output and the settings of one run. Each drawing is filled with its own number."""

    def __init__(self, pause):
        self.settings, self.frames, self.drawn, self.open = Settings(pause=pause), [], 0, True
        self.send = self.frames.append

    def draw_frame(self, frame):
        self.drawn += 1
        return replace(frame, image=np.full_like(frame.image, self.drawn % 200))

    def poll(self):
        return self.open

    def after(self, **changes):
        """Frames that were sent well after the change."""
        self.settings, count = replace(self.settings, **changes), len(self.frames)
        eventually(lambda: len(self.frames) > count + 4)
        return self.frames[-3:]


@contextmanager
def running(pause="off"):
    run = Run(pause)
    arguments = open_source(None), run, [run], None, None, Pause(lambda: run.settings, (320, 180))
    (thread := Thread(target=run_live, args=arguments)).start()
    try:
        yield run
    finally:
        run.open = False
        thread.join()


@pytest.fixture
def camera(monkeypatch):
    return Bus(monkeypatch.setattr).add("Webcam")


def test_freeze_holds_the_last_drawing_even_if_the_camera_fails(camera):
    with running() as run:
        eventually(lambda: run.frames)
        held = run.after(pause="freeze")
        last = next(frame for frame in reversed(run.frames) if frame.pause == "off")
        assert camera.held, "so that resuming is instant"
        camera.fault, drawn = "unplugged", run.drawn
        eventually(lambda: not camera.held)
        held += run.after()
        assert all(frame.image is last.image and not frame.fault for frame in held) and run.drawn == drawn
        assert held[-1].captured_at > held[0].captured_at, "a recording's clock keeps running"
        camera.fault = None
        run.after(pause="off")
        eventually(lambda: run.drawn > drawn and run.frames[-1].pause == "off")


def test_away_shows_the_text_and_releases_the_camera(camera):
    with running() as run:
        eventually(lambda: run.frames and camera.held)
        sheet = run.after(pause="away", away_text="Lunch")[-1]
        assert np.array_equal(sheet.image, away_sheet("Lunch", *camera.picture.shape[:2]))
        assert sheet.layers.people.all() and eventually(lambda: not camera.held)
        run.after(pause="off")
        eventually(lambda: run.frames[-1].pause == "off" and camera.held)


@pytest.mark.parametrize(("pause", "has_text"), [("freeze", False), ("away", True)])
def test_a_run_that_begins_paused_draws_nobody(camera, pause, has_text):
    with running(pause) as run:
        sheet = run.after()[-1].image
    assert not run.drawn and sheet.shape == (180, 320, 3) and (sheet.min() < 128) == has_text


@pytest.mark.parametrize("text", ["Back at 5", "W" * 200, "a\n" * 60, "word " * 40, "Gleich zurück ☕"])
def test_any_text_fits_on_the_sheet(text):
    ink = away_sheet(text, 720, 1280).min(axis=2) < 250
    assert ink[50:-50, 90:-90].sum() == ink.sum() > 100


def test_letters_that_the_first_font_lacks_are_not_drawn_as_boxes():
    assert not np.array_equal(away_sheet("שלום", 180, 320), away_sheet("בקרב", 180, 320))

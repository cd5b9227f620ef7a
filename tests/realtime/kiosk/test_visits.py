"""Whole visits on a made-up clock, with the real face models watching a made-up room."""

import itertools
from dataclasses import replace
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from pencilcam.core.frame import Frame
from pencilcam.kiosk import booth
from pencilcam.kiosk.artist import Portrait
from pencilcam.kiosk.audience import Audience
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.desk import Desk
from pencilcam.kiosk.framing import Box, Shot
from pencilcam.kiosk.gallery import Gallery
from pencilcam.kiosk.moment import Moment
from pencilcam.kiosk.printer import Printer
from pencilcam.kiosk.visit import Visit
from soak.camera import SIZE, Actor, film
from support import eventually, face_box, is_drawn

STEP_S = 0.2
HOPPER, COLLINS = Actor(0, 0.4, since=0), Actor(1, 0.4, since=0)


class QuickArtist:
    def draw(self, shot, style):
        assert style != "outline", "a worker raises"
        return Portrait(Image.new("RGB", (1200, 1800), "white"), style.encode(), b"", b"")


class FrameThread:
    def __init__(self, finder, folder, **settings):
        config = Config.model_validate({"seconds": {"hold_still": 1, "countdown": 1}} | settings)
        self.folder, self.now = folder / "sketches", 10.0
        self.printer = Printer(config.print, folder / "prints.json") if config.print.printer else None
        self.desk = Desk(QuickArtist(), Gallery(self.folder, 1, 100), self.printer, str)
        self.visit = Visit(config, self.desk, Moment(finder))
        self.audience = Audience(
            finder, config.nearness, 1, config.seconds.leave, config.layout == "portrait"
        )

    def play(self, seconds, *actors, light=lambda frame, now: frame):
        """The screens that came up, in order."""
        screens = []
        for _ in range(round(seconds / STEP_S)):
            self.now += STEP_S
            frame = light(film(list(actors), self.now), self.now)
            self.sighting = sighting = self.audience.watch(frame, self.now)
            self.visit.see(
                Shot(frame, tuple(p.pose for p in sighting.visitors), sighting.others), sighting, self.now
            )
            screens.append(self.state["screen"])
        return [screen for screen, _ in itertools.groupby(screens)]

    def sit(self, *actors):
        assert self.play(4.2, *actors) == ["attract", "mirror", "countdown", "portrait"]
        return self.drawn()

    def drawn(self):
        return eventually(lambda: self.state["portrait"])

    def act(self, action, style=""):
        self.visit.act(action, style, self.now)

    @property
    def state(self):
        self.visit.tick(self.now)
        return self.visit.state(self.now)

    def saved(self):
        self.desk._drawing.submit(str).result()
        return sorted(path.read_text() for path in self.folder.glob("*.svg"))


@pytest.fixture
def stage(finder, tmp_path):
    return FrameThread(finder, tmp_path)


def test_a_poster_starts_nothing_as_the_light_changes_and_people_pass(stage):
    def flickering(frame, now):
        return cv2.convertScaleAbs(frame, alpha=0.8 + 0.2 * np.sin(2 * now))

    assert stage.play(3, light=flickering) == ["attract"] and len(stage.sighting.others) == 1
    for pace in (0.3, 0.8):
        assert stage.play(1.4 / pace, Actor(1, -0.1, pace=pace, since=stage.now)) == ["attract"]
    stage.act("start")
    assert stage.play(2, replace(COLLINS, size=0.035)) == ["attract"]


def test_a_poster_that_was_hidden_at_the_start_does_not_take_over(stage):
    assert stage.play(1.6, replace(COLLINS, x=0.86))[-1] == "mirror"
    assert stage.play(5) == ["mirror", "attract"]


def test_fidgeting_waits_for_a_press(stage):
    assert stage.play(3.4, restless := replace(HOPPER, fidget=0.6)) == ["attract", "mirror"]
    stage.act("start")
    assert stage.play(1.2, restless) == ["countdown", "portrait"]


@pytest.mark.parametrize(("stall", "screen"), [(2, "portrait"), (6, "attract")])
def test_a_countdown_outlasts_late_frames_but_not_a_lost_camera(stage, stall, screen):
    assert stage.play(1.8, HOPPER)[-1] == "mirror"
    stage.act("start")
    stage.now += stall
    assert stage.play(STEP_S, HOPPER) == [screen]


def test_it_resets_when_they_leave_and_keeps_their_sketch(stage):
    stage.sit(HOPPER)
    stage.act("style", "ink")
    stage.drawn()
    assert stage.play(3.6) == ["portrait", "attract"] and stage.visit.sitting is None
    assert stage.saved() == ["ink"] and stage.visit.style == "pencil"


@pytest.mark.parametrize("gap", [0, 1])
def test_the_next_visitor_never_sees_the_last(stage, gap):
    first = stage.sit(HOPPER)
    stage.play(gap)
    stage.play(2 * STEP_S, COLLINS)
    assert stage.state == {"screen": "attract"} and stage.visit.sitting is None
    stage.act("delete")
    assert stage.play(5.4, COLLINS) == ["attract", "mirror", "countdown", "portrait"]
    assert stage.drawn() != first and len(stage.saved()) == 2


def test_stepping_back_gives_the_booth_to_whoever_steps_up(stage):
    first = stage.sit(HOPPER)
    for share in np.linspace(0, 1, 8):
        behind = replace(HOPPER, x=0.4 - 0.22 * share, size=0.12 - 0.05 * share)
        stage.play(STEP_S, behind)
    assert stage.drawn() == first
    assert "attract" in stage.play(2.4, behind, replace(COLLINS, x=0.62, size=0.14))
    assert stage.state.get("portrait") != first


def test_a_phone_before_the_face_does_not_end_the_visit(stage):
    portrait = stage.sit(COLLINS)
    assert stage.play(4, replace(COLLINS, masked=True)) == ["portrait"] and not stage.sighting.visitors
    assert stage.play(2.4, COLLINS) == ["portrait"] and stage.drawn() == portrait


def test_retake_replaces_and_delete_does_not_shoot_again(stage):
    first = stage.sit(HOPPER)
    stage.act("retake")
    assert stage.play(1.2, HOPPER) == ["countdown", "portrait"]
    assert stage.drawn() != first and len(stage.saved()) == 1
    stage.act("delete")
    assert stage.state["message"] == "deleted" and not stage.saved()
    assert stage.play(5, HOPPER)[-1] == "mirror" and not stage.state["automatic"]


def test_a_drawing_that_fails_costs_only_that_portrait(stage):
    stage.sit(HOPPER)
    stage.act("style", "outline")
    eventually(lambda: stage.state.get("message") == "failed")
    stage.play(3.4)
    assert stage.sit(COLLINS)


def test_a_retake_does_not_lift_the_cap_on_prints(finder, tmp_path, cups):
    stage = FrameThread(finder, tmp_path, print={"printer": "Booth", "per_visit": 1})
    stage.sit(HOPPER)
    for _ in range(3):
        stage.act("print")
    eventually(lambda: stage.state["no_print"] == "print_limit")
    stage.act("retake")
    stage.play(1.2, HOPPER)
    stage.drawn()
    stage.act("print")
    stage.desk.close()
    assert stage.state["no_print"] == "print_limit" and stage.printer.printed_today == 1


@pytest.mark.parametrize(("layout", "count"), [("frame", 3), ("portrait", 1)])
def test_a_group_fits_and_the_poster_is_not_in_it(finder, tmp_path, layout, count):
    stage = FrameThread(finder, tmp_path, layout=layout)
    stage.sit(*(Actor(n % 2, 0.13 + 0.24 * n, 0.1, since=0) for n in range(3)))
    shot = stage.visit.sitting.shot
    box = Box.around(shot.visitors, SIZE)
    assert len(shot.visitors) == count and (box.aspect > 1) == (count > 1)
    assert all(2 * p.size < p.x < 100 * box.aspect - 2 * p.size for p in shot.poses(box, 100))


def test_a_bystander_inside_the_frame_is_left_out(finder, sketcher):
    frame = film([Actor(1, 0.3, since=0), Actor(0, 0.6, since=0)], 1)
    visitor, other = sorted((face.pose for face in finder.find_all(frame)), key=lambda pose: pose.x)[:2]
    sketch = Shot(frame, (visitor,), (other,)).draw(sketcher.draw, Box(270, 180, 360, 1.5), 360)
    faces = [sketch[face_box((pose.x, pose.y), pose.size / 86)] for pose in (visitor, other)]
    assert is_drawn(faces[0]) and faces[1].min() == 255


def best_of(finder, frames, pose):
    moment, person = Moment(finder), object()
    for frame in frames:
        moment.add(Shot(frame, (pose,), ()), (person,))
    return next(number for number, frame in enumerate(frames) if frame is moment.best()[0].image)


def test_the_sharp_frame_is_chosen(finder):
    sharp = film([COLLINS], 1)
    frames = [cv2.blur(sharp, (7, 1)), sharp, cv2.blur(sharp, (3, 3))]
    assert best_of(finder, frames, COLLINS.pose(1, SIZE)) == 1


def test_open_eyes_beat_a_sharper_blink(finder, data):
    with av.open(data / "video/webcam_still_office.avi") as clip:
        frames = [frame.to_ndarray(format="bgr24") for frame in itertools.islice(clip.decode(video=0), 134)]
    soft = cv2.GaussianBlur(frames[116], (0, 0), 0.8)
    assert best_of(finder, [frames[133], soft], finder.find_all(soft)[0].pose) == 1


def test_on_a_slow_machine_the_mirror_gives_up_detail(sketcher, finder, monkeypatch):
    # The clock is read as each frame begins and as it ends.
    readings = itertools.accumulate(itertools.cycle([0.001, STEP_S]), initial=10)
    monkeypatch.setattr(booth, "time", SimpleNamespace(monotonic=lambda: next(readings)))
    next(readings)
    slow = booth.Booth(Config.model_validate({"seconds": {"hold_still": 99}}), sketcher, finder, None)
    for number in range(18):
        mirror = slow.draw_frame(Frame(film([HOPPER], 10 + number * STEP_S), number)).image
    assert is_drawn(mirror) and slow._pace.skip == 1

"""Whole visits on a made-up clock, with the real face models watching a made-up room."""

import itertools
from dataclasses import replace
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest
from skimage.data import coffee

from pencilcam.core.frame import Frame
from pencilcam.core.geometry import Pose
from pencilcam.kiosk import printer as printing
from pencilcam.kiosk.appearance import SAME_FACE, Texture
from pencilcam.kiosk.audience import SAME_BODY, Audience
from pencilcam.kiosk.best_shot import BestShotPicker
from pencilcam.kiosk.body import BodyTracker
from pencilcam.kiosk.booth import NO_MIRROR, Booth
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.counts import DailyCounts
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.gallery import Gallery
from pencilcam.kiosk.jobs import PortraitJobs
from pencilcam.kiosk.mirror import Mirror
from pencilcam.kiosk.printer import Printer
from pencilcam.kiosk.renderer import Portrait
from pencilcam.vision.segmenter import Segmenter
from pencilcam.vision.tracker import Track
from soak.camera import Actor, film
from support import eventually, is_drawn, place

STEP_S = 0.2
HOPPER, COLLINS, TWIN = (Actor(who, 0.4, since=0) for who in range(3))
WHOLE_VISIT = ["attract", "mirror", "countdown", "portrait"]
PNG = cv2.imencode(".png", np.full((180, 120, 3), 255, np.uint8))[1].tobytes()


class QuickRenderer:
    def render(self, shot, choice, design):
        assert choice != "outline", "a worker raises"
        return Portrait(PNG, choice.encode(), b"", b"", b"")


class NoMirror:
    def draw(self, *_):
        return NO_MIRROR

    def reset(self):
        pass


class Room:
    def __init__(self, finder, segmenter, folder, **settings):
        defaults = {"styles": ["pencil", "ink", "outline"], "seconds": {"hold_still": 1, "countdown": 1}}
        config = Config.model_validate(defaults | settings)
        self.gallery, self.now = Gallery(folder / "sketches", 1, 100), 10.0
        self.printer = Printer(config.print, folder / "prints.json") if config.print.printer else None
        jobs = PortraitJobs(
            QuickRenderer(), self.gallery, DailyCounts(folder / "counts.json"), self.printer, str
        )
        self.booth = Booth(
            Design(config), Audience(config, finder, segmenter), NoMirror(), jobs, lambda: self.now
        )

    def play(self, seconds, *actors, step=STEP_S, edit=lambda frame: frame):
        """The screens that came up, in order."""
        screens = []
        for _ in range(round(seconds / step)):
            self.now += step
            self.frame = edit(film(list(actors), self.now))
            self.booth.draw_frame(Frame(self.frame, self.now))
            screens.append(self.state["screen"])
        return [screen for screen, _ in itertools.groupby(screens)]

    def sit(self, *actors):
        assert self.play(4.2, *actors) == WHOLE_VISIT
        return self.drawn()

    def drawn(self):
        return eventually(lambda: self.state["portrait"])

    def act(self, action, style=""):
        self.booth.act(action, style)

    @property
    def state(self):
        return self.booth.state()

    @property
    def take(self):
        return self.booth.shown_take()

    def saved(self):
        """The styles that are online."""
        entries = self.gallery.entries()
        return sorted(
            self.gallery.read(e, version, "svg").decode() for e in entries for version in e.versions
        )


@pytest.fixture(scope="module")
def segmenter():
    return Segmenter()


@pytest.fixture
def make_room(finder, segmenter, tmp_path):
    return lambda **settings: Room(finder, segmenter, tmp_path, **settings)


@pytest.fixture
def room(make_room):
    return make_room()


def test_a_poster_starts_nothing_as_the_light_changes_and_people_pass(room):
    def flickering(frame):
        return cv2.convertScaleAbs(frame, alpha=0.8 + 0.2 * np.sin(2 * room.now))

    assert room.play(3, edit=flickering) == ["attract"]
    for pace in (0.3, 0.8):
        assert room.play(1.4 / pace, Actor(1, -0.1, pace=pace, since=room.now)) == ["attract"]
    room.play(0.6)
    room.act("start")
    assert room.play(2, replace(COLLINS, size=0.035)) == ["attract"]


def test_a_track_that_a_passer_by_leaves_on_the_poster_starts_nothing(make_room):
    room = make_room(seconds={"step_up": 0.4})
    room.play(2.5, step=0.125)
    assert room.play(2.4, Actor(1, -0.1, pace=0.7, since=room.now), step=0.125) == ["attract"]


def test_a_poster_that_was_hidden_at_the_start_does_not_take_over(room):
    assert room.play(1.6, replace(COLLINS, x=0.86))[-1] == "mirror"
    assert room.play(5) == ["mirror", "attract"]


def test_fidgeting_delays_the_photo_but_does_not_prevent_it(room):
    assert room.play(2.8, restless := replace(HOPPER, fidget=0.6)) == ["attract", "mirror"]
    assert room.play(2.2, restless) == ["mirror", "countdown", "portrait"]


def test_a_press_does_not_wait_to_be_noticed(room):
    assert room.play(0.6, HOPPER) == ["attract"]
    room.act("start")
    assert room.play(1.2, HOPPER) == ["countdown", "portrait"]


def test_leaving_takes_the_code_and_buttons_at_once_and_the_picture_later(room):
    room.sit(HOPPER)
    room.act("style", "ink")
    room.drawn()
    assert room.play(1) == ["portrait"] and not room.state["qr"]
    room.act("delete")
    assert room.play(2.8) == ["portrait", "attract"] and room.take is None
    assert room.saved() == ["ink", "pencil"]


@pytest.mark.parametrize("gap", ["none", "empty room", "no frames", "frozen"])
def test_a_look_alike_in_the_same_clothes_inherits_nothing(room, gap):
    first, last_frame = room.sit(HOPPER), room.frame
    if gap == "no frames":
        room.now += 1.4
    elif gap != "none":
        room.play(1.4, edit=lambda frame: last_frame if gap == "frozen" else frame)
    if gap in ("no frames", "frozen"):
        assert room.state == {"screen": "attract"}
    room.play(2 * STEP_S, TWIN)
    assert room.state == {"screen": "attract"} and room.take is None
    room.act("delete")
    assert room.play(5.4, TWIN) == WHOLE_VISIT
    assert room.drawn() != first and len(room.saved()) == 2


def test_a_frozen_picture_with_fresh_noise_ends_the_visit(room):
    room.sit(HOPPER)
    frozen, noise = room.frame, np.random.default_rng(0)
    room.play(10.6, edit=lambda _: cv2.add(frozen, noise.integers(0, 3, frozen.shape, np.uint8)))
    assert not room.state.get("qr")


def test_a_thing_that_the_segmenter_takes_for_a_person_does_not_hold_a_visit(segmenter):
    table = cv2.resize(cv2.cvtColor(coffee(), cv2.COLOR_RGB2BGR), (640, 360))
    body = BodyTracker(segmenter, place(at=(280, 150), scale=0.5, onto=table), Pose(280, 150, 43), table)
    body.update(place(at=(284, 151), scale=0.5, onto=table))
    assert body.present and body.likeness > SAME_BODY
    body.update(table.copy())
    assert not body.present


def test_a_lively_visitor_on_a_real_webcam_stays_one_visitor(finder, segmenter, data):
    audience, nearest = Audience(Config(), finder, segmenter), set()
    with av.open(data / "video/webcam_three_people.avi") as clip:
        for frame in itertools.islice(clip.decode(video=0), 0, 360, 4):
            visitors = audience.watch(frame.to_ndarray(format="bgr24"), 10 + frame.time).visitors
            nearest.update(person for person in visitors if person.pose.size > 42)  # not the two behind
    assert len(nearest) == 1


def test_a_visitor_who_steps_out_and_back_starts_again(room):
    first = room.sit(HOPPER)
    room.play(1)
    assert room.play(STEP_S, HOPPER) == ["attract"] and room.state.get("portrait") != first


def test_a_stranger_behind_the_phone_inherits_nothing_and_is_not_photographed_unasked(room):
    room.sit(HOPPER)
    room.play(1, replace(HOPPER, phone="face"))
    room.play(2 * STEP_S, TWIN)
    assert room.take is None and room.play(4.6, TWIN) == ["attract", "mirror"]


def test_stepping_back_gives_the_booth_to_whoever_steps_up(room):
    first = room.sit(HOPPER)
    for share in np.linspace(0, 1, 8):
        behind = replace(HOPPER, x=0.4 - 0.22 * share, size=0.12 - 0.05 * share)
        room.play(STEP_S, behind)
    assert room.drawn() == first
    assert "attract" in room.play(2.4, behind, replace(COLLINS, x=0.62, size=0.14))
    assert room.state.get("portrait") != first


@pytest.mark.parametrize("sitter", [HOPPER, COLLINS])
def test_a_raised_phone_keeps_the_code_up_and_takes_no_photo(room, sitter):
    portrait = room.sit(sitter)
    for phone, seconds in (("chest", 1), ("face", 3.6), ("", 2.4)):
        assert room.play(seconds, replace(sitter, phone=phone)) == ["portrait"] and room.state["qr"]
    assert room.drawn() == portrait


def test_retake_replaces_and_delete_does_not_shoot_again(room):
    first = room.sit(HOPPER)
    room.act("retake")
    assert room.play(1.2, HOPPER) == ["countdown", "portrait"]
    assert room.drawn() != first and len(room.saved()) == 1
    room.act("delete")
    assert room.state["message"] == "deleted" and not room.saved()
    assert room.play(5, HOPPER)[-1] == "mirror" and not room.state["automatic"]
    assert not list(room.gallery.folder.iterdir())


def test_a_stranger_who_takes_over_a_retake_cannot_delete_the_first_take(room):
    room.sit(HOPPER)
    room.gallery.opened.add(room.take.name)
    room.act("retake")
    room.play(STEP_S, HOPPER)
    assert room.play(5, COLLINS)[-1] == "portrait" and room.drawn()
    room.act("delete")
    assert room.saved() == ["pencil"]


def test_going_back_to_a_style_does_not_draw_or_save_it_again(room):
    first = room.sit(HOPPER)
    for style in ("ink", "pencil"):
        room.act("style", style)
        last = room.drawn()
    assert last == first and room.saved() == ["ink", "pencil"]


def test_a_drawing_that_fails_costs_only_that_portrait(room):
    room.sit(HOPPER)
    room.act("style", "outline")
    eventually(lambda: room.state.get("message") == "failed")
    room.play(3.4)
    assert room.sit(COLLINS)


def test_a_paused_booth_photographs_nobody(room):
    room.booth.paused = True
    assert room.play(4, HOPPER) == ["attract"]
    room.act("start")
    assert room.state["screen"] == "attract"
    room.booth.paused = False
    assert room.play(2.6, HOPPER) == WHOLE_VISIT[1:]


def test_the_cap_on_prints_outlasts_a_retake_and_counts_only_what_printed(make_room, cups, monkeypatch):
    def settles_to(*notes):
        return eventually(lambda: room.printer.poll() or room.state["notes"] == list(notes))

    monkeypatch.setattr(printing, "DOUBLE_TAP_S", 0)
    room = make_room(print={"printer": "Booth", "per_visit": 1})
    room.sit(HOPPER)
    cups.run("lpadmin", "-p", "Booth", "-o", "printer-error-policy=abort-job")
    cups.set_fault("abort")
    room.act("print")
    assert settles_to("print_failed") and room.state["can_print"] and "failed" in room.printer.problem
    cups.set_fault("")
    room.act("print")
    assert settles_to("printing", "print_limit") and not room.printer.problem
    room.act("retake")
    room.play(1.2, HOPPER)
    room.drawn()
    room.act("print")
    room.printer.close()
    assert settles_to("print_limit") and room.printer.printed_today == len(cups.printed()) == 1


@pytest.mark.parametrize(("layout", "count"), [("frame", 3), ("portrait", 1)])
def test_a_group_fits_and_the_poster_is_not_in_it(make_room, layout, count):
    room = make_room(layout=layout)
    room.sit(*(Actor(n % 2, 0.13 + 0.24 * n, 0.1, since=0) for n in range(3)))
    shot = room.take.shot
    assert len(shot.visitors) == count and shot.is_wide() == (count > 1)
    width = 150 if shot.is_wide() else 66
    poses = shot.view(shot.box(width / 100), (width, 100)).poses.values()
    assert all(1.8 * pose.size < pose.x < width - 1.8 * pose.size for pose in poses)


def shot_of(finder, frame):
    face = min(finder.find_all(frame), key=lambda face: face.pose.x)
    return Shot(frame, (Track(face.pose, face.pose, 0, mesh=face.mesh),))


def best_of(finder, frames):
    picker, person = BestShotPicker(), object()
    for frame in frames:
        picker.add(shot_of(finder, frame), (person,))
    return next(number for number, frame in enumerate(frames) if frame is picker.best()[0].image)


def test_the_sharp_frame_is_chosen(finder):
    sharp = film([COLLINS], 1)
    assert best_of(finder, [cv2.blur(sharp, (7, 1)), sharp, cv2.blur(sharp, (3, 3))]) == 1


def test_open_eyes_beat_a_sharper_blink(finder, data):
    with av.open(data / "video/webcam_still_office.avi") as clip:
        frames = [frame.to_ndarray(format="bgr24") for frame in itertools.islice(clip.decode(video=0), 134)]
    assert best_of(finder, [frames[133], cv2.GaussianBlur(frames[116], (0, 0), 0.8)]) == 1


def test_no_two_studio_portraits_are_taken_for_one_face(finder, data):
    photos = [cv2.imread(str(path)) for path in sorted((data / "portraits/us_congress").glob("*.jpg"))]
    textures = [Texture(photo, finder.find_all(photo)[0].pose) for photo in photos]
    for texture in textures:
        assert texture.likeness([other.template for other in textures if other is not texture]) < SAME_FACE


def test_on_a_slow_machine_the_mirror_gives_up_detail(sketcher, finder, monkeypatch):
    sketcher.style = "pencil"
    mirror, shot = Mirror(sketcher), shot_of(finder, film([HOPPER], 1))
    for now in np.arange(10, 13, 0.5):
        shot.visitors[0].seen_at = now
        monkeypatch.setattr(
            "pencilcam.kiosk.mirror.time", SimpleNamespace(monotonic=lambda now=now: now + 0.5)
        )
        picture = mirror.draw(shot, "pencil", now)
    assert is_drawn(picture) and mirror.quality.skip == 1

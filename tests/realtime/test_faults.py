"""Each fault, through the live loop and through the servers' Feed, with the real waits."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from threading import Event, Thread
from types import SimpleNamespace

import numpy as np
import pytest

from faulty import RED, Bus, Sender
from pencilcam import PencilcamError
from pencilcam.commands import live
from pencilcam.commands.cli import _parser
from pencilcam.core.frame import Frame
from pencilcam.core.video_mode import VideoMode
from pencilcam.live.drawer import LiveDrawer
from pencilcam.live.loop import run_live
from pencilcam.media.pictures import write_picture
from pencilcam.outputs import fault_timeout
from pencilcam.outputs.base import Output
from pencilcam.serving.feed import Feed
from pencilcam.sources import reconnecting
from pencilcam.sources.choose import open_source
from pencilcam.sources.demo_until_camera import DemoUntilCamera
from support import ROOT, colourful, eventually, face_box, is_drawn, make_clip, place, read_clip

BACK_WITHIN_S = 3


@contextmanager
def awake_time():
    """Spans that add up to the time that passes, less any for which this whole process was held up."""
    spans, done = [], Event()

    def count():
        then = time.monotonic()
        while not done.wait(0.02):
            now = time.monotonic()
            spans.append(min(now - then, 0.2))
            then = now

    Thread(target=count, daemon=True).start()
    try:
        yield spans
    finally:
        done.set()


class Screen(Output):
    def __init__(self):
        self.frames, self.open, self.broken, self.health = [], True, False, None

    def draw_frame(self, frame):
        if self.broken:
            raise ValueError("a bug")
        return replace(frame, image=np.full_like(frame.image, 99))

    def reset(self):
        pass

    def send(self, sketch):
        self.frames.append(sketch)

    def poll(self):
        return self.open

    def close(self):
        pass

    def shows_picture(self):
        return eventually(lambda: self.frames and not self.frames[-1].fault and self.frames[-1], 15)

    def shows_placeholder(self, words):
        """Several in a row, since a call or a recording must be kept fed."""

        def all_say_so():
            return [words in (frame.fault or "") for frame in self.frames[-3:]] == [True] * 3

        eventually(all_say_so, 15)
        assert not self.health or self.health() == "stalled"

    def recovers(self):
        with awake_time() as spans:
            picture = self.shows_picture()
        self.recovery_s = sum(spans)
        assert self.recovery_s < BACK_WITHIN_S and (not self.health or self.health() == "live")
        return picture


@contextmanager
def playing(host, source):
    screen = Screen()
    if host == "live":
        thread = Thread(target=run_live, args=(open_source(source), screen, [screen]), daemon=True)
    else:
        feed = Feed(partial(open_source, source), screen, [screen], 30)
        thread, screen.health = Thread(target=feed.run, daemon=True), lambda: feed.health
    thread.start()
    try:
        yield screen
        assert thread.is_alive()
    finally:
        screen.open = False
        if host == "feed":
            feed.broadcast.close()
        thread.join(10)
    assert not thread.is_alive() and not any(colourful(frame.image).any() for frame in screen.frames)


def from_the_start(fault, words, play, bus, camera):
    camera.fault = fault
    with play(camera.name) as screen:
        screen.shows_placeholder(words)
        camera.fault = None
        screen.recovers()
    return screen


def midway(fault, words, play, bus, camera):
    with play(camera.name) as screen:
        screen.shows_picture()
        camera.fault = fault
        screen.shows_placeholder(words)
        since = len(screen.frames)
        time.sleep(1)  # through a reconnection
        assert all(frame.fault and frame.image.shape == RED.shape for frame in screen.frames[since:])
        camera.fault = None
        screen.recovers()
    assert fault == "blocked" or eventually(lambda: not camera.held, 5)
    return screen


def moved(play, bus, camera):
    other = bus.add(f"other than {camera.name}", RED[:20])
    with play(str(camera.index)) as screen:
        screen.shows_picture()
        camera.fault, other.index = "unplugged", camera.index
        screen.shows_placeholder("has gone")
        camera.index, camera.picture, camera.fault = bus.free_index(), RED[:30, :40], None
        assert screen.recovers().image.shape == (30, 40, 3)
    assert all(len(frame.image) != 20 for frame in screen.frames), "another camera never takes its place"
    return screen


def drawing_raises(play, bus, camera):
    with play(camera.name) as screen:
        screen.shows_picture()
        screen.broken = True
        screen.shows_placeholder("ValueError: a bug")
        screen.broken = False
        screen.recovers()
    return screen


def stream_drops(at_start, play, bus, camera):
    with Sender() as sender:
        if at_start:
            sender.stop()
        with play(sender.url) as screen:
            if not at_start:
                screen.shows_picture()
                sender.stop()
            screen.shows_placeholder("refused")
            sender.start()
            screen.recovers()
    return screen


def stream_fails(fault, words, play, bus, camera):
    with Sender() as sender, play(sender.url) as screen:
        screen.shows_picture()
        sender.fault = fault
        screen.shows_placeholder(words)
        sender.fault = None
        screen.recovers()
    return screen


FAULTS = {
    "missing at start": partial(from_the_start, "unplugged", "No camera"),
    "busy": partial(from_the_start, "busy", "Close other programs"),
    "opens but sends nothing": partial(from_the_start, "mute", "not in use"),
    "blocks from the start": partial(from_the_start, "blocked", "does not answer"),
    "unplugged": partial(midway, "unplugged", "has gone"),
    "back under another index and size": moved,
    "repeats one frame": partial(midway, "frozen", "repeats one frame"),
    "black until reopened": partial(midway, "black", "only black"),
    "shutter closed": partial(midway, "shuttered", "only black"),
    "blocks": partial(midway, "blocked", "does not answer"),
    "capture raises": partial(midway, "raising", "the driver fell over"),
    "drawing raises": drawing_raises,
    "stream missing at start": partial(stream_drops, True),
    "stream drops": partial(stream_drops, False),
    "stream goes silent": partial(stream_fails, "silent", "sends no frames"),
    "stream repeats one frame": partial(stream_fails, "frozen", "repeats one frame"),
    "stream goes black": partial(stream_fails, "black", "only black"),
}
CASES = [(host, fault) for host in ("live", "feed") for fault in FAULTS]


@pytest.fixture(scope="module")
def outcomes():
    """They mostly wait, so they all run at once, each with a camera of its own."""
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(len(CASES)) as pool:
        bus = Bus(patch.setattr)
        return {
            (host, fault): pool.submit(FAULTS[fault], partial(playing, host), bus, bus.add(f"<{number}>"))
            for number, (host, fault) in enumerate(CASES)
        }


@pytest.mark.parametrize(("host", "fault"), CASES)
def test_a_placeholder_shows_and_the_picture_comes_back(outcomes, host, fault):
    print(f"{fault}: back in {outcomes[host, fault].result().recovery_s:.1f} s")


@pytest.fixture
def bus(monkeypatch):
    return Bus(monkeypatch.setattr)


def test_time_that_jumps_back_stops_nothing(sketcher):
    class Rewinding:
        def frames(self, stop):
            for number, seconds in enumerate((1000, 1001, 5, 6), 1):
                yield Frame(place((240, 320), (160, 100), 0.4), seconds)
                eventually(lambda number=number: len(pictures()) == number, 15)

        def close(self):
            pass

    def pictures():
        return [frame.image for frame in screen.frames if not frame.fault]

    run_live(Rewinding(), LiveDrawer(sketcher), [screen := Screen()], fps=10)
    assert is_drawn(pictures()[-1][face_box((160, 100), 0.4)])


def test_a_black_still_a_black_video_and_a_virtual_camera_are_no_fault(bus, tmp_path, monkeypatch):
    monkeypatch.setattr("pencilcam.sources.dead_picture.DEAD_AFTER_S", 0.1)
    write_picture(tmp_path / "still.png", RED * 0)
    make_clip(tmp_path / "black.mkv", "-vf", "drawbox=c=black:t=fill", frames=9, size=(48, 64))
    bus.add("OBS Virtual Camera").fault = "black"
    for source in (tmp_path / "still.png", tmp_path / "black.mkv", "OBS"):
        screen = Screen()
        run_live(open_source(str(source)), screen, [screen], limit=8)
        assert screen.frames and not any(frame.fault for frame in screen.frames)


def test_a_file_of_which_nothing_could_be_drawn_is_an_error(tmp_path):
    write_picture(tmp_path / "still.png", RED)
    (screen := Screen()).broken = True
    with pytest.raises(PencilcamError, match=r"Nothing was drawn.*a bug"):
        run_live(open_source(str(tmp_path / "still.png")), screen, [screen])


def test_the_feed_outlives_an_output_that_raises_and_a_file_that_goes(tmp_path):
    write_picture(still := tmp_path / "still.png", RED)
    screen, bad = Screen(), SimpleNamespace(send=lambda _: 1 / 0, poll=lambda: True)
    feed = Feed(partial(open_source, str(still)), screen, [bad, screen], None)
    with closing(feed.broadcast):
        Thread(target=feed.run, daemon=True).start()
        screen.shows_picture()
        still.rename(tmp_path / "elsewhere")
        screen.shows_placeholder("still.png")
        assert feed.health == "stalled" and "still.png" in feed.problem
        (tmp_path / "elsewhere").rename(still)
        screen.recovers()


def test_stuck_threads_do_not_pile_up(bus, monkeypatch):
    monkeypatch.setattr(reconnecting, "RETRY_S", 0)
    monkeypatch.setattr("pencilcam.sources.watched_camera.STARTING_S", 0)
    (camera := bus.add("Webcam")).fault = "blocked"
    frames = open_source(None).frames(Event())
    assert all(next(frames).fault for _ in range(20)) and len(camera.held) <= reconnecting.MAX_THREADS


def test_the_demo_gives_way_to_a_camera(bus):
    with closing(DemoUntilCamera(VideoMode())) as source, closing(source.frames(Event())) as frames:
        assert len(next(frames).image) == 720 and "demo" in source.caption
        bus.add("Webcam")
        assert any(next(frames).image.shape == RED.shape for _ in range(90)) and not source.caption


def test_a_counted_run_gives_up_and_keeps_its_recording(bus, tmp_path, monkeypatch):
    monkeypatch.setattr(fault_timeout, "TIMEOUT_S", 0.5)
    camera, out = bus.add("Webcam", place((240, 320), (160, 100), 0.4)), tmp_path / "out.mp4"

    def unplug():
        eventually(out.exists)
        camera.fault = "unplugged"

    Thread(target=unplug).start()
    with pytest.raises(PencilcamError, match=r"Gave up.*Webcam"):
        live.run(_parser().parse_args(["live", "--output", str(out), "--frames", "9999"]))
    frames = [picture for picture, _ in read_clip(out)]
    assert is_drawn(frames[0][face_box((160, 100), 0.4)]) and not any(colourful(f).any() for f in frames)
    assert frames[-1].min() > 120 and frames[-1].mean() > 250


def test_a_blocked_camera_stops_neither_quitting_nor_the_recordings_from_playing(tmp_path):
    script = """if True:
        import os, sys, threading, faulty, support, pencilcam.commands.cli
        camera = faulty.Bus(setattr).add("Webcam")
        def block():
            support.eventually(lambda: os.path.exists(sys.argv[-1]))
            camera.fault = "blocked"
            support.eventually(lambda: camera.held[0].fault)
            print(flush=True)
        threading.Thread(target=block).start()
        sys.exit(pencilcam.commands.cli.main())"""
    recordings = [tmp_path / f"out.{kind}" for kind in ("mp4", "mov", "mkv", "webm", "gif")]
    command = [sys.executable, "-c", script, *(word for path in recordings for word in ("--output", path))]
    with subprocess.Popen(command, cwd=ROOT / "tests", stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGTERM)
            assert process.wait(20) == 0
        finally:
            process.kill()
    assert all(map(read_clip, recordings))

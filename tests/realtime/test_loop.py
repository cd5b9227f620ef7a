import itertools
import time
from threading import Event, Semaphore
from types import SimpleNamespace

import numpy as np
import pytest

from pencilcam import PencilcamError
from pencilcam.core import faults
from pencilcam.core.frame import Frame
from pencilcam.core.pacing import RateLimit
from pencilcam.live import loop
from pencilcam.live.loop import run_live
from pencilcam.outputs.base import Output
from support import eventually

RAW, DRAWN = np.zeros((4, 4, 3), np.uint8), np.ones((4, 4, 3), np.uint8)


def drawer(draw):
    return SimpleNamespace(draw_frame=draw)


def drawn_copy(frame):
    return Frame(DRAWN, frame.timestamp)


class Collector(Output):
    def __init__(self):
        self.frames = []

    def send(self, sketch):
        self.frames.append(sketch)

    def close(self):
        pass


class Ticking:
    """A camera whose frames are numbered by their timestamps."""

    def __init__(self, count=None):
        self.count, self.closed = count, False

    def frames(self, stop):
        for number in itertools.islice(itertools.count(), self.count):
            if stop.wait(1 / 30):
                return
            yield Frame(RAW, number)

    def close(self):
        self.closed = True


def test_a_slow_model_always_gets_the_newest_frame():
    drawing, filmed, drawn = Semaphore(0), Semaphore(0), []

    class ThreeToEachDrawing(Ticking):
        def frames(self, stop):
            yield Frame(RAW, 0)
            for first in (1, 4, 7):
                assert drawing.acquire(timeout=40)
                yield from (Frame(RAW, first + later) for later in range(3))
                filmed.release()

    def draw(frame):
        drawn.append(frame.timestamp)
        if len(drawn) < 4:
            drawing.release()
            assert filmed.acquire(timeout=40)
        return drawn_copy(frame)

    run_live(source := ThreeToEachDrawing(), drawer(draw), [Collector()])
    assert drawn == [0, 3, 6, 9] and source.closed


def test_a_slow_output_does_not_hold_up_drawing():
    drawn = []

    class Slow(Collector):
        def send(self, sketch):
            super().send(sketch)
            before = len(drawn)
            eventually(lambda: len(drawn) > before + 4)

    run_live(
        Ticking(), drawer(lambda frame: drawn.append(frame) or drawn_copy(frame)), [output := Slow()], limit=4
    )
    assert len(output.frames) == 4 and len(drawn) > 16


def test_the_last_frame_of_a_source_is_shown():
    output = Collector()
    run_live(Ticking(5), drawer(drawn_copy), [output])
    assert output.frames[-1].timestamp == 4


def test_a_refused_drawing_sends_nothing_raw_and_frees_the_source():
    source, output = Ticking(), Collector()

    def draw(frame):
        if frame.timestamp > 3:
            raise PencilcamError("broken")
        return drawn_copy(frame)

    with pytest.raises(PencilcamError, match="broken"):
        run_live(source, drawer(draw), [output])
    assert all(frame.image is DRAWN for frame in output.frames) and eventually(lambda: source.closed)


def test_quitting_does_not_wait_for_a_stuck_driver(monkeypatch):
    monkeypatch.setattr(loop, "RELEASE_TIMEOUT_S", 0.1)
    unstick, output = Event(), Collector()

    class Stuck(Ticking):
        def frames(self, stop):
            yield Frame(RAW, 0)
            unstick.wait()

    run_live(Stuck(), drawer(drawn_copy), [output], limit=1)
    unstick.set()
    assert len(output.frames) == 1


@pytest.mark.parametrize(("cap", "kept"), [(10, 100), (20, 200), (30, 300), (60, 300)])
def test_fps_caps_a_jittery_camera(cap, kept):
    stamps = np.arange(300) / 30 + np.random.default_rng(0).uniform(0, 0.006, 300)
    assert sum(map(RateLimit(cap).allows, stamps)) == pytest.approx(kept, abs=2)


def test_loading_the_networks_is_not_taken_for_a_silent_source(monkeypatch, caplog):
    monkeypatch.setattr(faults, "SILENCE_S", 1)

    def load_and_draw(frame):
        time.sleep(1.5)
        return drawn_copy(frame)

    run_live(Ticking(1), drawer(load_and_draw), [output := Collector()])
    assert [frame.fault for frame in output.frames] == [None] and not caplog.text


def test_drawing_that_fails_on_what_it_remembers_is_reset_and_goes_straight_on():
    remembered, tried = ["something bad"], []

    def draw(frame):
        tried.append(frame)
        assert not remembered
        return drawn_copy(frame)

    run_live(Ticking(), SimpleNamespace(draw_frame=draw, reset=remembered.clear), [output := Collector()], 1)
    assert output.frames[-1].image is DRAWN and len(tried) >= 2

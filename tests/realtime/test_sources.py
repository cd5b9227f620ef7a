import logging
import time
from contextlib import closing
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from threading import Event, Thread
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError
from pencilcam.core.pacing import in_real_time
from pencilcam.media import devices
from pencilcam.sources.camera import NoCameraError, find_device
from pencilcam.sources.choose import open_source
from pencilcam.sources.playback import Playback
from support import eventually, make_clip


@pytest.fixture
def plug_in(monkeypatch):
    def apply(*names):
        found = [SimpleNamespace(index=index + 90, name=name) for index, name in enumerate(names)]
        monkeypatch.setattr(devices, "enumerate_cameras", lambda _: found)

    return apply


class OldWebcam:
    """Stands in for the driver: it notes what is asked, and grants 640x480 YUYV."""

    def __init__(self, *_):
        self.asked, self.released = {}, False
        self.set = self.asked.__setitem__
        self.get = {3: 640.0, 4: 480.0, 5: 15.0, 6: float(cv2.VideoWriter.fourcc(*"YUYV"))}.get
        self.isOpened, self.read = lambda: True, lambda: (True, np.zeros((480, 640, 3), np.uint8))

    def release(self):
        self.released = True


def test_cameras_are_chosen_by_index_or_name_and_never_virtual_by_default(plug_in):
    plug_in("OBS Virtual Camera", "Dummy video device (0x0000)", "OBSBOT Tiny", "HD Pro Webcam C920")
    assert [find_device(wanted).index for wanted in (None, "c920", "90", "/dev/video93", "obs virtual")] == [
        92,
        93,
        90,
        93,
        90,
    ]
    with pytest.raises(NoCameraError, match=r"'brio'.*93 \(HD Pro Webcam C920\)"):
        find_device("brio")
    plug_in("OBS Virtual Camera")
    with pytest.raises(NoCameraError):
        find_device(None)


def test_a_camera_is_asked_for_720p30_mjpg_and_reports_what_it_gave(plug_in, monkeypatch, caplog):
    plug_in("Webcam")
    webcam = OldWebcam()
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: webcam)
    with caplog.at_level(logging.INFO), closing(open_source(None)) as source:
        assert next(source.frames(Event())).image.shape == (480, 640, 3)
    assert webcam.asked == {3: 1280, 4: 720, 5: 30, 6: cv2.VideoWriter.fourcc(*"MJPG")}
    assert "640x480 at 15 fps, YUYV" in caplog.text and eventually(lambda: webcam.released)


def test_a_camera_that_will_not_open_gets_a_cure(plug_in):
    plug_in("Webcam")
    assert "Close other programs" in next(open_source(None).frames(Event())).fault


@pytest.mark.parametrize("name", ["clip.mp4", "Clip.3GP", "videos/clip", "C:\\videos\\clip", "a b.webm"])
def test_a_mistyped_path_is_refused_at_once(plug_in, name):
    plug_in("Webcam")
    with pytest.raises(PencilcamError, match="Check the path"):
        open_source(name)


@pytest.mark.parametrize("name", ["7", "/dev/video7", "brio", "USB 2.0", "USB2.0 HD UVC WebCam"])
def test_a_camera_that_is_not_there_is_waited_for(plug_in, name):
    plug_in("Webcam")
    assert "The cameras are 90 (Webcam)" in next(open_source(name).frames(Event())).fault


def test_files_and_urls_play_no_faster_than_real_time(tmp_path):
    clip = make_clip(tmp_path / "clip.mkv", frames=10)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        for location in (str(clip), f"http://127.0.0.1:{server.server_port}/clip.mkv"):
            with closing(open_source(location)) as source:
                started, frames = time.monotonic(), list(source.frames(Event()))
            assert frames[-1].timestamp == pytest.approx(0.3) and frames[-1].captured_at - started >= 0.29
            assert not any(frame.fault for frame in frames)
        with pytest.raises(PencilcamError, match="404") as refusal:
            next(open_source(f"http://me:secret@127.0.0.1:{server.server_port}/missing.mkv").frames(Event()))
        assert "secret" not in str(refusal.value)
        server.shutdown()


def test_size_scales_a_file_and_keeps_its_shape_and_sets_the_demos(tmp_path):
    clip = str(make_clip(tmp_path / "clip.mkv", frames=2))
    for name, shape in (clip, (90, 160, 3)), ("demo", (160, 160, 3)):
        with closing(open_source(name, (160, 160), 60)) as source:
            first, second = islice(source.frames(Event()), 2)
        assert first.image.shape == shape
    assert second.timestamp == 1 / 60


def test_a_live_stream_is_never_held_back_and_survives_a_bad_frame(monkeypatch):
    good = cv2.imencode(".jpg", np.zeros((48, 64, 3), np.uint8))[1].tobytes()

    class Sender(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(
                b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=f\r\n\r\n"
            )
            for jpeg in [good] * 10 + [good[:100]] + [good] * 10:
                self.wfile.write(
                    b"--f\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
                )
            self.wfile.write(b"--f--\r\n")

    stop, waits = Event(), []
    monkeypatch.setattr(stop, "wait", waits.append)
    with ThreadingHTTPServer(("127.0.0.1", 0), Sender) as server:
        Thread(target=server.handle_request).start()
        with closing(Playback(f"http://127.0.0.1:{server.server_port}/")) as source:
            assert len(list(islice(source.frames(stop), 18))) == 18 and not waits


def test_playback_does_not_sleep_through_a_jump(monkeypatch):
    stop, waits = Event(), []
    monkeypatch.setattr(stop, "wait", waits.append)
    assert len(list(in_real_time([(None, 0), (None, 3600)], stop))) == 2 and max(waits) < 1

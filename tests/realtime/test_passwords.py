"""A camera's password appears in no message, log or traceback. Every URL here is this test's own server."""

import base64
import logging
import traceback
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import av
import cv2
import pytest

from faulty import RED
from pencilcam import PencilcamError
from pencilcam.commands.cli import main
from pencilcam.core.urls import stream_name
from pencilcam.sources.choose import open_source
from support import run

PASSWORD = "hunter2"


@pytest.fixture(scope="module")
def host():
    """A camera that takes only ann with the password `a/b?c#d`."""

    class Camera(BaseHTTPRequestHandler):
        def do_GET(self):
            allowed = self.headers["Authorization"] == f"Basic {base64.b64encode(b'ann:a/b?c#d').decode()}"
            body = cv2.imencode(".jpg", RED)[1].tobytes() if allowed else b""
            self.send_response(200 if allowed else 401)
            self.send_header("WWW-Authenticate", 'Basic realm="camera"')
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Camera) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def first_fault(url):
    """As /healthz, the kiosk's log or --verbose would give it."""
    try:
        with closing(open_source(url)) as source:
            return next(source.frames(Event())).fault
    except PencilcamError as error:
        return "".join(traceback.format_exception(error))


@pytest.mark.parametrize(
    ("form", "cure"),
    [
        ("http://ann:{password}@{host}/video", "401"),
        ("http://ann:a b@{password}@{host}/video", "Cannot read"),
        ("http://{host}/video?user=ann&pwd={password}", "401"),
        ("http://{host}/user=ann_password={password}", "401"),
        ("http://{host}/video?pwd=a#{password}", "%23"),
        # The user name and the password's first digits read as a host and a port.
        ("http://{host}/{password}@{host}/video", "%2F"),
        ("http://ann:{password}/x@{host}/video", "%2F"),
        ("rtsp://ann:{password}?x@{host}/video", "%3F"),
        ("ann:{password}@{host}/video", "rtsp://"),
        ("ann:{password}@{host}", "rtsp://"),
        ("{host}/video?user=ann&pwd={password}", "rtsp://"),
        ("rtsp:/ann:{password}@{host}", "rtsp://"),
    ],
)
def test_a_fault_names_its_cure_and_not_the_password(host, form, cure, caplog, capfd):
    with caplog.at_level(logging.DEBUG):
        said = first_fault(form.format(password=PASSWORD, host=host))
    assert cure in said and PASSWORD not in said + caplog.text + "".join(capfd.readouterr())


def test_an_escaped_password_works(host):
    assert first_fault(f"http://ann:a%2Fb%3Fc%23d@{host}/still.jpg") is None


def test_an_unexpected_error_that_quotes_the_url(host, monkeypatch, caplog):
    def broken(url, **_):
        raise ValueError(f"no good: {url!r}")

    monkeypatch.setattr(av, "open", broken)
    with caplog.at_level(logging.DEBUG):
        said = first_fault(f"http://ann:a {PASSWORD}@{host}/")
    assert "ValueError" in said and "no good" in caplog.text and PASSWORD not in said + caplog.text


def test_a_stream_is_named_by_its_host_only_where_that_is_certain():
    assert stream_name("rtsp://ann:p@ss@cam.example:554/a?b=c") == "the stream at cam.example:554"
    assert (
        stream_name("rtsp://ann:p@ss/word@cam.example/") == stream_name("rtsp://ann:12/3@cam") == "the stream"
    )


@pytest.mark.parametrize(
    "words",
    [
        "convert {url} -o out.mp4",
        "convert {bare} -o out.mp4",
        "convert in.mp4 -o {url}",
        "{url}",
        "live {url}",
        "live --sorce={url}",
        "live --fps {url}",
        "web --background {url}",
        "live --output {url}",
    ],
)
def test_a_url_in_the_wrong_place_is_not_repeated(host, words, capsys):
    bare = f"ann:{PASSWORD}@{host}/video"
    with pytest.raises(SystemExit):
        main(words.format(url=f"http://{bare}", bare=bare).split())
    said = capsys.readouterr().err
    assert "URL" in said and PASSWORD not in said


def test_verbose_shows_no_password(host, tmp_path):
    result = run("--verbose", "--source", f"http://ann:{PASSWORD}@{host}/", "--output", tmp_path / "out.mp4")
    assert "401" in result.stderr and "Traceback" in result.stderr and PASSWORD not in result.stderr

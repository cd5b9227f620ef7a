import io
import json
import mimetypes
import ssl
import struct
import subprocess
import time
from contextlib import ExitStack

import cv2
import numpy as np
import pytest
from fastapi import FastAPI
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pencilcam.core.frame import Frame
from pencilcam.live.drawer import LiveDrawer
from pencilcam.serving import packets
from pencilcam.serving.broadcast import MAX_VIEWERS
from pencilcam.serving.server import Address, serving
from pencilcam.serving.static_files import SHARED, mount_static
from pencilcam.studio.browser_camera import MAX_CAMERAS
from serving import Server, frame_once, jpeg, next_frame, web
from support import colourful, eventually, face_box, ffmpeg, is_drawn, make_clip, place, probe, read_clip, run


def upload(server, name, content, size=None):
    """The last message, the result's bytes, and the progress that was reported."""
    chunks, progress, said = [], [], {}
    with server.socket(f"/ws/convert?name={name}&size={size or len(content)}") as socket:
        while not {"done", "error"} & set(said):
            message = socket.recv(60)
            if isinstance(message, bytes):
                chunks.append(message)
            elif "to" in (said := json.loads(message)):
                socket.send(content[said["from"] : said["to"]])
            elif "progress" in said:
                progress.append(said["progress"])
    return said, b"".join(chunks), progress


def test_the_camera_runs_only_while_watched_and_idle_is_healthy(server):
    eventually(lambda: server.health()["state"] == "idle")
    assert server.get("/healthz").status == 200
    with server.socket("/ws/view") as socket:
        frame = next_frame(socket)
        assert frame["picture"].shape == (720, 1280, 3) and frame["backend"] and "stages" not in frame
        assert server.health()["state"] == "live"
    eventually(lambda: server.health()["state"] == "idle")


def test_a_viewer_gets_only_what_it_has_room_for_and_holds_up_nobody(server):
    with server.socket("/ws/view") as stalled, server.socket("/ws/view") as keen:
        next_frame(stalled), next_frame(stalled)
        for number in range(18):
            if number == 10:
                midway = time.monotonic()
            next_frame(keen)
            keen.send("next")
        with pytest.raises(TimeoutError):
            stalled.recv(0.3)
        stalled.send("next")
        age_s = next_frame(stalled)["age_ms"] / 1000
        assert time.monotonic() - age_s > midway, "the newest frame, not a queued one"


def test_a_frame_is_encoded_once(sketcher, monkeypatch):
    calls, encode = [], packets._jpeg
    monkeypatch.setattr(packets, "_jpeg", lambda picture: calls.append(1) or encode(picture))
    frame = packets.Encoded(LiveDrawer(sketcher).draw_frame(Frame(place(), 0)))
    assert len({frame.packet(["picture"])[-1000:] for _ in range(10)}) == len(calls) == 1


@pytest.mark.parametrize("background", ["camera", "sketch", "#ff0000", "transparent"])
def test_the_overlays_parts_hold_no_background(sketcher, background):
    sketcher.background = background
    layers = LiveDrawer(sketcher).draw_frame(Frame(place(), 0)).layers
    assert not colourful(layers.paper).any() and is_drawn(layers.paper[face_box()])
    assert (
        not layers.people[:, :50].any()
        and not layers.strokes()[:, :200].any()
        and layers.strokes().max() > 150
    )


def test_stages_reach_the_studio_and_no_output(server):
    with server.socket("/ws/view?stages=true") as studio, server.socket("/ws/overlay?stages=true") as overlay:
        assert colourful(next_frame(studio)["stages"]).any()
        assert list(next_frame(overlay)["parts"]) == ["paper", "mask"]


def test_ffmpeg_reads_the_mjpeg_stream(server, tmp_path):
    subprocess.run(
        ["ffmpeg", "-v", "error", "-i", f"{server.url}/stream.mjpg", "-frames:v", "3", tmp_path / "%d.png"],
        check=True,
        timeout=60,
    )
    assert is_drawn(cv2.imread(tmp_path / "3.png")[150:450, 450:850])


def test_browser_cameras_are_private_and_a_bad_frame_ends_only_its_own(server):
    with (
        server.socket("/ws/camera") as one,
        server.socket("/ws/camera") as other,
        server.socket("/ws/view") as viewer,
    ):
        one.send(jpeg(place(at=(300, 300))))
        other.send(jpeg(place((600, 1000), at=(750, 300))))
        assert is_drawn(next_frame(one)["picture"][face_box((300, 300))])
        assert next_frame(other)["picture"][face_box((300, 300))].min() > 240
        assert next_frame(viewer)["picture"][face_box((200, 300))].min() > 240
        for bad, reason in (
            (b"junk", "JPEG"),
            (jpeg(np.zeros((8, 2000, 3), np.uint8)), "1920"),
            ("text", "Unexpected"),
        ):
            with server.socket("/ws/camera") as careless:
                careless.send(bad)
                assert reason in json.loads(careless.recv(30))["error"]
        with server.socket("/ws/camera") as greedy, pytest.raises(ConnectionClosed):
            greedy.send(bytes(5 << 20))
            greedy.recv(30)
        one.send(jpeg(place(at=(300, 300))))
        assert is_drawn(next_frame(one)["picture"][face_box((300, 300))])
    assert server.said.count("Back end:") == 1


@pytest.mark.parametrize(("path", "most"), [("/ws/view", MAX_VIEWERS), ("/ws/camera", MAX_CAMERAS)])
def test_one_client_too_many_is_told(server, path, most):
    eventually(lambda: server.health()["state"] == "idle")
    with ExitStack() as stack:
        sockets = [stack.enter_context(server.socket(path)) for _ in range(most + 1)]
        assert f"already {most}" in json.loads(sockets[-1].recv(30))["error"]


def test_uploads_are_drawn_then_deleted(server, tmp_path):
    said, result, _ = upload(server, "../../me.JPG", jpeg(place()))
    assert said == {"done": ".png"} and is_drawn(cv2.imdecode(np.frombuffer(result, np.uint8), 1)[face_box()])
    said, result, progress = upload(server, "clip.mov", make_clip(tmp_path / "a.mov", frames=20).read_bytes())
    (tmp_path / "out.mp4").write_bytes(result)
    assert said == {"done": ".mp4"} and len(read_clip(tmp_path / "out.mp4")) == 20 and 0 <= max(progress) <= 1
    said, result, _ = upload(
        server, "wave.gif", make_clip(tmp_path / "a.gif", frames=4, rate="10").read_bytes()
    )
    assert said == {"done": ".gif"} and Image.open(io.BytesIO(result)).n_frames == 4
    assert not list(server.home.glob("tmp/pencilcam-*"))


def test_bad_uploads_are_refused_by_name(server, tmp_path):
    assert "over 500 MB" in upload(server, "big.mp4", b"", size=10**9)[0]["error"]
    song = ffmpeg("-f", "lavfi", "-i", "sine=d=0.2", tmp_path / "song.mp3").read_bytes()
    for name, content, reason in (
        ("holiday.png", b"not a picture", "damaged"),
        ("song.mp3", song, "only sound"),
        ("form.pdf", b"%PDF-1.4\n", "a PDF"),
        ("clip.mp4", b"", "empty"),
    ):
        error = upload(server, name, content)[0]["error"]
        assert f"Cannot read {name}" in error and reason in error and "Choose a picture" in error
    make_clip(server.home / "tmp/private.mp4")
    playlist = b"ffconcat version 1.0\nfile ../private.mp4\n"
    assert "Cannot read list.mp4" in upload(server, "list.mp4", playlist)[0]["error"]
    (server.home / "tmp/private.mp4").unlink()


def test_an_abandoned_upload_is_deleted(server):
    with server.socket("/ws/convert?name=a.mp4&size=9999") as socket:
        socket.recv(30)
        assert list(server.home.glob("tmp/pencilcam-*"))
    eventually(lambda: not list(server.home.glob("tmp/pencilcam-*")))


@pytest.mark.parametrize("path", ["/", "/overlay", "/stream.mjpg", "/healthz", "/config", "/api/settings"])
def test_other_sites_and_host_names_are_refused(server, path):
    assert server.get(path, Host="elsewhere.example").status == 403
    assert server.get(path, Origin="http://elsewhere.example").status == 403
    assert server.get(path, Sec_Fetch_Site="same-site", Sec_Fetch_Dest="image").status == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_other_sites_cannot_open_sockets(server, origin):
    with pytest.raises(InvalidStatus, match="403"), server.socket("/ws/view", origin=origin):
        pass


def test_gradios_file_routes_are_shut_and_bodies_are_small(server):
    assert server.get(f"/gradio_api/file={server.home}/log").status == 404
    assert server.get(f"/gradio_api/proxy={server.url}/healthz").status == 404
    assert server.get("/gradio_api/upload", "POST", b"").status == 404
    assert server.get("/api/settings", "PATCH", bytes(70_000)).status == 413


@pytest.mark.parametrize("transparent", [False, True])
def test_a_recording_keeps_its_frames_times_and_its_alpha(server, tmp_path, transparent):
    picture = jpeg(place((90, 160)))
    mask = cv2.imencode(".png", np.zeros((8, 8, 4), np.uint8))[1].tobytes() * transparent
    with server.socket("/ws/record") as socket:
        for seconds in (0, 0.1, 8):
            socket.send(struct.pack(">dI", seconds, len(picture)) + picture + mask)
        socket.send(b"")
        (take := tmp_path / "take").write_bytes(b"".join(part for part in socket if isinstance(part, bytes)))
    assert [seconds for _, seconds in read_clip(take)] == pytest.approx([0, 0.1, 8], abs=0.01)
    assert ("alpha_mode" in str(probe(take)).lower()) == transparent
    with server.socket("/ws/record") as socket:
        socket.send(b"junk")
        assert "JPEG" in json.loads(socket.recv(30))["error"]


def test_scripts_keep_their_type_whatever_the_system_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")  # as Python does from Windows' registry
    mount_static(app := FastAPI(), "/own", SHARED)
    with Address("127.0.0.1", 0) as address, serving(app, address):
        reply = Server(None, tmp_path, address.url("")).get("/pencilcam/stream.js")
    assert reply.headers["content-type"].startswith("text/javascript")


def test_light_strokes_draw_the_light_and_dark_ones_the_ink(server):
    opacity = {}
    for colour, part in ("#101010", "strokes"), ("#ffffff", "light"):
        server.patch(style="pencil", overlay="strokes", overlay_colour=colour)
        frame_once(server, lambda frame: frame["people"])
        server.patch(pause="freeze")
        opacity[part] = frame_once(server, lambda frame, part=part: part in frame, "/ws/overlay")[part]
    ink = opacity["strokes"] > 180
    assert ink.any() and opacity["light"][ink].mean() < 30 and opacity["light"].max() > 200
    assert opacity["light"][:, :100].max() < 8, "nothing beside the person"


def test_a_taken_port_is_explained(server):
    result = run("web", "--port", server.url.rpartition(":")[2])
    assert result.returncode == 1 and "--port" in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.filterwarnings("ignore::urllib3.exceptions.InsecureRequestWarning")
def test_beyond_loopback_every_route_needs_the_token(tmp_path):
    with web(tmp_path, "--host", "0.0.0.0", "--https", "--source", "missing camera") as server:
        assert server.url.startswith("https") and len(server.token) > 30
        for path in (
            "/",
            "/overlay",
            "/stream.mjpg",
            "/healthz",
            "/config",
            "/api/settings",
            "/pencilcam/stream.js",
            "/thumbnails/ink.jpg",
        ):
            assert server.get(path).status == server.get(f"{path}?token=wröng").status == 401
        cookie = server.get(f"/overlay{server.token}").headers["set-cookie"]
        assert "HttpOnly" in cookie and server.get("/healthz", Cookie=cookie.split(";")[0]).status == 200

        changed = run("set", "--port", server.port, "style=ink", XDG_CONFIG_HOME=str(tmp_path / "config"))
        assert changed.stdout == "style=ink\n", "it finds the token, and that this is HTTPS"
        assert "401" in run("set", "--port", server.port, "style=fine").stderr

        trusting = ssl.create_default_context(cafile=tmp_path / "config/pencilcam/certificate.pem")
        # The threaded client can hang when TLS 1.3's session tickets arrive as it sends its request.
        trusting.maximum_version = ssl.TLSVersion.TLSv1_2
        with (
            pytest.raises(InvalidStatus),
            server.socket("/ws/view", ssl=trusting, server_hostname="localhost"),
        ):
            pass
        with server.socket(f"/ws/view{server.token}", ssl=trusting, server_hostname="localhost") as socket:
            assert next_frame(socket)["picture"].mean() > 250
            health = server.get(f"/healthz{server.token}")
            assert health.status == 503 and "No camera or file 'missing camera'" in health.json()["problem"]
    assert (tmp_path / "config/pencilcam/token").stat().st_mode & 0o077 == 0

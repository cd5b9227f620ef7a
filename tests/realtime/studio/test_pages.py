"""The pages in real Chromium, whose fake camera plays a face."""

import io
import re
import shutil
import tomllib
from contextlib import contextmanager

import av
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from faulty import Sender
from pencilcam.media.pictures import read_picture, write_picture
from serving import jpeg, next_frame, web
from support import colourful, eventually, face_box, is_drawn, place, read_clip

expect.set_options(timeout=40_000)
VISITOR = (300, 300)
# Chromium is told that this name is this machine, to have a page that is not a secure context.
LAN_NAME = "studio.test"
DEMO_FACE = np.s_[200:380, 610:670]  # inside her face for most of her sway
# The page answers each frame that it has painted.
PAINTED = """count => new Promise(done => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) {
    send.call(this, message);
    if (!--count) done();
  };
  setTimeout(done, 40000);
})"""


@contextmanager
def chromium(playwright, *flags):
    quiet = (
        "--disable-quic",
        f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    )
    with playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[*quiet, *flags]
    ) as browser:
        yield browser


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright, tmp_path_factory):
    clip = tmp_path_factory.mktemp("camera") / "face.mjpeg"
    clip.write_bytes(jpeg(place(at=VISITOR)) * 5)
    with chromium(
        playwright, "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={clip}"
    ) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with web(tmp_path_factory.mktemp("web"), "--source", "demo", "--fps", "8") as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test if any throws or asks for anything from another host."""
    contexts, faults = [], []

    def open_page(url, size=(1280, 720), **options):
        contexts.append(browser.new_context(viewport={"width": size[0], "height": size[1]}, **options))
        page, own = contexts[-1].new_page(), ("/".join(url.split("/")[:3]), "blob:", "data:")
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def pixels(page):
    """RGBA, as OBS would get it."""
    return np.asarray(Image.open(io.BytesIO(page.screenshot(omit_background=True))).convert("RGBA"))


def pixels_once(page, ready):
    """The very screenshot that was `ready`, since the next shows another frame."""
    return eventually(lambda: ready(shot := pixels(page)) and [shot])[0]


def saved(page, button, folder):
    with page.expect_download() as download:
        page.get_by_text(button, exact=True).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def settings(server):
    path = server.home / "config/pencilcam/settings.toml"
    return tomllib.loads(path.read_text()) if path.exists() else {}


def test_the_studio_shows_the_sketch_and_keeps_stages_out_of_what_it_saves(visit, server, tmp_path):
    page = visit(server.url)
    expect(page.locator(".rate")).to_contain_text("fps · ")
    expect(page.get_by_label("Browser source for OBS")).to_have_value(f"{server.url}/overlay")
    page.get_by_role("button", name="Stages").click()
    expect(page.locator("canvas.stages")).to_be_visible()

    snapshot = read_picture(saved(page, "Snapshot", tmp_path))
    assert (
        snapshot.shape == (720, 1280, 3) and is_drawn(snapshot[DEMO_FACE]) and not colourful(snapshot).any()
    )
    page.get_by_role("button", name="Record").click()
    page.evaluate(PAINTED, 16)
    frames = read_clip(saved(page, "Stop and save", tmp_path))
    assert len(frames) > 1 and is_drawn(frames[-1][0][DEMO_FACE])


def test_it_fits_a_phone(visit, server):
    page = visit(server.url, (375, 700), is_mobile=True)
    expect(page.locator(".rate")).to_contain_text("fps")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.locator(".sketch").bounding_box()["width"] > 280


def test_the_browsers_own_camera_is_drawn_for_it_alone(visit, server, tmp_path):
    page = visit(server.url, permissions=["camera"])
    page.get_by_role("button", name="This browser's camera").click()
    expect(page.locator(".rate")).to_contain_text("fps")
    assert is_drawn(read_picture(saved(page, "Snapshot", tmp_path))[face_box(VISITOR)])
    eventually(lambda: server.health()["state"] == "idle")
    expect(page.get_by_text("Only the server's camera feeds")).to_be_visible()


def test_a_file_is_converted_and_its_name_stays_text(visit, server, tmp_path):
    page = visit(server.url)
    page.get_by_role("tab", name="Convert a file").click()
    write_picture(photo := tmp_path / "<img src=x onerror=throw(1)>.jpg", place())
    page.locator("input[type=file]").set_input_files(photo)
    assert is_drawn(read_picture(saved(page, f"Save {photo.stem}-sketch.png", tmp_path))[face_box()])
    photo.write_text("damaged")
    page.locator("input[type=file]").set_input_files(photo)
    expect(page.locator(".status")).to_contain_text(f"Cannot read {photo.name}")


def test_nothing_is_lost_while_the_panels_scripts_load(visit, server, tmp_path):
    page, held = visit(f"{server.url}/healthz"), []
    page.route(re.compile(r"/studio/(live|convert)\.js"), lambda route: held.append(route))
    page.goto(server.url)
    expect(page.get_by_role("button", name="This browser's camera")).to_be_disabled()
    page.get_by_role("tab", name="Convert a file").click()
    (photo := tmp_path / "early.jpg").write_text("damaged")
    page.locator("input[type=file]").set_input_files(photo)
    eventually(lambda: page.title() and len(held) == 2)  # routes are handled only during a call
    for route in held:
        route.continue_()
    expect(page.locator(".status")).to_contain_text("Cannot read early.jpg")


def test_permission_refused_and_no_camera_are_explained(playwright, server):
    for flags, words in (
        (
            ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream=deny"),
            "permission was refused",
        ),
        (
            ("--use-fake-device-for-media-stream=device-count=0", "--use-fake-ui-for-media-stream"),
            "no camera",
        ),
    ):
        with chromium(playwright, *flags) as browser:
            page = browser.new_page()
            page.goto(server.url)
            page.get_by_role("button", name="This browser's camera").click()
            expect(page.locator(".notice")).to_contain_text(words)


def test_another_page_cannot_show_the_stream(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("http://127.0.0.1:9999/", lambda route: route.fulfill(body="", content_type="text/html"))
        page.goto("http://127.0.0.1:9999/")
        show = """src => new Promise(done =>
            Object.assign(new Image(), {onload: () => done(true), onerror: () => done(false), src}))"""
        assert not page.evaluate(show, f"{server.url}/stream.mjpg")
        page.goto(f"{server.url}/healthz")
        assert page.evaluate(show, f"{server.url}/stream.mjpg")


def test_a_client_cannot_name_a_path(visit, server, tmp_path):
    write_picture(private := tmp_path / "private.png", place())
    page = visit(server.url)
    expect(page.locator(".rate")).to_contain_text("fps")
    attempt = """async (path) => {
        for (const { id, inputs } of (await (await fetch("/config")).json()).dependencies) {
          for (const data of [[path, path], ["colour", path]]) {
            const body = JSON.stringify(
              { fn_index: id, data: data.slice(0, inputs.length), session_hash: "test" });
            const headers = { "content-type": "application/json" };
            await fetch("/gradio_api/queue/join", { method: "POST", body, headers });
          }
        }
        return (await fetch("/gradio_api/queue/data?session_hash=test")).text();
    }"""
    assert "Give a colour as #rrggbb" in page.evaluate(attempt, str(private))
    assert "private" not in str(settings(server))


def test_controls_reach_every_output_and_open_pages_survive_a_restart(visit, tmp_path):
    arguments = ("--source", "demo", "--fps", "8", "--host", "0.0.0.0")
    with web(tmp_path, *arguments) as server:
        overlay = visit(f"{server.url}/overlay{server.token}")
        cut_out = pixels_once(overlay, lambda shot: (shot[DEMO_FACE][..., 3] == 255).all())
        assert not cut_out[:, :100, 3].any() and is_drawn(cut_out[DEMO_FACE])
        rim = cut_out[(cut_out[..., 3] > 40) & (cut_out[..., 3] < 200)]
        assert len(rim) > 500 and np.median(rim[:, :3]) > 225, "the edge is paper, with no dark fringe"

        studio = visit(f"{server.url.replace('127.0.0.1', LAN_NAME)}/{server.token}", (1280, 1400))
        expect(studio.get_by_label("Browser source for OBS")).to_have_value(
            re.compile(re.escape(server.token))
        )
        expect(studio.get_by_role("radio", name="Pencil")).to_be_checked()  # the settings have loaded
        for choice in ("Ink", "Colour", "Strokes only"):
            studio.get_by_text(choice, exact=True).click()
        eventually(lambda: len(settings(server)) == 4)
        assert settings(server) == {
            "version": 1,
            "style": "ink",
            "background": "#3d5a80",
            "overlay": "strokes",
        }
        with server.socket(f"/ws/view{server.token}") as socket:
            next_frame(socket)
            assert np.abs(next_frame(socket)["picture"][5, 5] - np.array([128, 90, 61])).max() < 4
        # Neither a clear page, nor the cut-out, which covers over 70% of this box throughout her sway.
        strokes = pixels_once(overlay, lambda shot: 0.4 < (shot[DEMO_FACE][..., 3] < 30).mean() < 1)
        assert strokes[..., 3].max() > 200 and strokes[strokes[..., 3] > 30][:, :3].min() > 245, (
            "all one colour"
        )

        studio.get_by_role("button", name="This browser's camera").click()
        expect(studio.locator(".notice")).to_contain_text("only to secure pages")
        studio.get_by_role("button", name="Server's camera").click()
    eventually(lambda: not pixels(overlay)[..., 3].any())
    expect(studio.locator(".notice")).to_contain_text("Reconnecting")

    with (
        Sender(place((360, 640), (320, 150), 0.5)) as sender,
        web(tmp_path, "--source", sender.url, *arguments[2:], port=server.url.rpartition(":")[2]) as server,
    ):
        eventually(lambda: pixels(overlay)[..., 3].any())
        expect(studio.locator(".rate")).to_contain_text("fps")
        studio.get_by_text("Warm", exact=True).click()
        eventually(lambda: settings(server).get("paper") == "warm")

        sender.stop()
        expect(studio.locator(".notice")).to_contain_text("refused")
        eventually(lambda: not pixels(overlay)[..., 3].any())
        assert server.get(f"/healthz{server.token}").status == 503
        with av.open(f"{server.url}/stream.mjpg{server.token}") as stream:
            assert next(stream.decode()).to_ndarray(format="bgr24").mean() > 250
        sender.start()
        expect(studio.locator(".notice")).to_be_empty()
        eventually(lambda: pixels(overlay)[..., 3].any())

        studio.reload()
        expect(studio.get_by_role("radio", name="Ink")).to_be_checked()

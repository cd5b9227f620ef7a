"""The pages in real Chromium, whose fake camera plays a face."""

import base64
import io
import re
import shutil
import signal
import time
from contextlib import contextmanager

import av
import cv2
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from faulty import Sender
from pencilcam.media.pictures import read_picture, write_picture
from serving import jpeg, next_frame, web
from support import colourful, eventually, face_box, is_drawn, make_clip, place, read_clip, room

TIMEOUT_MS = 90_000
expect.set_options(timeout=TIMEOUT_MS)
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
# Visible text under 4.5:1 against the nearest background behind it, by WCAG's formula.
FAINT_TEXT = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (v) => ((v /= 255) <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (element) => {
    const colour = channels(getComputedStyle(element).backgroundColor);
    return colour[3] === 0 ? behind(element.parentElement) : colour;
  };
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((element) => hasText(element) && element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => {
      const ratio = light(channels(getComputedStyle(element).color)) / light(behind(element));
      return Math.max(ratio, 1 / ratio) < 4.5;
    })
    .map((element) => element.textContent);
}"""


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


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test if any throws or asks for anything from another host."""
    contexts, faults = [], []

    def open_page(url, size=(1280, 720), **options):
        contexts.append(browser.new_context(viewport={"width": size[0], "height": size[1]}, **options))
        page, own = contexts[-1].new_page(), ("/".join(url.split("/")[:3]), "blob:", "data:")
        page.set_default_timeout(TIMEOUT_MS)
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


def sketch(page):
    """The live view's own pixels, as BGR."""
    url = page.evaluate("document.querySelector('.sketch').toDataURL('image/jpeg')")
    return cv2.imdecode(np.frombuffer(base64.b64decode(url.partition(",")[2]), np.uint8), cv2.IMREAD_COLOR)


def choose(page, group, choice):
    page.get_by_role("group", name=group, exact=True).get_by_text(choice, exact=True).click()


def shows_background(page, bgr):
    eventually(lambda: np.allclose(sketch(page)[5, 5], bgr, atol=5))


@pytest.fixture
def studio(visit, server):
    page = visit(server.url)
    expect(page.locator(".rate")).to_contain_text("fps · ")
    return page


def test_the_studio_shows_the_sketch_and_keeps_stages_out_of_what_it_saves(studio, server, tmp_path):
    page = studio
    expect(page.get_by_label("Browser source for OBS")).to_have_value(f"{server.url}/overlay")
    page.get_by_role("button", name="Stages").click()
    expect(page.locator("canvas.stages")).to_be_visible()
    page.wait_for_function("[...document.querySelectorAll('.controls img')].every((i) => i.naturalWidth)")

    snapshot = read_picture(saved(page, "Snapshot", tmp_path))
    assert (
        snapshot.shape == (720, 1280, 3) and is_drawn(snapshot[DEMO_FACE]) and not colourful(snapshot).any()
    )
    page.get_by_role("button", name="Record").click()
    started = time.monotonic()
    page.evaluate(PAINTED, 8)
    # A machine that is too busy to keep up: the take goes on, but the server does nothing.
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(1.5)
    at_least = time.monotonic() - started
    page.get_by_text("Stop and save").click()
    with page.expect_download() as download:
        server.process.send_signal(signal.SIGCONT)
    frames = read_clip(download.value.path())
    assert frames[-1][1] >= at_least and is_drawn(frames[-1][0][DEMO_FACE])
    assert len(frames) > 2 and not any(colourful(picture).any() for picture, _ in frames)


def test_sliders_and_colours_change_the_picture_however_they_are_set(studio, server):
    def ink():
        return 255 - sketch(studio).mean()

    normal, darkness = ink(), studio.get_by_label("Stroke darkness")
    darkness.clear()
    darkness.press_sequentially("0")
    studio.evaluate(PAINTED, 5)
    expect(studio.locator(".error:visible")).to_have_count(0)
    darkness.press_sequentially(".25")
    eventually(lambda: ink() < 0.6 * normal and server.saved().get("darkness") == 0.25)
    studio.get_by_label("Reset darkness").click()
    eventually(lambda: ink() > 0.8 * normal and server.saved()["darkness"] == 1)
    darkness.fill("9")
    darkness.press("Enter")
    expect(studio.locator(".error:visible")).to_contain_text("from 0.25 to 3")
    expect(darkness).to_have_value("1")

    studio.get_by_label("Wash slider").press("End")
    eventually(lambda: colourful(sketch(studio)).mean() > 0.02)
    studio.get_by_label("Reset wash").click()
    eventually(lambda: colourful(sketch(studio)).mean() < 0.001 and server.saved()["wash"] == 0)

    studio.get_by_label("Background colour").fill("#00ff00")
    shows_background(studio, (0, 255, 0))
    expect(studio.get_by_role("group", name="Background").get_by_label("Colour")).to_be_checked()
    choose(studio, "Background", "Paper")
    shows_background(studio, (255, 255, 255))
    studio.reload()
    expect(studio.get_by_label("Background colour")).to_have_value("#00ff00")
    choose(studio, "Background", "Colour")
    shows_background(studio, (0, 255, 0))
    studio.get_by_label("Pick the colour behind you").fill("#0000ff")
    shows_background(studio, (255, 0, 0))
    studio.get_by_label("Overlay stroke colour").fill("FF8800")
    eventually(lambda: server.saved().get("overlay_colour") == "#ff8800")


def test_a_studio_follows_changes_made_elsewhere_and_sends_only_its_own(studio, server):
    server.patch(background="camera", wash=0.5)
    expect(studio.get_by_role("radio", name="Real room")).to_be_checked()
    expect(studio.get_by_label("Colour wash")).to_have_value("0.5")
    with studio.expect_request(lambda request: request.method == "PATCH") as sent:
        studio.get_by_label("Background colour").fill("#ff0000")
    assert sent.value.post_data == '{"background":"#ff0000"}'
    shows_background(studio, (0, 0, 255))

    choose(studio, "Pause", "Away")
    expect(studio.locator(".caption")).to_contain_text("the camera is off")
    assert studio.evaluate("getComputedStyle(document.querySelector('.sketch')).transform") == "none"
    studio.get_by_label("Away text").fill("")
    eventually(lambda: sketch(studio).min() > 250)


def test_on_a_phone_the_sketch_stays_in_view_and_all_text_is_readable(visit, server):
    for scheme in ("light", "dark"):
        page = visit(server.url, (375, 700), is_mobile=True, color_scheme=scheme)
        expect(page.locator(".rate")).to_contain_text("fps")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        assert page.evaluate(FAINT_TEXT) == []
        choose(page, "OBS overlay", "Strokes only")
        expect(page.locator(".sketch")).to_be_in_viewport(ratio=0.95)
        assert page.locator(".sketch").bounding_box()["width"] > 280
        page.close()


def test_the_browsers_own_camera_is_drawn_for_it_alone(visit, server, tmp_path):
    page = visit(server.url, permissions=["camera"])
    page.get_by_role("button", name="This browser's camera").click()
    expect(page.locator(".rate")).to_contain_text("fps")
    assert is_drawn(read_picture(saved(page, "Snapshot", tmp_path))[face_box(VISITOR)])
    eventually(lambda: server.health()["state"] == "idle")
    expect(page.get_by_text("Only the server's camera feeds")).to_be_visible()


def test_a_file_is_converted_and_its_name_stays_text_and_a_video_can_be_cancelled(visit, server, tmp_path):
    server.patch(pause="away")  # nothing else to draw meanwhile
    page = visit(server.url)
    page.get_by_role("tab", name="Convert a file").click()
    write_picture(photo := tmp_path / "<img src=x onerror=throw(1)>.jpg", place())
    page.locator("input[type=file]").set_input_files(photo)
    assert is_drawn(read_picture(saved(page, f"Save {photo.stem}-sketch.png", tmp_path))[face_box()])
    photo.write_text("damaged")
    page.locator("input[type=file]").set_input_files(photo)
    expect(page.locator(".error:visible")).to_contain_text(f"Cannot read {photo.name}")

    clip = make_clip(tmp_path / "long.mp4", "-vf", "loop=999:2", frames=2, size=(90, 160))
    page.locator("input[type=file]").set_input_files(clip)
    expect(page.locator(".status")).to_contain_text(re.compile(r"long\.mp4: about \d+ \w+ left"))
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))"), "a reload warns"
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("input[type=file]")).to_be_enabled()
    expect(page.locator(".error:visible, .result a")).to_have_count(0)
    assert not list(server.home.glob("tmp/pencilcam-*"))


def test_nothing_is_lost_while_the_panels_scripts_load(visit, server, tmp_path):
    page, held, thumbnails = visit(f"{server.url}/healthz"), [], []
    page.route(re.compile(r"/studio/(live|convert)\.js"), lambda route: held.append(route))
    page.route("**/thumbnails/*", lambda route: thumbnails.append(route))
    page.goto(server.url)
    expect(page.get_by_role("button", name="This browser's camera")).to_be_disabled()
    expect(page.get_by_role("radio", name="Whole frame")).to_be_checked()
    assert len(thumbnails) <= 1, "the others would take every connection while they are drawn"
    page.get_by_role("tab", name="Convert a file").click()
    (photo := tmp_path / "early.jpg").write_text("damaged")
    page.locator("input[type=file]").set_input_files(photo)
    eventually(lambda: page.title() and len(held) == 2)  # routes are handled only during a call
    for route in held:
        route.continue_()
    expect(page.locator(".error:visible")).to_contain_text("Cannot read early.jpg")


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


def test_controls_reach_every_output_and_open_pages_survive_a_restart(visit, tmp_path):
    arguments = ("--source", "demo", "--fps", "8", "--host", "0.0.0.0")
    with web(tmp_path, *arguments) as server:
        overlay = visit(f"{server.url}/overlay{server.token}")
        cut_out = pixels_once(overlay, lambda shot: (shot[DEMO_FACE][..., 3] == 255).all())
        assert not cut_out[:, :100, 3].any() and is_drawn(cut_out[DEMO_FACE])
        rim = cut_out[(cut_out[..., 3] > 40) & (cut_out[..., 3] < 200)]
        # The outline's ink lies on the edge too. Paper that had been blended with black would be under 200.
        assert len(rim) > 500 and np.percentile(rim[:, :3], 90) > 225, "the edge has no dark fringe"

        studio = visit(f"{server.url.replace('127.0.0.1', LAN_NAME)}/{server.token}", (1280, 1400))
        expect(studio.get_by_label("Browser source for OBS")).to_have_value(
            re.compile(re.escape(server.token))
        )
        for group, choice in ("Style", "Ink"), ("Background", "Colour"), ("OBS overlay", "Strokes only"):
            choose(studio, group, choice)
        studio.get_by_label("Overlay stroke colour").fill("#000000")
        eventually(lambda: len(server.saved()) == 5)
        assert server.saved() == {
            "version": 1,
            "style": "ink",
            "background": "#3d5a80",
            "overlay": "strokes",
            "overlay_colour": "#000000",
        }
        with server.socket(f"/ws/view{server.token}") as socket:
            next_frame(socket)
            assert np.abs(next_frame(socket)["picture"][5, 5] - np.array([128, 90, 61])).max() < 4
        # Neither a clear page, nor the cut-out, which covers over 70% of this box throughout her sway.
        strokes = pixels_once(overlay, lambda shot: 0.4 < (shot[DEMO_FACE][..., 3] < 30).mean() < 1)
        assert strokes[..., 3].max() > 200 and strokes[strokes[..., 3] > 30][:, :3].max() < 10, (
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
        eventually(lambda: server.saved().get("paper") == "warm")

        sender.stop()
        expect(studio.locator(".notice")).to_contain_text("refused")
        for button in ("Snapshot", "Record"):
            expect(studio.get_by_role("button", name=button)).to_be_disabled()
        eventually(lambda: not pixels(overlay)[..., 3].any())
        assert server.get(f"/healthz{server.token}").status == 503
        with av.open(f"{server.url}/stream.mjpg{server.token}") as stream:
            assert next(stream.decode()).to_ndarray(format="bgr24").mean() > 250
        sender.start()
        expect(studio.locator(".notice")).to_be_empty()
        eventually(lambda: pixels(overlay)[..., 3].any())

        sender.picture = room((360, 640))
        expect(studio.locator(".caption")).to_have_text("Nobody is in view")

        studio.reload()
        expect(studio.get_by_role("radio", name="Ink")).to_be_checked()

"""The real command, shown by real Chromium."""

import base64
import select
import signal

import cv2
import numpy as np
from playwright.sync_api import expect

from soak.booth import get, running_kiosk
from soak.camera import Actor, network_camera
from support import colourful, eventually

TITLE = "<img src=x onerror=alert(1)> لوحات {0}"
SETTINGS = f"""
[kiosk]
title = "{TITLE}"
orientation = "portrait"
styles = ["pencil", "ink"]
style_names = {{ ink = "<b>墨</b>" }}
seconds = {{ step_up = 0.4, hold_still = 999, countdown = 0.5, reveal = 2, choose = 0.5, leave = 60 }}
share = {{ enabled = true, host = "127.0.0.1", port = 0, wifi = "Guests & <i>" }}
text = {{ paused = "Un instant" }}
"""
INKED = """() => {
  const canvas = document.querySelector("#drawing");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, at) => at % 4 == 1 && value < 200 && data[at + 2]).length / (data.length / 4);
}"""
WATCH = f"""() => {{
  const canvas = document.querySelector("#drawing");
  window.phases = {{}};
  const note = () => (phases[canvas.dataset.phase] ??= ({INKED})());
  new MutationObserver(note).observe(canvas, {{ attributes: true }});
}}"""


def decoded(picture):
    return cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR)


def scanned(page):
    """From close up. At this window's three pixels a module, OpenCV misreads one link in five."""
    expect(code := page.locator("#qr")).to_be_in_viewport(ratio=1)
    code.evaluate("image => image.decode()")
    clip = code.bounding_box() | {"scale": 3}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", {"clip": clip})
    return cv2.QRCodeDetectorAruco().detectAndDecode(decoded(base64.b64decode(shot["data"])))[0]


def drain(systemd):
    """Linux may queue as few as ten messages, and then makes their sender wait."""
    while select.select([systemd], [], [], 0)[0]:
        systemd.recv(99)


def test_a_visit_with_one_button_and_a_restart_under_the_open_page(page, tmp_path, systemd, finder):
    with (
        network_camera() as camera,
        running_kiosk(
            tmp_path, SETTINGS, "--source", camera.url, NOTIFY_SOCKET=systemd.getsockname()
        ) as kiosk,
    ):
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]
        assert kiosk.health()["state"] == "idle" and not kiosk.health()["on_screen"]
        assert get(f"{kiosk.url}/operator").status == 404
        page.goto(kiosk.url)
        expect(page.locator("h1")).to_have_text(TITLE)
        assert page.evaluate("[booth.clientWidth, booth.clientHeight, mirror.hidden]") == [600, 960, True]

        camera.actors = [Actor(1, 0.4)]
        expect(page.locator("#mirror")).to_be_visible()
        mirror = decoded(page.locator("#mirror").screenshot())[5:-5, 5:-5]
        assert not colourful(mirror).any() and (mirror < 128).mean() > 0.02
        page.evaluate(WATCH)
        page.keyboard.press("Space")
        page.wait_for_selector("[data-screen=portrait] [data-phase=finished]")
        phases = {name: inked for name, inked in page.evaluate("phases").items() if name != "undefined"}
        assert list(phases) == [
            p for p in ("outline", "features", "hair", "shading", "finished") if p in phases
        ]
        inked = list(phases.values())
        assert len(inked) > 2 and inked == sorted(inked) and inked[0] < 0.3 * inked[-1]

        expect(page.locator("#take")).to_contain_text("Guests & <i>")
        link = scanned(page)
        assert link.startswith("http://127.0.0.1:") and not link.startswith(kiosk.url + "/")
        pencil = get(f"{link}.png").data
        card = decoded(pencil)
        assert card.shape == (1800, 1200, 3) and not colourful(card).any() and len(finder.find_all(card)) == 1
        assert get(f"{link}.svg").data.count(b"<path") > 100

        page.keyboard.press("Space")
        expect(page.locator("#prompt")).to_be_visible()
        expect(page.locator("[aria-pressed=true]")).to_have_text("<b>墨</b>")
        eventually(lambda: get(f"{link}-2.png").status == 200)
        page.wait_for_function(f"({INKED})() > 0")

        kiosk.kill()
        expect(page.locator("#prompt")).to_have_text("Un instant")
        assert page.evaluate(INKED) == 0 and page.locator("#take").is_hidden()
        written = {path.name for path in tmp_path.rglob("*") if path.is_file() and "cache" not in path.parts}
        name = f"portrait-{link.rpartition('/')[2]}"
        assert written == {"settings.toml", "stderr", "kiosk.log", "counts.json"} | {
            f"{name}{version}.{kind}" for version in ("", "-2") for kind in ("png", "svg")
        }

        (half_written := kiosk.sketches / ".portrait-0123.99.partial.png").touch()
        kiosk.settings.write_text(SETTINGS.replace(TITLE, "Again").replace("true", "false"), encoding="utf-8")
        drain(systemd)
        kiosk.start()
        assert systemd.recv(99) == b"READY=1"
        expect(page.locator("h1")).to_have_text("Again")
        expect(page.locator("#mirror")).to_be_visible()
        assert "Sharing" not in kiosk.said and kiosk.health()["on_screen"]
        eventually(lambda: not half_written.exists())
        kiosk.process.send_signal(signal.SIGTERM)
        assert kiosk.process.wait(20) == 0

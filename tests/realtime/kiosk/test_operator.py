"""`/operator`, on the real command in real Chromium. The demo is the visitor."""

import re
import tomllib
from zipfile import ZipFile

import numpy as np
import pytest
import urllib3
from PIL import Image
from playwright.sync_api import expect

from pencilcam.kiosk.pin import SESSION_S, PinGate
from soak.booth import get, running_kiosk
from soak.cups import PRINTER
from support import eventually

PIN = "0815"
SETTINGS = f"""
[kiosk]
title = "Before" # the operator's own comment
styles = ["outline", "ink"]
seconds = {{ step_up = 0.2, hold_still = 0.4, countdown = 0.3, reveal = 0.3, review = 999 }}
print = {{ printer = "{PRINTER}" }}
share = {{ enabled = true, host = "127.0.0.1", port = 0 }}
operator = {{ pin = "{PIN}", remote = true, host = "127.0.0.1", port = 0 }}
"""
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="red"/></svg>'
)
FINISHED = "[data-screen=portrait] [data-phase=finished]"


def sign_in(page, pin=PIN):
    for key in (*pin, "OK"):
        page.locator("#keypad").get_by_text(key, exact=True).click()


def share_of(colour, picture):
    return (np.asarray(Image.open(picture)) == colour).all(axis=2).mean()


def test_running_an_event(page, tmp_path, cups):
    with running_kiosk(tmp_path, SETTINGS, "--source=demo", "--size=640x360", "--fps=8") as kiosk:
        page.goto(kiosk.url)
        page.wait_for_selector(FINISHED)
        page.keyboard.press("Control+o")
        sign_in(page, "1111")
        expect(page.locator("#refusal")).to_contain_text("not the PIN")
        sign_in(page)
        expect(page.locator("#today")).to_contain_text("Portraits: 1")
        expect(page.locator("#camera")).to_contain_text("Working")
        assert kiosk.health()["on_screen"] and kiosk.health()["screen"] == "attract"

        page.get_by_role("button", name="Print").dblclick()
        expect(page.locator("#today")).to_contain_text("Printed: 1 of 200")
        cups.run("cupsdisable", PRINTER)
        expect(page.locator("#printer.problem")).to_contain_text("stopped")
        with page.expect_download() as download:
            page.locator("#zip").click()
        with ZipFile(download.value.path()) as archive:
            assert archive.read("portrait-0001.png") == next(kiosk.sketches.glob("*.png")).read_bytes()

        page.get_by_role("button", name="QR").click()
        expect(page.locator("#dialog")).to_contain_text("http")
        phone = page.context.browser.new_page()
        phone.goto(page.locator("#dialog p").text_content())
        expect(phone.get_by_role("status")).to_have_text("This link works for another 60 min")
        page.locator("#dismiss").click()
        page.locator("figure").get_by_text("Delete").click()
        page.locator("#confirm").click()
        expect(phone.locator("body")).to_contain_text("no longer here")
        assert not phone.locator("img, a").count() and not list(kiosk.sketches.iterdir())
        assert len(cups.printed()) == 1

        change_the_design(page, tmp_path)
        saved = tomllib.loads(text := kiosk.settings.read_text())["kiosk"]
        assert "own comment" in text and saved["styles"] == ["ink", "outline"] and saved["caption"] == "A\nB"
        assert share_of((255, 0, 0, 255), kiosk.settings.with_name(saved["logo"])) == 1

        page.get_by_label("Pause the booth").check()
        eventually(lambda: kiosk.health()["paused"])
        page.locator("main .leave").click()
        expect(page.locator("#prompt")).to_have_text("Back in a moment")
        expect(page.locator("h1")).to_have_text("<After>")
        assert page.request.get(f"{kiosk.url}/operator/state").status == 401

        resume_from_a_phone(kiosk)
        # A press does nothing until the booth has seen the visitor again.
        eventually(lambda: kiosk.health()["screen"] in ("countdown", "portrait") or page.keyboard.press("x"))
        page.wait_for_selector(FINISHED)
        (picture,) = kiosk.sketches.glob("*.png")
        assert share_of((0, 0, 255), picture) > 0.1 and share_of((255, 0, 0), picture) > 0.01
        expect(page.locator("[aria-pressed=true]")).to_have_text("Ink")


def change_the_design(page, folder):
    frame = Image.new("RGBA", (400, 600), "blue")
    frame.save(folder / "opaque.png")
    frame.paste((0, 0, 0, 0), (30, 30, 370, 570))
    frame.save(folder / "frame.png")
    (folder / "logo.svg").write_text(SVG)
    page.get_by_role("button", name="Design").click()
    expect(page.get_by_label("Title")).to_have_value("Before")
    page.get_by_label("Frame", exact=True).set_input_files(folder / "opaque.png")
    expect(page.locator("#design-problem")).to_contain_text("transparent middle")
    page.get_by_label("Frame", exact=True).set_input_files(folder / "frame.png")
    page.get_by_label("Logo", exact=True).set_input_files(folder / "logo.svg")
    expect(page.locator("[data-artwork=logo] button")).to_be_enabled()
    page.get_by_label("Title").fill("<After>")
    page.get_by_label("Caption").fill("A\nB")
    page.get_by_label("Start each visit").select_option("ink")
    page.wait_for_selector("#preview[aria-busy=false]")
    page.locator("#preview").screenshot(path=folder / "preview.png")
    assert (np.asarray(Image.open(folder / "preview.png"))[..., :3] @ (-1, -1, 1) > 200).mean() > 0.1
    page.locator("#apply").click()
    expect(page.locator("#toast")).to_contain_text("Saved")


def resume_from_a_phone(kiosk):
    url = re.search(r"Operator: (https://\S+)", kiosk.said)[1]
    ask = urllib3.PoolManager(cert_reqs="CERT_NONE", retries=False).request
    with pytest.warns(urllib3.exceptions.InsecureRequestWarning):
        for path in ("state", "portraits", "portraits.zip", "design", "remote"):
            assert ask("GET", f"{url}/{path}").status == get(f"{kiosk.url}/operator/{path}").status == 401
        assert ask("GET", url.replace("/operator", "/look.json")).status == 404
        cookie = ask("POST", f"{url}/session", json={"pin": PIN}).headers["Set-Cookie"].partition(";")[0]
        assert ask("PUT", f"{url}/paused", json={"paused": False}, headers={"Cookie": cookie}).status == 204
        guesses = [ask("POST", f"{url}/session", json={"pin": pin}).status for pin in ("1", "2", "3", PIN)]
        assert guesses == [401, 401, 429, 429]


def test_wrong_guesses_wait_longer_and_longer_and_a_session_runs_out():
    now, waits = 0.0, []
    gate = PinGate(PIN, lambda: now)
    for _ in range(11):
        assert gate.sign_in("\ud800") is None
        waits.append(gate.wait_s)
        now += gate.wait_s
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300, 300]
    assert gate.admits(token := gate.sign_in(PIN)) and not gate.admits("")
    now += SESSION_S
    assert not gate.admits(token)

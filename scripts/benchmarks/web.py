"""Time `pencilcam web` at 720p, to sockets and in Chromium; and the kiosk's mirror, to a socket.

Arguments, such as --style, go to `pencilcam web`.
"""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from timeit import repeat
from urllib.parse import urlsplit

import cv2
import numpy as np
from playwright.sync_api import sync_playwright
from websockets.asyncio.client import connect
from websockets.sync.client import connect as sync_connect

from pencilcam.sources.demo import RATE, demo_frame
from soak.booth import running_kiosk

PENCILCAM = str(Path(sys.executable).with_name("pencilcam"))
WARM_UP_S, TIMED_S = 3, 6


async def watch(url: str, stalled: bool = False) -> tuple[float, float]:
    """Frames a second, and the 95th percentile of milliseconds from capture to sending."""
    ages = []
    async with connect(url.replace("http", "ws", 1), max_size=None, proxy=None) as socket:
        start = time.monotonic() + WARM_UP_S
        if stalled:
            await asyncio.sleep(WARM_UP_S + TIMED_S)
            return 0, 0
        while time.monotonic() < start + TIMED_S:
            if isinstance(packet := await socket.recv(), bytes):
                await socket.send("next")
                header = json.loads(packet[4 : 4 + int.from_bytes(packet[:4], "big")])
                if time.monotonic() > start and header["parts"]:
                    ages.append(header["age_ms"])
    return len(ages) / TIMED_S, float(np.percentile(ages, 95))


async def sockets(label: str, url: str, reading: int = 1, stalled: int = 0) -> None:
    results = await asyncio.gather(*(watch(url, index >= reading) for index in range(reading + stalled)))
    rates, ages = zip(*results[:reading], strict=True)
    print(f"{label}: slowest {min(rates):.1f} fps, p95 from capture to socket {max(ages):.0f} ms")


def set_command(url: str) -> None:
    """While the server is drawing, as it is when a hotkey is pressed. It changes nothing that is saved."""
    command = [PENCILCAM, "set", "--port", str(urlsplit(url).port), "pause=off"]
    with sync_connect(f"{url.replace('http', 'ws', 1)}ws/view", max_size=None, proxy=None):
        seconds = repeat(lambda: subprocess.run(command, check=True, capture_output=True), number=1, repeat=9)
    print(f"pencilcam set: median {np.median(seconds):.2f} s")


def kiosk() -> None:
    settings = "[kiosk.seconds]\nhold_still = 60"
    with (
        tempfile.TemporaryDirectory() as home,
        running_kiosk(Path(home), settings, "--source=demo", "--threads=2") as booth,
    ):
        asyncio.run(sockets("the kiosk's mirror", f"{booth.url}/ws/booth"))


def browser(url: str, camera: Path) -> None:
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={camera}"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags) as chromium,
    ):
        page = chromium.new_context(permissions=["camera"]).new_page()
        page.goto(url)
        for button in ("Server's camera", "This browser's camera"):
            page.get_by_role("button", name=button).click()
            page.wait_for_timeout(WARM_UP_S * 2000)
            rates = []
            for _ in range(TIMED_S):
                page.wait_for_timeout(1000)
                rates.append(float(page.locator(".rate").inner_text().split()[0]))
            print(f"Chromium on the same cores, {button.lower()}: {np.mean(rates):.0f} fps")


def main() -> None:
    command = [
        PENCILCAM,
        "web",
        "--port",
        "0",
        "--source",
        "demo",
        *sys.argv[1:],
    ]
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server,
        tempfile.TemporaryDirectory() as scratch,
    ):
        try:
            url = next(
                found[1] for line in server.stderr or () if (found := re.match(r"Studio: +(\S+)", line))
            )
            asyncio.run(sockets("one viewer", f"{url}ws/view"))
            asyncio.run(sockets("ten viewers, one stalled", f"{url}ws/view", 9, 1))
            asyncio.run(sockets("the overlay", f"{url}ws/overlay"))
            set_command(url)
            camera = Path(scratch, "camera.mjpeg")
            camera.write_bytes(
                b"".join(cv2.imencode(".jpg", demo_frame(n / RATE))[1].tobytes() for n in range(6 * RATE))
            )
            browser(url, camera)
        finally:
            server.terminate()
    kiosk()


if __name__ == "__main__":
    main()

"""Chromium, driven over a bare DevTools socket.

Playwright has the browser keep every response and copy out every frame, which would be measured as a leak.
"""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from websockets.sync.client import ClientConnection, connect

from .booth import get

Value = TypeVar("Value")

TIMEOUT_S = 40
OFFLINE = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
FLAGS = "--headless --no-sandbox --disable-gpu --no-first-run --disable-background-networking --incognito"
FLAGS += " --disable-component-update --disable-extensions --remote-debugging-port=0"


def until(what: str, condition: Callable[[], Value]) -> Value:
    deadline = time.monotonic() + TIMEOUT_S
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(0.05)
    return result


class Page:
    def __init__(self, socket: ClientConnection, pid: int) -> None:
        self._socket, self.pid = socket, pid

    def call(self, method: str, **parameters: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (answer := json.loads(self._socket.recv(TIMEOUT_S))):
            pass
        return answer["result"]

    def evaluate(self, script: str) -> Any:
        return self.call("Runtime.evaluate", expression=script, returnByValue=True)["result"].get("value")

    def has(self, selector: str) -> bool:
        return bool(self.evaluate(f"Boolean(document.querySelector({selector!r}))"))

    def text(self, selector: str) -> str:
        return self.evaluate(f"document.querySelector({selector!r}).textContent")

    def wait(self, selector: str) -> None:
        until(selector, lambda: self.has(selector))

    def press(self, key: str) -> None:
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def click(self, selector: str, times: int = 1) -> None:
        self.wait(f"{selector}:not(:disabled)")
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased") * times:
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)


@contextmanager
def chromium(url: str, profile: Path, size: tuple[int, int]) -> Iterator[Page]:
    command = ["chromium", *FLAGS.split(), *OFFLINE, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            note = profile / "DevToolsActivePort"
            port = until("Chromium", lambda: note.read_text().split() if note.exists() else [])[0]
            tabs = until(
                "its tab",
                lambda: [t for t in get(f"http://127.0.0.1:{port}/json").json() if t["type"] == "page"],
            )
            with connect(
                tabs[0]["webSocketDebuggerUrl"], proxy=None, ping_interval=None, max_size=None
            ) as socket:
                page = Page(socket, process.pid)
                page.call(
                    "Emulation.setDeviceMetricsOverride",
                    width=size[0],
                    height=size[1],
                    deviceScaleFactor=1,
                    mobile=False,
                )
                # This answers once the page is there. A script sent while it is on its way can be refused.
                page.call("Page.navigate", url=url)
                yield page
        finally:
            process.terminate()

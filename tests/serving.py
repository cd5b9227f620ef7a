"""The real `pencilcam web`, and plain clients for it."""

import json
import os
import re
import signal
import subprocess
import time
import tomllib
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import urllib3
from websockets.sync.client import connect

from support import PENCILCAM, eventually

TIMEOUT_S = 120


@dataclass
class Server:
    process: subprocess.Popen
    home: Path
    url: str = ""
    token: str = ""

    @property
    def said(self):
        return (self.home / "log").read_text()

    def get(self, path, method="GET", body=None, **headers):
        pool = urllib3.PoolManager(cert_reqs="CERT_NONE", retries=False, timeout=TIMEOUT_S)
        return pool.request(
            method, self.url + path, body, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )

    def health(self):
        return self.get("/healthz").json()

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    def settings(self):
        return self.get(f"/api/settings{self.token}").json()

    def patch(self, **changes):
        return self.get(f"/api/settings{self.token}", "PATCH", json.dumps(changes))

    def saved(self):
        path = self.home / "config/pencilcam/settings.toml"
        return tomllib.loads(path.read_text()) if path.exists() else {}

    def socket(self, path, **options):
        return connect(self.url.replace("http", "ws") + path, max_size=None, proxy=None, **options)


@contextmanager
def web(home, *arguments, port=0):
    """Its settings, temporary files and working folder are all under `home`."""
    for name in ("config", "tmp", "cwd"):
        (home / name).mkdir(exist_ok=True)
    variables = os.environ | {"XDG_CONFIG_HOME": str(home / "config"), "TMPDIR": str(home / "tmp")}
    command = [PENCILCAM, "web", "--port", str(port), *map(str, arguments)]
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, env=variables, cwd=home / "cwd", stderr=log) as process,
    ):
        try:
            server = Server(process, home)
            eventually(lambda: "Studio:" in server.said or process.poll() is not None, 90)
            link = re.search(r"Studio: +(https?)://\S+:(\d+)/(\?token=\S+)?", server.said)
            assert link, server.said
            server.url, server.token = f"{link[1]}://127.0.0.1:{link[2]}", link[3] or ""
            yield server
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 0, f"exit {process.returncode}: {server.said}"
        finally:
            process.kill()


def next_frame(socket):
    """The header, with each part decoded under its name."""
    deadline = time.monotonic() + TIMEOUT_S
    while isinstance(packet := socket.recv(TIMEOUT_S), str):
        assert time.monotonic() < deadline, f"no frame, only {packet}"
        assert "error" not in json.loads(packet), packet
    at = 4 + int.from_bytes(packet[:4], "big")
    frame = json.loads(packet[4:at])
    for name, length in frame["parts"].items():
        frame[name] = cv2.imdecode(np.frombuffer(packet, np.uint8, length, at), cv2.IMREAD_UNCHANGED)
        at += length
    return frame


def frame_once(server, ready, path="/ws/view"):
    """The first frame that is `ready`."""
    with server.socket(path + server.token) as socket:
        return eventually(lambda: (socket.send("next"), ready(frame := next_frame(socket)))[1] and frame)


def jpeg(picture):
    return cv2.imencode(".jpg", picture)[1].tobytes()

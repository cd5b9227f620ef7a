"""The real `pencilcam kiosk` with everything of its own in one folder."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import urllib3

START_S = 120


class Kiosk:
    def __init__(self, home: Path, settings: str, flags: list[str], environment: dict[str, str]) -> None:
        self.home, self._flags, self.port = home, flags, 0
        self.settings = home / "config/pencilcam/settings.toml"
        self.sketches = home / "data/pencilcam/kiosk/sketches"
        self.settings.parent.mkdir(parents=True, exist_ok=True)
        self.settings.write_text(settings, encoding="utf-8")
        (home / "tmp").mkdir(exist_ok=True)
        folders = {
            f"XDG_{name.upper()}_HOME": str(home / name) for name in ("config", "data", "state", "cache")
        }
        self._environment = os.environ | environment | folders | {"TMPDIR": str(home / "tmp")}

    @property
    def said(self) -> str:
        return (self.home / "stderr").read_text()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        """Again on the same port, if it has run before."""
        command = [
            str(Path(sys.executable).with_name("pencilcam")),
            "kiosk",
            f"--port={self.port}",
            *self._flags,
        ]
        with (self.home / "stderr").open("w") as stderr:
            self.process = subprocess.Popen(
                command, env=self._environment, cwd=self.home / "tmp", stderr=stderr
            )
        deadline = time.monotonic() + START_S
        while not (found := re.search(r"Booth: \S+:(\d+)/", self.said)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The booth did not start. {self.said}")
            time.sleep(0.05)
        self.port = int(found[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def health(self) -> dict[str, Any]:
        answer = get(f"{self.url}/healthz")
        return answer.json() | {"status": answer.status}


def get(url: str, **options: Any) -> urllib3.BaseHTTPResponse:
    return urllib3.request("GET", url, retries=False, timeout=30, **options)


@contextmanager
def running_kiosk(home: Path, settings: str, *flags: str, **environment: str) -> Iterator[Kiosk]:
    kiosk = Kiosk(home, settings, ["--backend=cpu", "--threads=1", *flags], environment)
    kiosk.start()
    try:
        yield kiosk
    finally:
        kiosk.kill()

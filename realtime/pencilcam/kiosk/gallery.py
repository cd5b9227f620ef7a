"""Finished sketches on disk: each a PNG and an SVG under a name that cannot be guessed."""

import logging
import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path
from threading import RLock

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import write_privately

log = logging.getLogger(__name__)

NAME = "[0-9a-f]{32}"
# The folder may be one of the operator's, so nothing is touched that is not named as we name things.
_WHOLE = re.compile(rf"portrait-({NAME})\.(png|svg)")
_HALF_WRITTEN = re.compile(r"\.portrait-[0-9a-f]+\.\w+\.partial\.(png|svg)")


def new_name() -> str:
    return secrets.token_hex(16)


class Gallery:
    def __init__(self, folder: Path, keep_hours: float, keep_megabytes: float) -> None:
        self.folder, self._keep_s, self._keep_bytes = folder, keep_hours * 3600, keep_megabytes * 1e6
        self.problem = ""
        self.fetched: set[str] = set()
        self._lock = RLock()

    def save(self, name: str, png: bytes, svg: bytes) -> bool:
        with self._lock:
            try:
                self.sweep(len(png) + len(svg))
                # The PNG comes last, so that a sketch that has one is whole.
                write_privately(self._path(name, "svg"), svg)
                write_privately(self._path(name, "png"), png)
                self.problem = ""
            except (PencilcamError, OSError) as error:
                log.error("%s The booth goes on without saving.", error)
                self.problem = str(error)
                with suppress(OSError):  # a failing disk turns read-only
                    self.delete(name)
            return not self.problem

    def fetch(self, name: str, kind: str, within_s: float) -> bytes | None:
        """A sketch's file, unless it is gone or older than `within_s`."""
        with suppress(OSError):
            if re.fullmatch(NAME, name) and _age(self._path(name, "png").stat()) < min(
                within_s, self._keep_s
            ):
                self.fetched.add(name)
                return self._path(name, kind).read_bytes()
        return None

    def delete(self, name: str) -> None:
        with self._lock:
            self.fetched.discard(name)
            for kind in ("png", "svg"):
                with suppress(FileNotFoundError):
                    self._path(name, kind).unlink()

    def sweep(self, wanted_bytes: int = 0) -> None:
        """Delete what a killed save left, what is too old, and the oldest of what is too much."""
        with self._lock:
            sketches: dict[str, list[os.stat_result]] = {}
            for path in self.folder.glob("*portrait-*"):
                with suppress(FileNotFoundError):  # the operator may be moving files out
                    if _HALF_WRITTEN.fullmatch(path.name):
                        path.unlink()
                    elif found := _WHOLE.fullmatch(path.name):
                        sketches.setdefault(found[1], []).append(path.stat())
            total = wanted_bytes
            for name, files in sorted(sketches.items(), key=lambda sketch: _age(sketch[1][0])):
                total += sum(file.st_size for file in files)
                unfinished = not self._path(name, "png").exists()
                if unfinished or total > self._keep_bytes or _age(files[0]) > self._keep_s:
                    self.delete(name)

    def _path(self, name: str, kind: str) -> Path:
        return self.folder / f"portrait-{name}.{kind}"


def _age(file: os.stat_result) -> float:
    # A clock that was set back must not keep a sketch for ever.
    return abs(time.time() - file.st_mtime)

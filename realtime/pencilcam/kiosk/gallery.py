"""Finished portraits on disk, each under a name that cannot be guessed. The name is also its link.

A portrait has one version for each style that its visitor tried, as a PNG and an SVG. The first is
`portrait-NAME`, and the next are `portrait-NAME-2` and so on. A version is never rewritten, so a phone
saves the picture that it shows.
"""

import logging
import re
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import write_privately

log = logging.getLogger(__name__)

NAME = "[0-9a-f]{32}"
# A version's file, as a link names it.
FILE = re.compile(rf"(?P<name>{NAME})(-(?P<version>[1-9][0-9]?))?\.(?P<kind>png|svg)")
# The folder may be one of the operator's, so nothing is touched that is not named as we name things.
_PREFIX = "portrait-"
_HALF_WRITTEN = re.compile(r"\.portrait-[0-9a-f]+\.\w+\.partial\.(png|svg)")


def new_name() -> str:
    return secrets.token_hex(16)


def file_name(name: str, version: int, kind: str) -> str:
    return f"{name}.{kind}" if version == 1 else f"{name}-{version}.{kind}"


def nearest_folder(folder: Path) -> Path:
    """The folder, or its first parent that exists."""
    return next(each for each in (folder, *folder.parents) if each.exists())


@dataclass
class Entry:
    name: str
    versions: list[int] = field(default_factory=list)  # those that are whole, in order
    times: list[float] = field(default_factory=list)  # when each file was written
    size: int = 0  # bytes

    @property
    def made_at(self) -> float:
        return min(self.times)


class Gallery:
    def __init__(self, folder: Path, keep_hours: float, keep_megabytes: float) -> None:
        self.folder, self._keep_s, self._keep_bytes = folder, keep_hours * 3600, keep_megabytes * 1e6
        self.problem = ""
        self.opened: set[str] = set()  # the names whose links have been followed
        self._renewed_at: dict[str, float] = {}
        self._revoked: set[str] = set()  # deleted, though their files may still be there
        self._lock = RLock()

    def save(self, name: str, version: int, png: bytes, svg: bytes) -> bool:
        with self._lock:
            try:
                self.sweep(len(png) + len(svg))
                # The PNG comes last, so that a version that has one is whole.
                write_privately(self._path(name, version, "svg"), svg)
                write_privately(self._path(name, version, "png"), png)
            except PencilcamError as error:
                self._report("save", error.__cause__)
                with suppress(OSError):  # a failing disk turns read-only
                    self._path(name, version, "svg").unlink()
                return False
            self.problem = ""
            return True

    def entries(self, name: str = "") -> list[Entry]:
        """The portraits, or the one of that name, newest first."""
        return [
            entry
            for entry in self._scan(name)
            if entry.versions and entry.name not in self._revoked and _age(entry.made_at) <= self._keep_s
        ]

    def find(self, name: str) -> Entry | None:
        return next(iter(self.entries(name)), None) if re.fullmatch(NAME, name) else None

    def read(self, entry: Entry, version: int, kind: str) -> bytes | None:
        with suppress(OSError):
            if version in entry.versions:
                return self._path(entry.name, version, kind).read_bytes()
        return None

    def free_bytes(self) -> int:
        return shutil.disk_usage(nearest_folder(self.folder)).free

    def link_left_s(self, entry: Entry, link_s: float) -> float:
        """A link lasts `link_s` from the last version or renewal, and never outlasts the files."""
        since = max(*entry.times, self._renewed_at.get(entry.name, 0))
        return min(link_s - _age(since), self._keep_s - _age(entry.made_at))

    def renew_link(self, entry: Entry) -> None:
        self._renewed_at[entry.name] = time.time()

    def revoke(self, name: str) -> None:
        """Take a portrait offline without waiting for the disk. The next `sweep` deletes its files."""
        self._revoked.add(name)

    def sweep(self, wanted_bytes: int = 0) -> None:
        """Delete what is revoked, what a killed save left, what is too old, and the oldest of too much."""
        with self._lock:
            for path in self.folder.glob(f".{_PREFIX}*"):
                if _HALF_WRITTEN.fullmatch(path.name):
                    self._unlink(path)
            for name in list(self._revoked):
                self._delete(name)
            total = wanted_bytes
            for entry in self._scan():
                total += entry.size
                if not entry.versions or total > self._keep_bytes or _age(entry.made_at) > self._keep_s:
                    self._delete(entry.name)

    def _scan(self, name: str = "") -> list[Entry]:
        entries: dict[str, Entry] = {}
        for path, file in self._files(name):
            with suppress(FileNotFoundError):  # the operator may be moving files out
                status = path.stat()
                entry = entries.setdefault(file["name"], Entry(file["name"]))
                entry.times.append(status.st_mtime)
                entry.size += status.st_size
                if file["kind"] == "png":
                    entry.versions = sorted([*entry.versions, int(file["version"] or 1)])
        return sorted(entries.values(), key=lambda entry: _age(entry.made_at))

    def _files(self, name: str) -> list[tuple[Path, re.Match[str]]]:
        paths = self.folder.glob(f"{_PREFIX}{name}*")
        return [(path, file) for path in paths if (file := FILE.fullmatch(path.name.removeprefix(_PREFIX)))]

    def _delete(self, name: str) -> None:
        failed = [path for path, _ in self._files(name) if not self._unlink(path)]
        if not failed:
            self._revoked.discard(name)
            self.opened.discard(name)
            self._renewed_at.pop(name, None)

    def _unlink(self, path: Path) -> bool:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self._report("delete", error)
            return False
        return True

    def _report(self, verb: str, error: BaseException | None) -> None:
        """Not in the error's own words, which hold the file's name and so the link."""
        problem = f"Cannot {verb} portraits in {self.folder}: {getattr(error, 'strerror', 'unknown cause')}."
        if problem != self.problem:
            log.error("%s", problem)
        self.problem = problem

    def _path(self, name: str, version: int, kind: str) -> Path:
        return self.folder / (_PREFIX + file_name(name, version, kind))


def _age(written_at: float) -> float:
    # A clock that was set back must not keep a portrait for ever.
    return abs(time.time() - written_at)

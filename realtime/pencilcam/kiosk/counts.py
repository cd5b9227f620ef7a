"""What has happened today, for the operator. It is kept on disk, so that a restart does not lose it."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock
from typing import Literal, get_args

from pydantic import BaseModel

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import write_privately

Kind = Literal["portraits", "scanned", "deleted"]


class _Day(BaseModel):
    day: date = date.min
    counts: dict[Kind, int] = {}


class DailyCounts:
    def __init__(self, path: Path) -> None:
        self._path, self._day, self._lock = path, _Day(), Lock()
        with suppress(OSError, ValueError):
            self._day = _Day.model_validate_json(path.read_bytes())

    @property
    def today(self) -> dict[Kind, int]:
        return dict.fromkeys(get_args(Kind), 0) | (self._day.counts if self._day.day == date.today() else {})

    def add(self, kind: Kind) -> None:
        with self._lock, suppress(PencilcamError):  # the gallery reports a full disk
            self._day = _Day(day=date.today(), counts=self.today | {kind: self.today[kind] + 1})
            write_privately(self._path, self._day.model_dump_json().encode())

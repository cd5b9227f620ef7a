"""The settings in force, and the Sketchers that follow them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import Lock
from typing import Any

from pencilcam.core.options import Options
from pencilcam.core.settings import Settings, SettingsFile
from pencilcam.sketcher import Sketcher


class Studio:
    def __init__(
        self, settings: Settings, file: SettingsFile, open_sketcher: Callable[[Options], Sketcher]
    ) -> None:
        self.settings, self.file, self._open_sketcher = settings, file, open_sketcher
        self._following: list[Sketcher] = []
        self._lock = Lock()

    def change(self, name: str, value: Any) -> None:
        """Apply one setting to every live picture, and save it."""
        with self._lock:
            settings = replace(self.settings, **{name: value})
            for sketcher in self._following if name in settings.drawing() else ():
                setattr(sketcher, name, value)
            self.settings = settings
        self.file.save(name, value)

    def fixed_sketcher(self) -> Sketcher:
        """With today's settings, for a job that must not change halfway."""
        return self._open_sketcher(self.settings)

    @contextmanager
    def sketcher(self) -> Iterator[Sketcher]:
        """One with its own tracking, which follows the settings."""
        with self._lock:
            sketcher = self.fixed_sketcher()
            self._following.append(sketcher)
        with sketcher:
            try:
                yield sketcher
            finally:
                with self._lock:
                    self._following.remove(sketcher)

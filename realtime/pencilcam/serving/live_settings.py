"""The one set of settings in force, and the Sketchers that follow it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from threading import Lock
from typing import Any

from pencilcam.core.options import Options
from pencilcam.core.settings import CHOICES, Settings, is_colour, parse_value
from pencilcam.core.settings_file import SettingsFile
from pencilcam.sketcher import Sketcher
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import VIDEO_STYLES

NEXT = "next"


class LiveSettings:
    def __init__(
        self,
        settings: Settings,
        open_sketcher: Callable[[Options], Sketcher],
        file: SettingsFile | None = None,
    ) -> None:
        """Changes are saved to `file`, if there is one."""
        self.current, self._open_sketcher, self._file = settings, open_sketcher, file
        # A path is a choice only if the run began with it, so no client can name one.
        self.choices: dict[str, list[Any]] = {
            key: list(dict.fromkeys([*values, getattr(settings, key)]))
            for key, values in (CHOICES | {"style": VIDEO_STYLES}).items()
        }
        self._cycles = self.choices | {"wash": list(dict.fromkeys([0.0, 0.5, 1.0, settings.wash]))}
        if settings.background != "camera":  # one stray key must not put the real room into a call
            self._cycles["background"] = [name for name in self.choices["background"] if name != "camera"]
        self._following: list[Sketcher] = []
        self._lock = Lock()

    @property
    def problem(self) -> str:
        """What is wrong with the settings file, if anything."""
        return self._file.problem if self._file else ""

    def change(self, changes: Mapping[str, Any]) -> Settings:
        """Applies them all to every live picture, or raises and applies none. A value may be `next`."""
        with self._lock:
            old = self.current
            values = {key: self._value(key, value) for key, value in changes.items()}
            if is_colour(old.background) and not is_colour(values.get("background", old.background)):
                values.setdefault("background_colour", old.background)
            new = replace(old, **values)
            try:
                self._apply(new)
            except PencilcamError:
                self._apply(old)
                raise
            self.current = new
            values.pop("pause", None)  # the next run should not begin paused
            if self._file and values:
                self._file.save(values)
            return new

    def fixed_sketcher(self) -> Sketcher:
        """With the present settings, for a job that must not change halfway."""
        return self._open_sketcher(self.current)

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

    def _value(self, key: str, given: Any) -> Any:
        value = parse_value(key, given)
        if key in self._cycles and str(value).lower() == NEXT:
            cycle, now = self._cycles[key], getattr(self.current, key)
            return cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else cycle[0]
        coloured = key == "background"
        if key in self.choices and value not in self.choices[key] and not (coloured and is_colour(value)):
            # The value is not repeated: it could be a URL with a password.
            offered = [*self.choices[key], *["#rrggbb"] * coloured]
            raise PencilcamError(f"Unknown {key}. Use {', '.join(offered)} or {NEXT}.")
        return value

    def _apply(self, settings: Settings) -> None:
        for sketcher in self._following:
            for name, value in settings.drawing().items():
                if getattr(sketcher, name) != value:
                    setattr(sketcher, name, value)

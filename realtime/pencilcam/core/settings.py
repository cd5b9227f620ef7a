"""The settings file, which the studio writes and `live`, `web` and `kiosk` read."""

import logging
import re
from dataclasses import dataclass, fields
from pathlib import Path
from threading import Lock
from typing import Any

import tomlkit
from platformdirs import user_config_path

from pencilcam.core.options import BACKGROUNDS, COLOUR, Options, check_choice
from pencilcam.pipeline.backdrop import Backdrop
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path, written_whole
from pencilcam_engines.styles import SHIPPED_STYLES, find_style

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
OVERLAYS = ("cutout", "strokes")


@dataclass(frozen=True)
class Settings(Options):
    overlay: str = "cutout"
    overlay_colour: str = "#ffffff"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("overlay", self.overlay, OVERLAYS)
        if not re.fullmatch(COLOUR, str(self.overlay_colour)):
            raise PencilcamError(f"overlay_colour must be #rrggbb, not {self.overlay_colour!r}.")


def config_folder() -> Path:
    return user_config_path("pencilcam", appauthor=False, roaming=True)


def _absolute(choice: object) -> str:
    """A path must mean the same from any folder."""
    name = str(choice)
    built_in = name in (*SHIPPED_STYLES, *BACKGROUNDS) or re.fullmatch(COLOUR, name)
    return name if built_in else str(user_path(name).absolute())


def _check_keys(values: dict[str, Any]) -> None:
    if values.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise PencilcamError("It was written by a newer pencilcam.")
    for key in values:
        check_choice("key", key, [*(field.name for field in fields(Settings)), "kiosk", "version"])


class SettingsFile:
    """A file that cannot be used is reported and never written over."""

    def __init__(self) -> None:
        self.path = config_folder() / "settings.toml"
        self.problem = ""
        self._lock = Lock()

    def load(self) -> Settings:
        try:
            return self._checked(self._document().unwrap())
        except PencilcamError as error:
            self._report(f"{error} The file is kept as it is, and the defaults are used.")
            return Settings()

    def kiosk_table(self) -> object:
        """For the kiosk to check. The other commands leave it alone."""
        values = self._document().unwrap()
        _check_keys(values)
        return values.get("kiosk", {})

    def save(self, name: str, value: object) -> None:
        """Change one key, keeping the user's comments and their other edits."""
        with self._lock:
            try:
                document = self._document()
                document[name] = _absolute(value) if name in ("style", "background") else value
                self._checked(document.unwrap())
                with written_whole(self.path) as partial:
                    partial.write_text(tomlkit.dumps(document), encoding="utf-8")
                self.problem = ""
            except PencilcamError as error:
                self._report(f"{error} Changes are not being saved.")

    def _document(self) -> tomlkit.TOMLDocument:
        try:
            return tomlkit.parse(self.path.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            return tomlkit.parse(
                f"# pencilcam's settings. Flags override them.\nversion = {FORMAT_VERSION}\n"
            )
        except (OSError, ValueError, tomlkit.exceptions.TOMLKitError) as error:
            raise PencilcamError(f"It is not readable as UTF-8 TOML: {error}.") from error

    def _checked(self, values: dict[str, Any]) -> Settings:
        _check_keys(values)
        settings = Settings(
            **{key: value for key, value in values.items() if key not in ("version", "kiosk")}
        )
        find_style(settings.style)
        if settings.background not in BACKGROUNDS:
            Backdrop(settings.background)
        return settings

    def _report(self, problem: str) -> None:
        if (message := f"{self.path}: {problem}") != self.problem:
            log.warning("%s", message)
        self.problem = message

"""The settings file, which the studio writes and `live`, `web` and `kiosk` read."""

import logging
import re
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import replace
from threading import Lock
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from pencilcam.core.folders import config_folder
from pencilcam.core.options import check_choice
from pencilcam.core.settings import KEYS, Settings, has_controls, names_a_file, parse_value
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import existing, user_path, written_whole

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
BACKSLASHES = (
    "Between double quotes, backslashes start escapes such as \\n. "
    "Put the path in single quotes, or write it with forward slashes."
)
_NEW_FILE = f"# pencilcam's settings. Flags override them.\nversion = {FORMAT_VERSION}\n"
_SETTING_LINE = re.compile(rf"^[ \t]*({'|'.join(KEYS)})[ \t]*=(?![ \t]*(?:\"\"\"|''')).*", re.M)


def check_backslashes(path: str) -> None:
    r"""TOML reads "D:\booth\new" without complaint, as a name with a backspace and a newline in it."""
    if has_controls(path):
        raise PencilcamError(BACKSLASHES)


class SettingsFile:
    """What cannot be used is reported, and stays in the file as the user wrote it."""

    def __init__(self) -> None:
        self.path = config_folder() / "settings.toml"
        self._bad_values: dict[str, str] = {}
        self._file_problem = ""
        self._lock = Lock()

    @property
    def problem(self) -> str:
        problems = " ".join(filter(None, [*self._bad_values.values(), self._file_problem]))
        return problems and f"{self.path}: {problems}"

    def load(self, open_file: Callable[[str, str], object] | None = None) -> Settings:
        """A bad value gives way to its default. `open_file(key, name)` tries out a style or a background."""
        settings, values = Settings(), {}
        try:
            values = _parsed(_SETTING_LINE.sub(self._line_if_valid, self._text())).unwrap()
        except PencilcamError as error:
            self._file_problem = f"{error} The file is kept as it is, and the defaults are used."
        for key in (key for key in values if key not in ("version", "kiosk")):
            try:
                value = _resolved(key, parse_value(key, values[key]))
                changed = replace(settings, **{key: value})
                if open_file and key in ("style", "background"):
                    open_file(key, value)
                settings = changed
            except PencilcamError as error:
                self._bad_values[key] = f"'{key}' is ignored. {error}"
        if self.problem:
            log.warning("%s", self.problem)
        return settings

    def kiosk_table(self) -> object:
        """For the kiosk to check. The other commands leave it alone."""
        values = _parsed(self._text()).unwrap()
        for key in values:  # a kiosk's key above its table would be silently ignored
            check_choice("key", key, [*KEYS, "kiosk", "version"])
        return values.get("kiosk", {})

    def save(self, changes: Mapping[str, Any]) -> bool:
        """Changes these keys, keeping comments and other edits. A mapping changes keys of that table.

        If it returns False, nothing was saved and `problem` says why.
        """
        with self._lock:
            before = self.problem
            try:
                document = _parsed(self._text())
                _merge(document, changes)
                with written_whole(self.path) as partial:
                    partial.write_text(tomlkit.dumps(document), encoding="utf-8")
            except PencilcamError as error:
                self._file_problem = f"{error} Changes are not being saved."
                if self.problem != before:
                    log.warning("%s", self.problem)
                return False
            self._file_problem = ""
            self._bad_values = {key: why for key, why in self._bad_values.items() if key not in changes}
            return True

    def _text(self) -> str:
        try:
            return self.path.read_text(encoding="utf-8-sig")
        except FileNotFoundError:
            return _NEW_FILE
        except (OSError, ValueError) as error:
            raise PencilcamError(f"It is not readable as UTF-8: {error}.") from error

    def _line_if_valid(self, line: re.Match[str]) -> str:
        """One value that is not TOML, such as a word without quotes, must not cost the others."""
        try:
            tomlkit.parse(line[0])
        except TOMLKitError:
            cure = BACKSLASHES if "\\" in line[0] else 'Write text in "quotes", and numbers as 1.5.'
            self._bad_values[line[1]] = f"'{line[1]}' is ignored: its value is not TOML. {cure}"
            return ""
        return line[0]


def _parsed(text: str) -> tomlkit.TOMLDocument:
    try:
        document = tomlkit.parse(text)
    except TOMLKitError as error:
        faulty_line = "".join(text.splitlines()[getattr(error, "line", 0) - 1 :][:1])
        cure = f" {BACKSLASHES}" if "\\" in faulty_line else ""
        raise PencilcamError(f"It is not valid TOML: {error}.{cure}") from error
    version = str(document.unwrap().get("version", FORMAT_VERSION)).strip().removesuffix(".0")
    if version != str(FORMAT_VERSION):
        raise PencilcamError(f"Its version is not {FORMAT_VERSION}, so it may be from a newer pencilcam.")
    return document


def _resolved(key: str, value: Any) -> Any:
    """A relative path is looked for beside the file first."""
    if not names_a_file(key, value):
        return value
    check_backslashes(value)
    beside = config_folder() / user_path(value)
    return str(beside) if value and existing(beside) else value


def _merge(table: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        if isinstance(value, Mapping) and isinstance(table.get(key), MutableMapping):
            _merge(table[key], value)
        else:
            # A path must mean the same from any folder.
            table[key] = str(user_path(value).absolute()) if names_a_file(key, value) else value

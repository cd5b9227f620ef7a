"""The settings file's [kiosk] table."""

import re
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from pencilcam.core.folders import config_folder
from pencilcam.core.options import DARKNESS_RANGE, Options
from pencilcam.core.settings_file import SettingsFile, check_backslashes
from pencilcam.kiosk.text import Table, Text
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path
from pencilcam_engines.styles import CLEAN_STYLES, SHIPPED_STYLES

# In place of a style: one sheet with the first four.
FOUR_STYLES = "four-styles"


def _beside_settings(name: str) -> str:
    """A service's working folder is not one that its operator thinks of."""
    check_backslashes(name)
    return name and str(config_folder() / user_path(name))


def _style(name: str) -> str:
    folder = _beside_settings(name)
    return folder if name not in SHIPPED_STYLES and Path(folder).is_dir() else name


def _web_address(url: str) -> str:
    if url and not (url.startswith(("http://", "https://")) and url.isprintable() and " " not in url):
        raise ValueError("it must start with http:// or https://, and have no spaces")
    return url.rstrip("/")


def _pin(given: object) -> str:
    if not re.fullmatch("([0-9]{4,12})?", pin := str(given)):
        raise ValueError("it must be 4 to 12 digits")
    return pin


def _caption(caption: str) -> str:
    if len(caption.strip().splitlines()) > 3:
        raise ValueError("it has more than three lines")
    return caption


FileName = Annotated[str, AfterValidator(_beside_settings)]
StyleName = Annotated[str, Field(min_length=1), AfterValidator(_style)]
Wait = Annotated[float, Field(ge=0.1, le=3600)]


class Seconds(Table):
    step_up: Wait = 1
    hold_still: Wait = 3
    countdown: Wait = 3
    reveal: Wait = 10
    review: Wait = 60
    choose: Wait = 2
    leave: Wait = 3
    message: Wait = 3


class Printing(Table):
    printer: str = ""
    paper: Literal["4x6", "5x7", "A6", "A5", "A4", "A3", "Letter"] = "4x6"
    per_visit: int = Field(default=2, ge=1)
    per_day: int = Field(default=200, ge=1)
    stale_minutes: float = Field(default=10, gt=0)


class Sharing(Table):
    enabled: bool = False
    host: str = "0.0.0.0"
    port: int = Field(default=7871, ge=0, le=65535)
    base_url: Annotated[str, Field(max_length=200), AfterValidator(_web_address)] = ""
    link_minutes: float = Field(default=60, gt=0)
    wifi: str = ""
    wifi_password: str = ""


class Operator(Table):
    pin: Annotated[str, BeforeValidator(_pin)] = ""
    remote: bool = False
    host: str = "0.0.0.0"
    port: int = Field(default=7872, ge=0, le=65535)


class Config(Table):
    title: str = Field(default="Pencil portraits", max_length=120)
    caption: Annotated[str, Field(max_length=200), AfterValidator(_caption)] = ""
    logo: FileName = ""
    frame: FileName = ""
    font: FileName = ""
    language: str = "en"
    orientation: Literal["auto", "landscape", "portrait", "landscape-flipped", "portrait-flipped"] = "auto"
    styles: list[StyleName] = Field(default=list(CLEAN_STYLES), min_length=1, max_length=8)
    style_names: dict[StyleName, str] = Field(default={})
    four_styles: bool = True
    layout: Literal["frame", "portrait"] = "frame"
    darkness: float = Field(default=Options.darkness, ge=DARKNESS_RANGE[0], le=DARKNESS_RANGE[1])
    nearness: float = Field(default=0.045, ge=0.01, le=0.3)
    folder: FileName = ""
    keep_hours: float = Field(default=24, gt=0, le=1e6)
    keep_megabytes: float = Field(default=2000, ge=20)
    seconds: Seconds = Seconds()
    print: Printing = Printing()
    share: Sharing = Sharing()
    operator: Operator = Operator()
    text: Text = Text()

    @property
    def sketches(self) -> Path:
        return Path(self.folder) if self.folder else data_folder() / "sketches"

    @property
    def choices(self) -> list[str]:
        """What a visitor can have drawn."""
        return [*self.styles, *[FOUR_STYLES] * (self.four_styles and len(self.styles) >= 4)]

    def label(self, choice: str) -> str:
        if choice == FOUR_STYLES:
            return self.text.four_styles
        return self.style_names.get(choice, Path(choice).name.capitalize())


def data_folder() -> Path:
    return user_data_path("pencilcam", appauthor=False) / "kiosk"


def load_config() -> Config:
    """A fault is an error: the defaults might delete sketches early, or keep them longer than promised."""
    file = SettingsFile()
    try:
        return checked_config(file.kiosk_table())
    except PencilcamError as error:
        raise PencilcamError(f"{file.path}: {error}") from error


def checked_config(table: object) -> Config:
    try:
        return Config.model_validate(table)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, ("kiosk", *fault["loc"])))
        if fault["type"] == "extra_forbidden":
            problem = f"Unknown key '{key}'. Check its spelling, and which table it is under"
        else:
            value = "that" if key.endswith((".pin", ".wifi_password")) else f"{fault['input']!r:.60}"
            problem = f"{key} cannot be {value}. {fault['msg']}"
        raise PencilcamError(f"{problem}.") from error

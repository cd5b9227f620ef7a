"""The settings file's [kiosk] table."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, ValidationError

from pencilcam.core.folders import config_folder
from pencilcam.core.options import DARKNESS_RANGE, Options
from pencilcam.core.settings_file import SettingsFile, check_backslashes
from pencilcam.kiosk.text import Table, Text
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path
from pencilcam_engines.styles import LIVE_STYLES, SHIPPED_STYLES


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
    paper: Literal["4x6", "5x7", "A6", "A5", "A4", "Letter"] = "4x6"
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


class Config(Table):
    title: str = Field(default="Pencil portraits", max_length=120)
    caption: str = Field(default="", max_length=200)
    logo: FileName = ""
    font: FileName = ""
    language: str = "en"
    orientation: Literal["auto", "landscape", "portrait", "landscape-flipped", "portrait-flipped"] = "auto"
    styles: list[StyleName] = Field(default=list(LIVE_STYLES), min_length=1, max_length=8)
    style_names: dict[StyleName, str] = Field(default={})
    layout: Literal["frame", "portrait"] = "frame"
    darkness: float = Field(default=Options.darkness, ge=DARKNESS_RANGE[0], le=DARKNESS_RANGE[1])
    nearness: float = Field(default=0.045, ge=0.01, le=0.3)
    folder: FileName = ""
    keep_hours: float = Field(default=24, gt=0, le=1e6)
    keep_megabytes: float = Field(default=500, ge=20)
    seconds: Seconds = Seconds()
    print: Printing = Printing()
    share: Sharing = Sharing()
    text: Text = Text()

    @property
    def sketches(self) -> Path:
        return Path(self.folder) if self.folder else data_folder() / "sketches"


def data_folder() -> Path:
    return user_data_path("pencilcam", appauthor=False) / "kiosk"


def load_config() -> Config:
    """A fault is an error: the defaults might delete sketches early, or keep them longer than promised."""
    file = SettingsFile()
    try:
        return Config.model_validate(file.kiosk_table())
    except PencilcamError as error:
        raise PencilcamError(f"{file.path}: {error}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, ("kiosk", *fault["loc"])))
        if fault["type"] == "extra_forbidden":
            problem = f"Unknown key '{key}'. Check its spelling, and which table it is under"
        else:
            problem = f"{key} cannot be {fault['input']!r:.60}. {fault['msg']}"
        raise PencilcamError(f"{file.path}: {problem}.") from error

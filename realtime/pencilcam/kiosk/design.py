"""The settings and pictures that decide how the booth looks. The operator replaces them as one."""

from dataclasses import dataclass, field

from PIL import Image

from pencilcam.kiosk.artwork import read_artwork
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.page import PageLayout
from pencilcam_engines.styles import find_style


@dataclass
class Design:
    """Making one checks it."""

    config: Config
    logo: Image.Image | None = None
    frame: Image.Image | None = None
    layout: PageLayout = field(init=False)

    def __post_init__(self) -> None:
        for style in self.config.styles:
            find_style(style).require_video()
        self.layout = PageLayout(self.config, self.logo, self.frame)

    @classmethod
    def load(cls, config: Config) -> "Design":
        return cls(config, read_artwork(config.logo), read_artwork(config.frame))

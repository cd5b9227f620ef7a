"""Where pencilcam keeps its settings and secrets."""

from pathlib import Path

from platformdirs import user_config_path

TOKEN_FILE = "token"


def config_folder() -> Path:
    return user_config_path("pencilcam", appauthor=False, roaming=True)

"""Style folders: finding them and reading their `style.json`."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path

FORMAT_VERSION = 1
MANIFEST, WEIGHTS, HEAD_MODEL, SCENE_MODEL = "style.json", "weights.safetensors", "head.xml", "scene.xml"
FILES = (MANIFEST, WEIGHTS, HEAD_MODEL, "head.bin", SCENE_MODEL, "scene.bin")

LIVE_FOLDER = Path(__file__).parent / "weights" / "live"
LIVE_STYLES = ("pencil", "ink", "outline", "fine")


@dataclass(frozen=True)
class Style:
    """One of the `count` hands that a folder's networks can draw in."""

    folder: Path
    index: int
    count: int
    shading: float = 0.0  # the ink on black clothes, 0..1

    def one_hot(self) -> NDArray[np.float32]:
        return np.eye(self.count, dtype=np.float32)[None, self.index]


def find_style(name: str | Path) -> Style:
    """A shipped style by its name, or the first style of a folder by its path."""
    if name in LIVE_STYLES:
        return read_manifest(LIVE_FOLDER)[str(name)]
    folder = user_path(name)
    if not name or not folder.is_dir():
        raise PencilcamError(
            f"Unknown style '{name}'. Use {', '.join(LIVE_STYLES)} or a style folder's path."
        )
    return next(iter(read_manifest(folder.resolve()).values()))


def read_manifest(folder: Path) -> dict[str, Style]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] > FORMAT_VERSION:
            raise PencilcamError(f"{folder} was made by a newer pencilcam. Upgrade pencilcam to use it.")
        entries = manifest["styles"]
        styles = {
            e["name"]: Style(folder, i, len(entries), float(e["shading"])) for i, e in enumerate(entries)
        }
    except (OSError, ValueError, KeyError, TypeError):
        styles = {}
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise damaged(folder, f"it has no {missing[0]}")
    if not styles:
        raise damaged(folder, f"its {MANIFEST} cannot be read")
    return styles


def write_manifest(folder: Path, shadings: dict[str, float]) -> None:
    """`shadings` has every style's name, in the networks' order."""
    styles = [{"name": name, "shading": shading} for name, shading in shadings.items()]
    (folder / MANIFEST).write_text(json.dumps({"format": FORMAT_VERSION, "styles": styles}, indent=2) + "\n")


def damaged(folder: Path, reason: str) -> PencilcamError:
    return PencilcamError(f"{folder} is not a whole style folder: {reason}. Copy or train it again.")

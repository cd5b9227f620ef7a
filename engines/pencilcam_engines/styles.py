"""Style folders: finding them and reading their `style.json`."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pencilcam_engines.canvas import HEAD_SHAPES, LARGE_HEAD, RENDERED_HEAD_SHAPES, SMALL_HEAD
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import user_path

FORMAT_VERSION = 1
MANIFEST, WEIGHTS, SCENE_MODEL = "style.json", "weights.safetensors", "scene.xml"
HEAD_MODELS = {LARGE_HEAD: "head.xml", SMALL_HEAD: "small-head.xml"}

# The networks that a folder can hold. Each has a shipped folder of its name.
RENDERED, LIVE, CLASSIC, RESIDUAL = "rendered", "live", "classic", "residual"
_MODELS = {
    RENDERED: (HEAD_MODELS[LARGE_HEAD], SCENE_MODEL),
    LIVE: (*HEAD_MODELS.values(), SCENE_MODEL),
    CLASSIC: (HEAD_MODELS[LARGE_HEAD], SCENE_MODEL),
    RESIDUAL: (),
}
FILES = {
    networks: (WEIGHTS, *models, *(name.replace(".xml", ".bin") for name in models))
    for networks, models in _MODELS.items()
}

SHIPPED = Path(__file__).parent / "weights"
LIVE_FOLDER = SHIPPED / LIVE
LIVE_STYLES = ("pencil", "ink", "outline", "fine")
# Learnt from a renderer and openly licensed photos. Each is one medium for the same networks' planes.
CLEAN_STYLES = ("graphite", "charcoal", "pen", "colour", "chalk")
VIDEO_STYLES = (*CLEAN_STYLES, *LIVE_STYLES, CLASSIC)
SHIPPED_STYLES = (*VIDEO_STYLES, RESIDUAL)


@dataclass(frozen=True)
class Style:
    """One of the `count` styles that a folder holds."""

    folder: Path
    index: int
    count: int
    shading: float = 0.0  # the ink on black clothes, 0..1
    networks: str = LIVE
    medium: str | None = None  # what its planes are drawn with, if its networks give planes and not ink

    @property
    def head_shapes(self) -> tuple[tuple[int, int], ...]:
        """The canvases that it can draw a head on."""
        return {RENDERED: RENDERED_HEAD_SHAPES, LIVE: HEAD_SHAPES}.get(self.networks, (LARGE_HEAD,))

    @property
    def draws_crops(self) -> bool:
        """Whether it can draw one part of a head canvas alone."""
        return self.networks == RENDERED

    def head_model(self, shape: tuple[int, ...]) -> str:
        """The file of the CPU model for a canvas. All but the `live` networks have one for every canvas."""
        return HEAD_MODELS[SMALL_HEAD if self.networks == LIVE and shape == SMALL_HEAD else LARGE_HEAD]

    def require_video(self) -> None:
        if self.networks == RESIDUAL:
            raise PencilcamError("The residual style draws only stills. For video, use another style.")

    def one_hot(self) -> NDArray[np.float32]:
        return np.eye(self.count, dtype=np.float32)[None, self.index]


def find_style(name: str | Path) -> Style:
    """A shipped style by its name, or the first style of a folder by its path."""
    if name in (*CLEAN_STYLES, *LIVE_STYLES):
        return read_manifest(SHIPPED / (RENDERED if name in CLEAN_STYLES else LIVE))[str(name)]
    folder = SHIPPED / name if name in SHIPPED_STYLES else user_path(name)
    if not name or not os.path.isdir(folder):  # noqa: PTH112 (pathlib raises on a name that is too long)
        raise PencilcamError(
            f"Unknown style '{name}'. Use {', '.join(SHIPPED_STYLES)} or a style folder's path."
        )
    return next(iter(read_manifest(folder.resolve()).values()))


def read_manifest(folder: Path) -> dict[str, Style]:
    if not (folder / MANIFEST).is_file():
        raise damaged(folder, f"it has no {MANIFEST}")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] > FORMAT_VERSION or (networks := manifest.get("networks", LIVE)) not in FILES:
            raise PencilcamError(f"{folder} was made by a newer pencilcam. Upgrade pencilcam to use it.")
        entries = manifest["styles"]
        styles = {
            e["name"]: Style(folder, i, len(entries), float(e["shading"]), networks, _medium(e, networks))
            for i, e in enumerate(entries)
        }
    except (OSError, ValueError, KeyError, TypeError):
        styles = {}
    if not styles:
        raise damaged(folder, f"its {MANIFEST} cannot be read")
    if missing := [name for name in FILES[networks] if not (folder / name).is_file()]:
        raise damaged(folder, f"it has no {missing[0]}")
    return styles


def _medium(entry: dict[str, Any], networks: str) -> str | None:
    return CLEAN_STYLES[CLEAN_STYLES.index(entry["medium"])] if networks == RENDERED else None


def read_networks(folder: Path) -> tuple[str, dict[str, Any]]:
    """Which networks a folder holds, and their settings. An export writes the manifest last."""
    manifest = json.loads((folder / MANIFEST).read_bytes()) if (folder / MANIFEST).exists() else {}
    return manifest.get("networks", LIVE), manifest.get("settings", {})


def write_manifest(folder: Path, shadings: dict[str, float], networks: str = LIVE, **settings: Any) -> None:
    """`shadings` has every style's name, in the networks' order."""
    styles = [{"name": name, "shading": shading} for name, shading in shadings.items()]
    if networks == RENDERED:
        styles = [
            style | {"medium": name if name in CLEAN_STYLES else "graphite"}
            for style, name in zip(styles, shadings, strict=True)
        ]
    manifest = {"format": FORMAT_VERSION, "networks": networks, "settings": settings, "styles": styles}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")


def damaged(folder: Path, reason: str) -> PencilcamError:
    return PencilcamError(f"{folder} is not a whole style folder: {reason}. Copy or train it again.")

"""The pages' scripts and styles."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

SHARED = Path(__file__).parent / "static"
# Python takes these from Windows' registry, where other programs leave wrong ones.
# A browser refuses a script or a style sheet that is served as plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


def mount_static(app: FastAPI, route: str, folder: Path) -> None:
    """Serves an app's own `folder` at `route`, and the files that all pages share at /pencilcam."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/pencilcam", StaticFiles(directory=SHARED))
    app.mount(route, StaticFiles(directory=folder))

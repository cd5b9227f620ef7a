"""The demo portrait in each style, for the studio's choice of style."""

from pathlib import Path
from threading import Lock

import cv2

from pencilcam.sketcher import Sketcher
from pencilcam.sources.demo import demo_frame

SIZE = (192, 240)


class Thumbnails:
    """They are drawn when a studio first asks, so that a server for OBS alone never pays for them."""

    def __init__(self, styles: list[str]) -> None:
        self._styles, self._lock = styles, Lock()
        self._jpegs: dict[str, bytes] = {}

    def jpeg(self, name: str) -> bytes | None:
        """`name` is a style's, or the last part of its folder's path, in lower case."""
        with self._lock:
            self._jpegs = self._jpegs or self._draw()
        return self._jpegs.get(name)

    def _draw(self) -> dict[str, bytes]:
        jpegs, photo = {}, demo_frame(0)
        with Sketcher(layout="portrait", backend="cpu", threads=1) as sketcher:
            for style in self._styles:
                sketcher.style = style
                sketcher.reset()
                # As a stream's first frame, which spares it a still's search for more faces.
                small = cv2.resize(sketcher.draw(photo, 0), SIZE, interpolation=cv2.INTER_AREA)
                jpegs[Path(style).name.lower()] = cv2.imencode(".jpg", small)[1].tobytes()
        return jpegs

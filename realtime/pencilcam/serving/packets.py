"""A drawn frame as bytes for browsers. Each part is encoded once, however many viewers want it."""

import json
import time
from collections.abc import Sequence
from threading import Lock

import cv2
import numpy as np

from pencilcam.core.frame import Frame, Layers, without_alpha
from pencilcam.core.masks import multiply
from pencilcam.pipeline.debug_view import stage_sheet
from pencilcam_engines.canvas import Pixels

JPEG_QUALITY = 88
# Squared, because a screen makes a partly clear white look nearly opaque.
_LIGHT_FROM_INK = (np.linspace(1, 0, 256) ** 2 * 255).astype(np.uint8)


class Encoded:
    def __init__(self, sketch: Frame) -> None:
        self.sketch = sketch
        self._parts: dict[str, bytes] = {}
        self._lock = Lock()

    def part(self, name: str) -> bytes:
        with self._lock:
            if name not in self._parts:
                self._parts[name] = getattr(self, f"_{name}")()
            return self._parts[name]

    def packet(self, names: Sequence[str], **notes: object) -> bytes:
        """Four bytes of length, a JSON header, then the parts in the header's order."""
        parts = {name: data for name in names if (data := self.part(name))}
        age = round((time.monotonic() - self.sketch.captured_at) * 1000, 1)
        header = json.dumps(
            {"parts": {name: len(data) for name, data in parts.items()}, "age_ms": age} | notes
        ).encode()
        return b"".join([len(header).to_bytes(4, "big"), header, *parts.values()])

    def view_packet(self, stages: bool, backend: str) -> bytes:
        """What the studio shows: the picture, and on request the stages, which show the real face."""
        sketch = self.sketch
        return self.packet(
            ["picture", *["mask"] * (sketch.image.shape[2] == 4), *["stages"] * stages],
            backend=backend,
            placeholder=bool(sketch.fault),
            pause=sketch.pause,
            people=bool(self._layers.faces or self._layers.people.max() > 127),
        )

    def overlay_packet(self, overlay: str, colour: str) -> bytes:
        """A cut-out on its paper, or the opacity of strokes in one `colour`."""
        if overlay == "cutout" or self.sketch.pause == "away":
            return self.packet(["paper", "mask"], colour=colour)
        return self.packet(["light" if _is_light(colour) else "strokes"], colour=colour)

    @property
    def _layers(self) -> Layers:
        assert self.sketch.layers
        return self.sketch.layers

    def _picture(self) -> bytes:
        return _jpeg(without_alpha(self.sketch.image))

    def _paper(self) -> bytes:
        return _jpeg(self._layers.paper)

    def _strokes(self) -> bytes:
        return _jpeg(self._layers.strokes())

    def _light(self) -> bytes:
        """Light strokes where the ink is would be a negative, with glowing pupils and black teeth."""
        layers = self._layers
        people = cv2.resize(layers.people, layers.ink.shape[::-1])
        return _jpeg(multiply(cv2.LUT(layers.ink, _LIGHT_FROM_INK), people))

    def _mask(self) -> bytes:
        # JPEG has no alpha and a whole frame is slow as PNG, so the alpha travels alone and small.
        people = self._layers.people
        return cv2.imencode(".png", cv2.merge([np.zeros_like(people)] * 3 + [people]))[1].tobytes()

    def _stages(self) -> bytes:
        return _jpeg(stage_sheet(self._layers.stages())) if self._layers.stages else b""


def _is_light(colour: str) -> bool:
    return bool(np.dot(list(bytes.fromhex(colour[1:])), (0.299, 0.587, 0.114)) > 127)


def _jpeg(picture: Pixels) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()

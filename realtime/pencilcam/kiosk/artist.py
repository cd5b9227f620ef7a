"""From a shot to a finished portrait, in every form that it is wanted in."""

import json
import secrets
from dataclasses import dataclass, field, replace

from PIL import Image

from pencilcam.core.frame import Layers
from pencilcam.kiosk.card import Card, as_image, encoded
from pencilcam.kiosk.framing import Box, Shot
from pencilcam.plotter import Plot, Strokes, to_svg, trace
from pencilcam.sketcher import Sketcher

SCREEN_PX = 1600


@dataclass(frozen=True)
class Portrait:
    page: Image.Image  # as it is printed
    svg: bytes
    picture: bytes  # JPEG, for the screen
    strokes: bytes  # JSON, for the screen
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Artist:
    """Used from one thread at a time."""

    def __init__(self, sketcher: Sketcher, card: Card) -> None:
        self._sketcher, self._card = sketcher, card

    def draw(self, shot: Shot, style: str) -> Portrait:
        box = Box.around(shot.visitors, shot.image.shape)
        height = self._card.sketch_height(box.aspect)
        self._sketcher.style = style
        sketch = shot.draw(self._sketcher.draw, box, height)
        layers = replace(Layers.blank(sketch), ink=255 - sketch[..., 1], faces=tuple(shot.poses(box, height)))
        strokes = trace(layers, Plot())
        shown = as_image(sketch)
        shown.thumbnail((SCREEN_PX, SCREEN_PX))
        return Portrait(
            self._card.lay_out(sketch),
            to_svg(strokes).encode(),
            encoded(shown, "JPEG", quality=92),
            _json(strokes),
        )


def _json(strokes: Strokes) -> bytes:
    listed = [
        {
            "phase": stroke.phase,
            "width": round(stroke.width, 1),
            "points": stroke.points.round().astype(int).tolist(),
        }
        for stroke in strokes.strokes
    ]
    return json.dumps({"width": strokes.width, "strokes": listed}, separators=(",", ":")).encode()

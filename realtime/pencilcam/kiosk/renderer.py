"""From a shot to a finished portrait, in every form that it is wanted in."""

import json
import secrets
from dataclasses import dataclass, field

from PIL import Image

from pencilcam.kiosk.config import FOUR_STYLES
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.page import Rectangle, Sheet
from pencilcam.media.pictures import as_image, encode_picture
from pencilcam.plotter import Strokes, to_svg
from pencilcam.sketch import Sketch
from pencilcam.sketcher import Sketcher

SCREEN_PX = 1800


@dataclass(frozen=True)
class Portrait:
    png: bytes  # the page, as it is saved and printed
    svg: bytes
    # For the screen: the same page and the page before it is drawn on, as JPEG, and its strokes as JSON.
    picture: bytes
    blank: bytes
    strokes: bytes
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class PortraitRenderer:
    """Used from one thread at a time."""

    def __init__(self, sketcher: Sketcher) -> None:
        self._sketcher = sketcher

    def render(self, shot: Shot, choice: str, design: Design) -> Portrait:
        sheet, sketches = self._draw(shot, choice, design)
        drawings, paper = [as_image(sketch.image) for sketch in sketches], design.layout.page
        page = sheet.compose(drawings)
        # A drawing fades out towards its edges, so its corner is bare paper.
        bare = [Image.new("RGB", drawing.size, drawing.getpixel((0, 0))) for drawing in drawings]
        # Four styles share their lines, so the first one's serve for all.
        strokes = sketches[0].trace(page=paper.name)
        return Portrait(
            encode_picture(page, ".png", (paper.dpi, paper.dpi)),
            to_svg(strokes).encode(),
            _for_screen(page),
            _for_screen(sheet.compose(bare)),
            _as_json(strokes, sheet.panels(len(drawings)), page.width),
        )

    def preview(self, shot: Shot, choice: str, design: Design) -> bytes:
        """The page alone, as JPEG."""
        sheet, sketches = self._draw(shot, choice, design)
        return _for_screen(sheet.compose([as_image(sketch.image) for sketch in sketches]))

    def _draw(self, shot: Shot, choice: str, design: Design) -> tuple[Sheet, list[Sketch]]:
        styles = design.config.styles[:4] if choice == FOUR_STYLES else [choice]
        sheet, sketches = design.layout.sheet(shot.is_wide()), []
        panel = sheet.panels(len(styles))[0]
        view = shot.view(shot.box(panel.aspect), (panel.width, panel.height))
        for style in styles:
            self._sketcher.style = style
            sketches.append(self._sketcher.sketch(view))
        return sheet, sketches


def _for_screen(page: Image.Image) -> bytes:
    shown = page.copy()
    shown.thumbnail((SCREEN_PX, SCREEN_PX))
    return encode_picture(shown, ".jpg")


def _as_json(strokes: Strokes, panels: list[Rectangle], page_width: int) -> bytes:
    """Points are in a panel's pixels, and each panel's corner is in the page's."""
    listed = [
        {
            "phase": stroke.phase,
            "width": round(float(stroke.width), 1),
            "points": stroke.points.round().astype(int).tolist(),
        }
        for stroke in strokes.strokes
    ]
    corners = [(panel.left, panel.top) for panel in panels]
    return json.dumps(
        {"width": page_width, "corners": corners, "strokes": listed}, separators=(",", ":")
    ).encode()

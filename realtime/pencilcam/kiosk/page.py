"""The page that is shown, saved and printed: where its drawings go, with the caption, logo and frame."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageOps

from pencilcam.core.page import DEFAULT_DPI, Page
from pencilcam.kiosk.caption import lettering
from pencilcam.kiosk.config import Config
from pencilcam.media.pictures import encode_picture
from pencilcam_engines.errors import PencilcamError

# As shares of the paper's short side.
TYPE, LOGO_SIZE, SMALLEST_DRAWING = 0.045, (0.28, 0.11), 0.35
# A frame is stretched to the paper's shape by no more than this share.
MOST_STRETCH = 0.07


@dataclass(frozen=True)
class Rectangle:
    left: int
    top: int
    width: int
    height: int

    @property
    def aspect(self) -> float:
        return self.width / self.height


@dataclass(frozen=True)
class Sheet:
    """The page, either upright or on its side."""

    size: tuple[int, int]
    area: Rectangle  # for drawings
    gap: int
    overlays: list[tuple[Image.Image, tuple[int, int]]]  # RGBA, each with its corner

    def panels(self, count: int) -> list[Rectangle]:
        """For one drawing, or for four."""
        area = self.area
        if count == 1:
            return [area]
        width, height = (area.width - self.gap) // 2, (area.height - self.gap) // 2
        lefts, tops = (area.left, area.left + width + self.gap), (area.top, area.top + height + self.gap)
        return [Rectangle(left, top, width, height) for top in tops for left in lefts]

    def compose(self, drawings: Sequence[Image.Image]) -> Image.Image:
        """The margins stay white round a drawing on dark paper, so that a logo shows and ink is saved."""
        page = Image.new("RGB", self.size, "white")
        for drawing, panel in zip(drawings, self.panels(len(drawings)), strict=True):
            page.paste(drawing, (panel.left, panel.top))
        for overlay, corner in self.overlays:
            page.paste(overlay, corner, overlay)
        return page


class PageLayout:
    def __init__(
        self, config: Config, logo: Image.Image | None, frame: Image.Image | None, dpi: int = DEFAULT_DPI
    ) -> None:
        self.page = Page(config.print.paper, dpi)
        self._config, self._logo, self._frame = config, logo, frame
        # A frame has a way up, so it decides the page's.
        aspects = [frame.width / frame.height] if frame else [0.5, 2.0]
        self._sheets = [self._lay_out(self.page.size(aspect)) for aspect in aspects]

    def sheet(self, wide: bool) -> Sheet:
        return self._sheets[-1 if wide else 0]

    def _lay_out(self, size: tuple[int, int]) -> Sheet:
        margin, gap = self.page.margin, self.page.margin // 2
        left, top, right, bottom = margin, margin, size[0] - margin, size[1] - margin
        overlays = []
        if frame := self._frame and self._fitted(self._frame, size):
            window = _window(frame)
            left, top = max(left, window.left + gap), max(top, window.top + gap)
            right = min(right, window.left + window.width - gap)
            bottom = min(bottom, window.top + window.height - gap)
            _require_room(right - left, size)
        if parts := self._footer(right - left, min(size)):
            height = max(part.height for part in parts)
            x = (left + right - sum(part.width + margin for part in parts) + margin) // 2
            for part in parts:
                overlays.append((part, (x, bottom - (height + part.height) // 2)))
                x += part.width + margin
            bottom -= height + gap
        _require_room(bottom - top, size)
        if frame:
            overlays.append((frame, (0, 0)))
        return Sheet(size, Rectangle(left, top, right - left, bottom - top), gap, overlays)

    def _footer(self, width: int, short_side: int) -> list[Image.Image]:
        parts = []
        if self._logo:
            room = min(round(LOGO_SIZE[0] * short_side), width // 3), round(LOGO_SIZE[1] * short_side)
            parts.append(ImageOps.contain(self._logo, room, Image.Resampling.LANCZOS))
            width -= parts[0].width + self.page.margin
        if caption := self._config.caption.strip():
            parts.append(lettering(caption, self._config.font, round(TYPE * short_side), width))
        return parts

    def _fitted(self, frame: Image.Image, size: tuple[int, int]) -> Image.Image:
        if abs(frame.width / frame.height * size[1] / size[0] - 1) > MOST_STRETCH:
            width, height = Page(self.page.name).size(frame.width / frame.height)
            raise PencilcamError(
                f"The frame is {frame.width}x{frame.height}: not the shape of {self.page.name} paper. "
                f"Make it {width}x{height}."
            )
        return frame.resize(size, Image.Resampling.LANCZOS)


def as_pdf(png: bytes) -> bytes:
    """A saved page, turned upright as the paper is fed: drivers differ over turning a landscape page."""
    with Image.open(io.BytesIO(png)) as page:
        upright = page.transpose(Image.Transpose.ROTATE_90) if page.width > page.height else page
        return encode_picture(upright, ".pdf", (DEFAULT_DPI, DEFAULT_DPI))


def _window(frame: Image.Image) -> Rectangle:
    """Round the frame's largest clear part."""
    clear = (np.asarray(frame.getchannel("A")) < 128).astype(np.uint8)
    parts = cv2.connectedComponentsWithStats(clear)[2][1:]
    if not len(parts):
        raise PencilcamError("The frame would hide the portrait. Save it as a PNG with a transparent middle.")
    return Rectangle(*max(parts.tolist(), key=lambda part: part[cv2.CC_STAT_AREA])[:4])


def _require_room(length: int, size: tuple[int, int]) -> None:
    if length < SMALLEST_DRAWING * min(size):
        raise PencilcamError(
            "The frame and the caption leave too little room. Enlarge the frame's clear middle."
        )

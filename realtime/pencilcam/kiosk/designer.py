"""Changing the booth's design while it runs: the operator's draft, its preview, and saving it."""

import hashlib
from threading import Lock
from typing import Literal, NamedTuple

from PIL import Image, ImageOps
from pydantic import BaseModel

from pencilcam.core.folders import config_folder
from pencilcam.core.settings_file import SettingsFile
from pencilcam.kiosk.artwork import decode_artwork
from pencilcam.kiosk.booth import Booth
from pencilcam.kiosk.config import checked_config
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.renderer import Portrait
from pencilcam.media.pictures import encode_picture
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import write_privately
from pencilcam_engines.styles import VIDEO_STYLES

Kind = Literal["logo", "frame"]
Source = Literal["current", "upload", "none"]
SCREEN_LOGO_PX = 600


class Draft(BaseModel):
    title: str
    caption: str
    styles: list[str]
    four_styles: bool
    logo: Source
    frame: Source


class _Upload(NamedTuple):
    file: str
    picture: Image.Image
    png: bytes


class Designer:
    def __init__(self, booth: Booth, sitter: Shot) -> None:
        """`sitter` is drawn for the example and for previews."""
        self._booth, self._sitter, self._lock = booth, sitter, Lock()
        self._uploads: dict[Kind, _Upload] = {}
        # A style folder stays on offer after it is switched off.
        self.styles = list(dict.fromkeys([*booth.design.config.styles, *VIDEO_STYLES]))
        self._show(booth.design, booth.jobs.example(sitter, booth.design))

    def upload(self, kind: Kind, content: bytes, name: str) -> None:
        """It is held in memory until a draft that uses it is applied."""
        picture = decode_artwork(content, name)
        # Named after its content, so that it never replaces a file that the settings still use.
        file = f"kiosk-{kind}-{hashlib.sha256(content).hexdigest()[:8]}.png"
        self._uploads[kind] = _Upload(file, picture, encode_picture(picture, ".png"))

    def preview(self, draft: Draft, choice: str) -> bytes:
        design = self._design(draft)
        choices = design.config.choices
        return self._booth.jobs.preview(self._sitter, choice if choice in choices else choices[0], design)

    def apply(self, draft: Draft) -> None:
        """Nothing changes unless the draft can be drawn and saved."""
        with self._lock:
            old, design = self._booth.design.config, self._design(draft)
            example = self._booth.jobs.example(self._sitter, design)
            # Only what changed, so that a flag or a relative path does not get written out.
            changes = {
                key: new
                for key in Draft.model_fields
                if (new := getattr(design.config, key)) != getattr(old, key)
            }
            for kind, upload in self._uploads.items():
                if getattr(draft, kind) == "upload":
                    write_privately(config_folder() / upload.file, upload.png)
                    changes[kind] = upload.file
            if not (settings := SettingsFile()).save({"kiosk": changes}):
                raise PencilcamError(settings.problem)
            self._show(design, example)

    def _design(self, draft: Draft) -> Design:
        current = self._booth.design
        if not draft.styles or not set(draft.styles) <= set(self.styles):
            raise PencilcamError("Choose at least one of the listed styles.")
        table = current.config.model_dump() | draft.model_dump()
        table["logo"], logo = self._artwork("logo", draft.logo, current.config.logo, current.logo)
        table["frame"], frame = self._artwork("frame", draft.frame, current.config.frame, current.frame)
        return Design(checked_config(table), logo, frame)

    def _artwork(
        self, kind: Kind, source: Source, file: str, picture: Image.Image | None
    ) -> tuple[str, Image.Image | None]:
        if source == "upload":
            if kind not in self._uploads:
                raise PencilcamError(f"Choose the {kind}'s file again.")
            return self._uploads[kind].file, self._uploads[kind].picture
        return (file, picture) if source == "current" else ("", None)

    def _show(self, design: Design, example: Portrait) -> None:
        self.logo_png = b""
        if design.logo:
            self.logo_png = encode_picture(ImageOps.contain(design.logo, (SCREEN_LOGO_PX,) * 2), ".png")
        # The example comes last: a new one tells the page to fetch the rest.
        self._booth.design, self.example = design, example

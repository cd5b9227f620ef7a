"""The slow work, which the screen never waits for: drawing, saving, printing and deleting portraits."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial

from pencilcam.core.faults import cause_of
from pencilcam.kiosk.body import head_extent
from pencilcam.kiosk.counts import DailyCounts
from pencilcam.kiosk.design import Design
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.gallery import Gallery, new_name
from pencilcam.kiosk.links import qr_code
from pencilcam.kiosk.page import as_pdf
from pencilcam.kiosk.person import Person
from pencilcam.kiosk.printer import Job, Printer
from pencilcam.kiosk.renderer import Portrait, PortraitRenderer
from pencilcam.vision.segmenter import Segmenter

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Take:
    """One photo and what has been drawn from it. To drop this is to forget its visitors."""

    shot: Shot
    party: tuple[Person, ...]
    design: Design
    choice: str  # a style, or FOUR_STYLES
    name: str = field(default_factory=new_name)
    versions: dict[str, Portrait] = field(default_factory=dict)  # by choice
    saved: set[str] = field(default_factory=set)  # the choices whose versions are on disk
    qr: str = ""  # a data URL
    failed: bool = False
    over: bool = False

    @property
    def portrait(self) -> Portrait | None:
        """None while it is being drawn."""
        return self.versions.get(self.choice)


class PortraitJobs:
    def __init__(
        self,
        renderer: PortraitRenderer,
        gallery: Gallery,
        counts: DailyCounts,
        printer: Printer | None,
        link: Callable[[str], str] | None,
    ) -> None:
        self._renderer, self._segmenter = renderer, Segmenter()
        self.gallery, self.counts, self.printer, self.link = gallery, counts, printer, link
        # One thread, so that a deletion always comes after the save that it undoes.
        self._thread = ThreadPoolExecutor(1, "pencilcam-portraits")
        self.busy_since: float | None = None

    def draw(self, take: Take) -> None:
        """In its present choice, unless that has been drawn already."""
        if not take.portrait:
            self._thread.submit(self._draw, take, take.choice)

    def preview(self, shot: Shot, choice: str, design: Design) -> bytes:
        """Waits for its turn, and for the page."""
        return self._thread.submit(self._renderer.preview, shot, choice, design).result()

    def example(self, shot: Shot, design: Design) -> Portrait:
        """Waits likewise."""
        return self._thread.submit(self._renderer.render, shot, design.config.styles[0], design).result()

    def print(self, name: str, png: bytes) -> Job | None:
        return self.printer.print(name, partial(as_pdf, png)) if self.printer else None

    def delete(self, names: list[str]) -> None:
        """One visit's portraits: their links at once, then their files and their print jobs."""
        for name in names:
            self._remove(name)
            if self.printer:
                self.printer.withdraw(name)
        self._thread.submit(self.counts.add, "deleted")

    def discard(self, take: Take) -> None:
        """For a retake. What they have already scanned, they meant to keep."""
        if take.name not in self.gallery.opened:
            self._remove(take.name)

    def close(self) -> None:
        self._thread.shutdown()

    def _remove(self, name: str) -> None:
        def after_any_save() -> None:
            self.gallery.revoke(name)
            self.gallery.sweep()

        self.gallery.revoke(name)
        self._thread.submit(after_any_save)

    def _draw(self, take: Take, choice: str) -> None:
        self.busy_since = time.monotonic()
        try:
            extents = (head_extent(self._segmenter, take.shot.image, pose) for pose in take.shot.poses)
            crown, side = map(max, zip(*extents, strict=True))
            portrait = self._renderer.render(replace(take.shot, crown=crown, side=side), choice, take.design)
            if take.over:
                return
            if not take.versions:
                self.counts.add("portraits")
            if self.gallery.save(take.name, len(take.saved) + 1, portrait.png, portrait.svg):
                take.saved.add(choice)
                take.qr = qr_code(self.link(take.name)) if self.link else ""
            take.versions[choice] = portrait
        except Exception as error:
            log.error("A portrait failed. %s", cause_of(error))
            take.failed = True
        finally:
            self.busy_since = None

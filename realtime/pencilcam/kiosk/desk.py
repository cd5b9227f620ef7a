"""The slow work of a sitting, which the screen never waits for: drawing, saving, printing and deleting."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import segno

from pencilcam.core.faults import cause_of
from pencilcam.kiosk.artist import Artist, Portrait
from pencilcam.kiosk.audience import Person
from pencilcam.kiosk.card import as_pdf, encoded
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.gallery import Gallery, new_name
from pencilcam.kiosk.printer import Printer

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Sitting:
    """One shot and what has been made of it. To drop this is to forget its visitors."""

    shot: Shot
    party: tuple[Person, ...]
    style: str
    name: str = field(default_factory=new_name)
    portrait: Portrait | None = None
    qr: str = ""  # a data URL
    news: str = ""  # a key of the text, for the booth to show
    saved: bool = False
    printing: bool = False
    over: bool = False

    @property
    def prints(self) -> int:
        """Counted by the person, so that a retake does not start again from none."""
        return max(person.prints for person in self.party)


class Desk:
    def __init__(
        self, artist: Artist, gallery: Gallery, printer: Printer | None, link: Callable[[str], str] | None
    ) -> None:
        self._artist, self.gallery, self.printer, self._link = artist, gallery, printer, link
        # One thread each, so that a deletion always comes after the save or the print that it undoes.
        self._drawing = ThreadPoolExecutor(1, "pencilcam-artist")
        self._printing = ThreadPoolExecutor(1, "pencilcam-printer")
        self.busy_since: float | None = None

    def draw(self, sitting: Sitting) -> None:
        sitting.portrait = None
        self._drawing.submit(self._draw, sitting)

    def print(self, sitting: Sitting) -> None:
        sitting.printing = True
        self._printing.submit(self._print, sitting, sitting.portrait)

    def delete(self, sitting: Sitting) -> None:
        self._drawing.submit(_reported, self.gallery.delete, sitting.name)
        if self.printer and (sitting.printing or sitting.prints):
            self._printing.submit(_reported, self.printer.withdraw, sitting.name)

    def discard(self, sitting: Sitting) -> None:
        """For a retake. What they have already scanned, they meant to keep."""
        if sitting.name not in self.gallery.fetched:
            self._drawing.submit(_reported, self.gallery.delete, sitting.name)

    def close(self) -> None:
        self._drawing.shutdown()
        self._printing.shutdown()

    def _draw(self, sitting: Sitting) -> None:
        self.busy_since = time.monotonic()
        try:
            portrait = self._artist.draw(sitting.shot, sitting.style)
            if not sitting.over:
                png = encoded(portrait.page, "PNG", compress_level=3)
                sitting.saved = self.gallery.save(sitting.name, png, portrait.svg)
                link = self._link(sitting.name) if self._link and sitting.saved else ""
                sitting.qr = link and segno.make_qr(link).svg_data_uri(omitsize=True, light="white")
                sitting.portrait = portrait
        except Exception as error:
            log.error("A portrait failed. %s", cause_of(error))
            sitting.over = True
        finally:
            self.busy_since = None

    def _print(self, sitting: Sitting, portrait: Portrait | None) -> None:
        try:
            if self.printer and portrait and self.printer.print(sitting.name, as_pdf(portrait.page)):
                prints, sitting.news = sitting.prints + 1, "printing"
                for person in sitting.party:
                    person.prints = prints
            else:
                sitting.news = "printer_fault"
        finally:
            sitting.printing = False


def _reported(job: Callable[[str], None], name: str) -> None:
    try:
        job(name)
    except Exception as error:
        log.error("A portrait could not be deleted. %s", cause_of(error))

"""The gallery as one ZIP, made as it is sent."""

import io
import time
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile, ZipInfo

from pencilcam.kiosk.gallery import Gallery, file_name


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self.written = bytearray()

    def write(self, content: Any) -> int:
        self.written += content
        return len(content)


def zipped(gallery: Gallery) -> Iterator[bytes]:
    """Portraits are numbered from the oldest. Their own names are their links, and are left out."""
    pipe = _Pipe()
    with ZipFile(pipe, "w") as archive:
        for number, entry in enumerate(reversed(gallery.entries()), 1):
            # ZIP knows no earlier date, and a booth with no clock starts in 1970.
            made = max(time.localtime(entry.made_at)[:6], (1980, 1, 1, 0, 0, 0))
            for version, kind in ((version, kind) for version in entry.versions for kind in ("png", "svg")):
                if content := gallery.read(entry, version, kind):
                    archive.writestr(
                        ZipInfo(file_name(f"portrait-{number:04}", version, kind), made), content
                    )
                    yield bytes(pipe.written)
                    pipe.written.clear()
    yield bytes(pipe.written)

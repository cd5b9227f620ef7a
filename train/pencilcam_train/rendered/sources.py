"""The only photos that these styles may learn from: those in sources.tsv, which also credits them."""

import csv
import hashlib
from pathlib import Path

from pencilcam_engines.errors import PencilcamError

SOURCES = Path(__file__).with_name("sources.tsv")
CLEAN_TERMS = ("Public domain", "US government work", "CC0", "CC BY", "CC BY 2.0", "CC BY 4.0")
DIGEST_LENGTH = 16


def listed_photos(data: Path, sources: Path = SOURCES) -> list[Path]:
    """The listed photos that are under `data`. One with other terms or other contents is refused."""
    with sources.open(encoding="utf-8", newline="") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if (data / row["file"]).is_file()]
    for row in rows:
        if row["terms"] not in CLEAN_TERMS:
            raise PencilcamError(
                f"{row['file']} is under '{row['terms']}'. Use only {', '.join(CLEAN_TERMS)}."
            )
        if hashlib.sha256((data / row["file"]).read_bytes()).hexdigest()[:DIGEST_LENGTH] != row["sha256"]:
            raise PencilcamError(f"{data / row['file']} is not the photo that {sources.name} credits.")
    if not rows:
        raise PencilcamError(f"{data} has none of the photos in {sources}. See docs/training.md.")
    return [data / row["file"] for row in rows]

"""Writing files so that a failure leaves nothing half-made under the final name."""

import os
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pencilcam_engines.errors import PencilcamError


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yields a path to write to, which becomes `path` only if the block succeeds."""
    partial = path.with_name(f".{path.stem[:40]}.{secrets.token_hex(4)}.partial{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield partial
            # Otherwise a power cut can leave the new name on an empty file.
            with partial.open("rb+") as file:
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise PencilcamError(f"Cannot write {path}: {error.strerror or error}.") from error


def write_privately(path: Path, content: bytes) -> None:
    with written_whole(path) as partial:
        partial.touch(mode=0o600)
        partial.write_bytes(content)


def existing(path: Path) -> Path | None:
    """What is at `path`, or will be once its folders are made: "new/../a.png" is "a.png"."""
    place = Path(os.path.realpath(path))
    return place if os.path.exists(place) else None  # noqa: PTH110 (pathlib raises on a name that is too long)


def refuse_to_overwrite(path: Path, source: Path | None, force: bool) -> None:
    if not (found := existing(path)):
        return
    if source and existing(source) and found.samefile(os.path.realpath(source)):
        raise PencilcamError(f"{path} is the input. Choose another name for the output.")
    if not force:
        raise PencilcamError(f"{path} exists. Choose another name, or pass --force to replace it.")


def user_path(name: str | Path) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 (pathlib raises on an unknown user)


def folded(name: str) -> str:
    """Some disks ignore case, and how an accent is encoded."""
    return unicodedata.normalize("NFC", name).casefold()

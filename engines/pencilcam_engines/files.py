"""Writing files so that a failure leaves nothing half-made under the final name."""

import os
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pencilcam_engines.errors import PencilcamError


@contextmanager
def written_whole(path: Path, private: bool = False) -> Iterator[Path]:
    """Yields a path to write to, which becomes `path` only if the block succeeds.

    It has the permissions of the file that it replaces, if any. With `private`, only its owner may read it.
    """
    partial = path.with_name(f".{path.stem[:40]}.{secrets.token_hex(4)}.partial{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            old = path.stat() if path.is_file() else None
            if private or old:
                partial.touch(mode=0o600)
            yield partial
            # Otherwise a power cut can leave the new name on an empty file.
            with partial.open("rb+") as file:
                os.fsync(file.fileno())
            if old and not private:
                _copy_permissions(old, partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise PencilcamError(f"Cannot write {path}: {error.strerror or error}.") from error


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    mode = old.st_mode & 0o777
    if ((new := path.stat()).st_uid, new.st_gid) != (old.st_uid, old.st_gid):
        try:
            os.chown(path, old.st_uid if os.geteuid() == 0 else -1, old.st_gid)  # only root gives files away
        except OSError:
            mode &= ~0o070  # those rights were given to another group
    with suppress(OSError):  # FAT and some network disks have no modes
        path.chmod(mode)


def write_privately(path: Path, content: bytes) -> None:
    with written_whole(path, private=True) as partial:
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

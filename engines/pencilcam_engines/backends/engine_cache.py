"""Built engines on disk. An engine is valid only for the weights, shape, GPU and code that made it."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from pencilcam_engines.backends.probe import Variant
from pencilcam_engines.files import written_whole
from pencilcam_engines.styles import MANIFEST, WEIGHTS, Style, damaged

_DIGEST_BYTES = 32


def _digest(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(file.read_bytes()).digest() for file in files)).hexdigest()


# This package's source defines the graphs and how they are compiled.
_SOURCE_DIGEST = _digest(sorted(Path(__file__).parent.parent.rglob("*.py")))


def folder_digest(style: Style) -> str:
    """Identifies a folder's networks by content, because a folder can be trained again in place."""
    try:
        return _digest([style.folder / WEIGHTS, style.folder / MANIFEST])
    except OSError as error:
        raise damaged(style.folder, f"its {Path(error.filename).name} cannot be read") from error


class EngineCache:
    """Each file starts with a digest of its key and engine, so a damaged or misplaced one is a miss."""

    def __init__(self, folder: Path, machine: Mapping[str, str]) -> None:
        self.folder, self._machine = folder, dict(machine)

    def read(self, style: Style, variant: Variant) -> bytes | None:
        key = self._key(style, variant)
        try:
            stored = self._path(key).read_bytes()
        except OSError:
            return None
        digest, engine = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        return engine if digest == hashlib.sha256(key + engine).digest() else None

    def write(self, style: Style, variant: Variant, engine: bytes) -> None:
        key = self._key(style, variant)
        with written_whole(self._path(key)) as partial:
            partial.write_bytes(hashlib.sha256(key + engine).digest() + engine)

    def discard(self, style: Style, variant: Variant) -> None:
        self._path(self._key(style, variant)).unlink(missing_ok=True)

    def _key(self, style: Style, variant: Variant) -> bytes:
        parts = [folder_digest(style), _SOURCE_DIGEST, variant, self._machine]
        return json.dumps(parts, sort_keys=True).encode()

    def _path(self, key: bytes) -> Path:
        return self.folder / f"{hashlib.sha256(key).hexdigest()[:24]}.engine"

"""Built engines on disk. An engine is good only for the weights, shape, GPU and libraries that made it."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from pencilcam_engines.backends.probe import Variant
from pencilcam_engines.files import written_whole
from pencilcam_engines.styles import WEIGHTS, Style

_DIGEST_BYTES = 32


class EngineCache:
    """Each file starts with a digest of its key and its contents, so a cut or foreign one is a miss."""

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
        weights = hashlib.sha256((style.folder / WEIGHTS).read_bytes()).hexdigest()
        # The graphs are defined by code as well as by weights.
        code = [hashlib.sha256(path.read_bytes()).hexdigest() for path in sorted(_NETWORKS.glob("*.py"))]
        return json.dumps([weights, code, variant, self._machine], sort_keys=True).encode()

    def _path(self, key: bytes) -> Path:
        return self.folder / f"{hashlib.sha256(key).hexdigest()[:24]}.engine"


_NETWORKS = Path(__file__).parent.parent / "networks"

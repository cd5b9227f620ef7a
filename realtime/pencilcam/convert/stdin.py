"""Standard input and other pipes as input."""

import logging
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import refuse_to_overwrite

_STDIN = Path("/dev/stdin")


@contextmanager
def as_file(source: Path, target: Path, force: bool) -> Iterator[Path]:
    """`source` itself, or a private copy if it is `-` or a pipe: an input is read more than once."""
    from_stdin = source in (Path("-"), _STDIN)
    if not from_stdin and not (os.path.exists(source) and source.is_fifo()):  # noqa: PTH110 (a long name raises)
        yield source
        return
    name = "standard input" if from_stdin else str(source)
    if from_stdin and (sys.stdin is None or sys.stdin.isatty()):
        raise PencilcamError("Nothing is piped to standard input. Pipe a file in, or name one.")
    # Now, because a pipe cannot be read again after a refusal.
    refuse_to_overwrite(target, _STDIN if from_stdin else source, force)
    with TemporaryDirectory(prefix="pencilcam-") as folder:
        copy = Path(folder, "input")
        try:
            with sys.stdin.buffer if from_stdin else source.open("rb") as pipe, copy.open("wb") as file:
                shutil.copyfileobj(pipe, file)
        except OSError as error:
            raise PencilcamError(f"Cannot copy {name} to {folder}: {error.strerror}.") from error
        if not copy.stat().st_size:
            raise PencilcamError(f"Cannot read {name}: it is empty.")
        with _called(copy, name):
            yield copy


@contextmanager
def _called(copy: Path, name: str) -> Iterator[None]:
    """Notes and errors give `name` in place of the copy's path."""

    def rename(record: logging.LogRecord) -> bool:
        record.msg, record.args = record.getMessage().replace(str(copy), name), None
        return True

    with ExitStack() as stack:
        for handler in logging.getLogger().handlers:
            handler.addFilter(rename)
            stack.callback(handler.removeFilter, rename)
        try:
            yield
        except PencilcamError as error:
            raise PencilcamError(str(error).replace(str(copy), name)) from error

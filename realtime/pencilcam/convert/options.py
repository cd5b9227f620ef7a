"""What `convert` is asked for, besides how to draw."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FileOptions:
    aligned: bool = False
    force: bool = False
    # For folders.
    formats: tuple[str, ...] = ()
    recursive: bool = False

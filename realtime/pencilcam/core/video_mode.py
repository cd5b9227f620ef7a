"""A camera's size and frame rate."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class VideoMode:
    size: tuple[int, int] = (1280, 720)  # width, height
    fps: int = 30

    @classmethod
    def asked(cls, size: tuple[int, int] | None, fps: int | None) -> Self:
        """From `--size` and `--fps`, either of which may have been left out."""
        return cls(size or cls.size, fps or cls.fps)

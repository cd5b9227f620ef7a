"""What a traced sketch is made of."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from pencilcam.core.geometry import Points

Phase = Literal["outline", "features", "hair", "shading"]
PHASES: tuple[Phase, ...] = get_args(Phase)


@dataclass(frozen=True, eq=False)
class Stroke:
    points: Points  # N x 2, as x and y in the sketch's pixels; N is 2 or more
    width: float  # pixels
    darkness: float  # 0 to 1
    phase: Phase


@dataclass(frozen=True)
class Strokes:
    width: int
    height: int
    strokes: list[Stroke]  # in an artist's order


def length(points: Points) -> float:
    return float(np.hypot(*(points[1:] - points[:-1]).T).sum())

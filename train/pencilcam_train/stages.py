"""What a BFCN is taught: both canvases at first, and then a copy for each."""

from dataclasses import dataclass
from typing import NamedTuple


class Mix(NamedTuple):
    """How many heads of each kind a step has, in this order."""

    cropped: int
    shaded: int
    lined: int
    traced: int


@dataclass(frozen=True)
class TrainingStage:
    name: str
    mix: Mix
    emphasis: tuple[float, float, float, float]  # on each kind's losses
    length: float  # as a share of --steps
    small_share: float  # of the heads, which are drawn on the small canvas
    # An artist's drawing is not symmetrical. To teach that, cropped pairs are left unmirrored and unwarped
    # from this share of the run.
    in_place_from: float = 1


BOTH = TrainingStage("both", Mix(1, 1, 3, 1), (0.3, 1, 1, 1), length=1, small_share=0.2)
# Shared weights would serve neither: the cropped pairs teach a softness that shows when it is enlarged.
LARGE = TrainingStage("large", Mix(0, 1, 3, 1), (0, 1, 1, 1), length=0.3, small_share=0)
# Any longer, and it learns the few cropped pairs by heart.
SMALL = TrainingStage(
    "small", Mix(1, 0, 1, 1), (1, 0, 0.3, 0.4), length=0.1, small_share=1, in_place_from=0.5
)

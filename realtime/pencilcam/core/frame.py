"""What travels from a source to the outputs."""

import time
from dataclasses import dataclass, field

from pencilcam.pipeline.composite import Layers
from pencilcam_engines.canvas import Pixels


@dataclass(frozen=True)
class Frame:
    image: Pixels
    timestamp: float  # seconds, on the source's own clock
    captured_at: float = field(default_factory=time.monotonic)
    layers: Layers | None = None  # once it is drawn
    # Why there is no picture. From a source, such a frame is a notice; to an output, a placeholder.
    fault: str | None = None

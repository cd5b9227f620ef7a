"""The view of the stages: how one head became its drawing. It shows the real face."""

from collections.abc import Mapping

import cv2
import numpy as np

from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH, Pixels

# Background, face, hair and clothes, as BGR.
PART_COLOURS = np.array([(70, 60, 50), (170, 200, 250), (60, 120, 200), (170, 130, 90)]) / 255


def stage_sheet(stages: Mapping[str, Pixels]) -> Pixels:
    """`Layers.stages` side by side, over their names."""
    panels = [cv2.resize(_panel(name, pixels), (HEAD_WIDTH, HEAD_HEIGHT)) for name, pixels in stages.items()]
    labels = np.full((32, HEAD_WIDTH * len(panels), 3), 40, np.uint8)
    for index, name in enumerate(stages):
        cv2.putText(
            labels, name, (index * HEAD_WIDTH + 10, 23), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255, 255, 255)
        )
    return np.vstack([np.hstack(panels), labels])


def _panel(name: str, pixels: Pixels) -> Pixels:
    if name == "parsing":
        return cv2.transform(cv2.merge(list(pixels)), PART_COLOURS[: len(pixels)].T)
    return cv2.cvtColor(255 - pixels, cv2.COLOR_GRAY2BGR) if pixels.ndim == 2 else pixels

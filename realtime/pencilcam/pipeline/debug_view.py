"""The view of the stages: how one head became its drawing."""

import cv2
import numpy as np

from pencilcam.pipeline.heads import Head
from pencilcam_engines.canvas import HEAD_HEIGHT, HEAD_WIDTH, Pixels

# Background, face and hair, as BGR.
PART_COLOURS = np.array([(70, 60, 50), (170, 200, 250), (60, 120, 200)]) / 255


def stage_sheet(head: Head) -> Pixels:
    drawing = head.drawing
    parsing = cv2.transform(cv2.merge(list(drawing.parsing)), PART_COLOURS.T)
    panels = {"aligned": head.photo, "parsing": parsing}
    for name, ink in (
        ("structure", drawing.structure),
        ("texture", drawing.texture),
        ("fused", drawing.fused),
    ):
        panels[name] = cv2.cvtColor(255 - ink, cv2.COLOR_GRAY2BGR)
    panels = {name: cv2.resize(panel, (HEAD_WIDTH, HEAD_HEIGHT)) for name, panel in panels.items()}
    labels = np.full((32, HEAD_WIDTH * len(panels), 3), 40, np.uint8)
    for index, name in enumerate(panels):
        cv2.putText(
            labels, name, (index * HEAD_WIDTH + 10, 23), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255, 255, 255)
        )
    return np.vstack([np.hstack(list(panels.values())), labels])

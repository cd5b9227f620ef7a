"""MediaPipe's face and body detectors, which are both single-shot detectors over a grid of anchors."""

from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Points, scale_of, transform
from pencilcam.vision import MODELS
from pencilcam.vision.windows import SearchWindow
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels


@dataclass(frozen=True)
class Detection:
    """A head, in the picture's pixels."""

    logit: float
    width: float
    points: Points  # the middle of the face, then the model's own keypoints


class Detector:
    def __init__(self, model: str, side: int, anchors_by_stride: dict[int, int]) -> None:
        """`anchors_by_stride` says how many anchors each cell has, in each of the model's grids."""
        self._model, self._side = OpenVinoModel(MODELS / model), side
        self._anchors = np.concatenate(
            [
                np.repeat(np.mgrid[0:side:stride, 0:side:stride][::-1].reshape(2, -1).T, count, axis=0)
                + (stride - 1) / 2
                for stride, count in anchors_by_stride.items()
            ]
        )

    def __call__(self, rgb: Pixels, window: SearchWindow, least_logit: float) -> list[Detection]:
        """What is in `rgb`, the crop of `window`, likeliest first."""
        rows, logits = self._model(np.ascontiguousarray(rgb)[None] * np.float32(2 / 255) - 1)
        logits = logits.ravel()
        found = np.flatnonzero(logits > least_logit)
        found = found[np.argsort(-logits[found])]
        # A row holds the box's middle, its size, then the keypoints. Places are offsets from the anchor.
        pairs = rows[0].reshape(len(logits), -1, 2)[found]
        widths, logits = np.abs(pairs[:, 1, 0]), logits[found]
        points = np.delete(pairs, 1, axis=1) + self._anchors[found, None]
        to_picture, detections = cv2.invertAffineTransform(window.to_input(self._side)), []
        while len(points):
            # Several anchors answer for each head. Their mean is steadier than the best of them.
            same = np.linalg.norm(points[:, 0] - points[0, 0], axis=1) <= widths[0] / 2
            width = float(widths[same].mean()) * scale_of(to_picture)
            detections.append(
                Detection(float(logits[0]), width, transform(points[same].mean(axis=0), to_picture))
            )
            points, widths, logits = points[~same], widths[~same], logits[~same]
        return detections

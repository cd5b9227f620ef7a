"""MediaPipe's selfie segmenter. OpenVINO runs it in half the time that MediaPipe's own task takes."""

import cv2
import numpy as np

from pencilcam.vision import MODELS
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels

SIDE = 256


class Segmenter:
    def __init__(self) -> None:
        self._model = OpenVinoModel(MODELS / "selfie_segmentation.tflite")

    def person(self, image: Pixels, shape: tuple[int, ...] | None = None) -> Pixels:
        """How sure it is, 0..255, that each pixel of a small BGR picture is a person, resized to `shape`."""
        rgb = cv2.cvtColor(cv2.resize(image, (SIDE, SIDE)), cv2.COLOR_BGR2RGB)
        (confidence,) = self._model(rgb[None] * np.float32(1 / 255))
        return cv2.resize(cv2.convertScaleAbs(confidence[0], alpha=255), (shape or image.shape)[1::-1])

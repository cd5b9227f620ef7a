"""MediaPipe's two selfie segmenters."""

from functools import cached_property

import cv2
import numpy as np

from pencilcam.vision import MODELS
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels

SIDE, WIDE_HEIGHT = 256, 144
SURE = 230  # a confidence, of 255


class Segmenter:
    """Each model is loaded when it is first used."""

    def person(self, image: Pixels, shape: tuple[int, ...] | None = None, wide: bool = False) -> Pixels:
        """How sure it is, 0..255, that each pixel of a small BGR picture is a person, resized to `shape`.

        `wide` picks the model made for 16:9 pictures, which takes half the time and sees less detail.
        """
        model, height = (self._wide, WIDE_HEIGHT) if wide else (self._square, SIDE)
        rgb = cv2.cvtColor(cv2.resize(image, (SIDE, height)), cv2.COLOR_BGR2RGB)
        (confidence,) = model(rgb[None] * np.float32(1 / 255))
        return cv2.resize(cv2.convertScaleAbs(confidence[0], alpha=255), (shape or image.shape)[1::-1])

    @cached_property
    def _square(self) -> OpenVinoModel:
        return OpenVinoModel(MODELS / "selfie_segmentation.tflite")

    @cached_property
    def _wide(self) -> OpenVinoModel:
        return OpenVinoModel(MODELS / "selfie_segmentation_landscape.tflite")

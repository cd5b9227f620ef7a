"""MediaPipe's selfie segmenter."""

import cv2

from pencilcam.vision.tasks import open_task, task_image
from pencilcam_engines.canvas import Pixels

SIDE = 256


class Segmenter:
    def __init__(self) -> None:
        self._task = open_task(self, "ImageSegmenter", "selfie_segmentation.tflite")

    def person(self, image: Pixels) -> Pixels:
        """How sure it is, 0..255, that each pixel of a small BGR picture is a person."""
        rgb = cv2.cvtColor(cv2.resize(image, (SIDE, SIDE)), cv2.COLOR_BGR2RGB)
        result = self._task.segment(task_image(rgb))
        confidence = cv2.convertScaleAbs(result.confidence_masks[0].numpy_view(), alpha=255)
        return cv2.resize(confidence, image.shape[1::-1])

    def close(self) -> None:
        self._task.close()

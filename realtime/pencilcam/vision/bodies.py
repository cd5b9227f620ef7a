"""Whole people, whichever way they face: MediaPipe's pose detector proposes, and its pose model confirms."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import Box, Pose, box_of, chain, resizing, transform, window_of
from pencilcam.vision import MODELS
from pencilcam.vision.detector import Detector
from pencilcam.vision.faces import EYE_DISTANCE_PER_FACE_WIDTH, touches
from pencilcam.vision.segmenter import SURE
from pencilcam.vision.windows import SearchWindow, tiles, whole_picture
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels

DETECTOR_SIDE, POSE_SIDE = 224, 256
DETECTED_LOGIT, LEAST_PRESENCE = 0.0, 0.8
ROUGHNESS_PX = 4  # of the pose model's mask
MARGIN = 1.25  # round the body, as the pose model expects


@dataclass(frozen=True)
class Body:
    head: Pose
    window: SearchWindow  # centred on the hips
    mask: Pixels  # over `window`. Its edge is rough
    box: Box  # round the mask, in the picture

    def holds(self, head: Pose) -> bool:
        x, y = transform(np.array([head.x, head.y]), self.window.to_input(POSE_SIDE))
        return 0 <= x < POSE_SIDE and 0 <= y < POSE_SIDE and self.mask[int(y), int(x)] > SURE

    def core(self, picture_shape: tuple[int, ...], shape: tuple[int, ...]) -> NDArray[np.bool_]:
        """What is well inside `mask`, over the whole picture resized to `shape`."""
        inside = cv2.erode(self.mask, np.ones((ROUGHNESS_PX * 2 + 1,) * 2, np.uint8))
        matrix = chain(resizing(shape, picture_shape), self.window.to_input(POSE_SIDE))
        return (
            cv2.warpAffine(inside, matrix, shape[1::-1], flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP) > SURE
        )


def body_windows(shape: tuple[int, ...]) -> list[SearchWindow]:
    """The detector answers for only one or two people in a window, so tiles follow the whole picture."""
    side = max(min(shape[:2]), max(shape[:2]) / 8)
    return [whole_picture(shape), *tiles(shape, side)]


class BodyFinder:
    """Each model is loaded when it is first used."""

    def find(self, image: Pixels, windows: list[SearchWindow], known: list[Pose]) -> list[Body]:
        """The people in `windows` of a BGR picture, but for those whose heads are `known`."""
        bodies: list[Body] = []
        for window in windows:
            rgb = window.crop(image, DETECTOR_SIDE, cv2.BORDER_CONSTANT)[..., ::-1]
            for found in self._detector(rgb, window, DETECTED_LOGIT):
                face, hips, above_head = found.points[:3].tolist()
                head = Pose(face[0], face[1], found.width * EYE_DISTANCE_PER_FACE_WIDTH)
                if touches(head, known + [body.head for body in bodies]):
                    continue
                across, up = above_head[0] - hips[0], hips[1] - above_head[1]
                side = max(2 * MARGIN * math.hypot(across, up), 1)
                window_of_body = SearchWindow(hips[0], hips[1], side, math.atan2(across, up))
                # The detector also takes a chest for a head, and the pose model then finds its owner again.
                if (body := self._confirm(image, head, window_of_body)) and not any(map(body.holds, known)):
                    bodies.append(body)
        return bodies

    def _confirm(self, image: Pixels, head: Pose, window: SearchWindow) -> Body | None:
        rgb = cv2.cvtColor(window.crop(image, POSE_SIDE), cv2.COLOR_BGR2RGB)
        _, presence, logits, _, _ = self._pose(rgb[None] * np.float32(1 / 255))
        mask = cv2.convertScaleAbs(np.tanh(logits[0] / 2) + 1, alpha=127.5)
        to_picture = cv2.invertAffineTransform(window.to_input(POSE_SIDE))
        part = window_of(cv2.boundingRect(mask // 128), to_picture, image.shape)
        return Body(head, window, mask, box_of(part)) if part and presence.item() > LEAST_PRESENCE else None

    @cached_property
    def _detector(self) -> Detector:
        return Detector("pose_detection.tflite", DETECTOR_SIDE, {8: 2, 16: 2, 32: 6})

    @cached_property
    def _pose(self) -> OpenVinoModel:
        return OpenVinoModel(MODELS / "pose_landmark_full.tflite")

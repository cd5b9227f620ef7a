"""Faces in one picture: MediaPipe's detector proposes them, and its face mesh confirms and measures."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Points, Pose, scale_of, transform, warp
from pencilcam.vision import MODELS
from pencilcam.vision.tasks import open_task, task_image
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels

Window = tuple[float, float, float]  # a square: left, top, side

DETECTOR_SIDE = MESH_SIDE = 192
# The mesh model wants the face to fill two thirds of its input.
MESH_EYE_CENTRE, MESH_EYE_DISTANCE = (96, 74), 52
# The mesh model's confidence is a logit. Lettering that fools the detector scores below zero.
NEW_FACE_LOGIT, KNOWN_FACE_LOGIT = 4.0, 0.0
SMALLEST_EYE_DISTANCE_PX = 6
SAME_FACE_EYE_DISTANCES = 1.0


@dataclass(frozen=True)
class Face:
    pose: Pose
    mesh: Points  # 468 x 3, in the picture's pixels
    logit: float


def search_windows(height: int, width: int) -> list[Window]:
    """The whole picture with a margin, for near and cut-off faces; then tiles, for far ones."""
    side = max(height, width) * 1.2
    windows = [((width - side) / 2, (height - side) / 2, side)]
    tile = max(height, width) * 0.4
    if tile >= DETECTOR_SIDE:
        lefts, tops = (
            np.linspace(0, length - tile, math.ceil((length - tile) / (tile * 0.8)) + 1)
            if length > tile
            else [(length - tile) / 2]
            for length in (width, height)
        )
        windows += [(float(left), float(top), tile) for top in tops for left in lefts]
    return windows


class FaceFinder:
    def __init__(self) -> None:
        model = "face_detection_full_range_sparse.tflite"
        self._detector = open_task(self, "FaceDetector", model, min_detection_confidence=0.4)
        self._mesh = OpenVinoModel(MODELS / "face_landmark.tflite", threads=1)

    def find_all(self, image: Pixels) -> list[Face]:
        """Every face in a BGR picture, largest first."""
        faces: list[Face] = []
        for window in search_windows(*image.shape[:2]):
            faces += self.confirm(image, self.propose(image, window), [face.pose for face in faces])
        return sorted(faces, key=lambda face: -face.pose.size)

    def propose(self, image: Pixels, window: Window) -> list[Pose]:
        """Rough poses of what may be faces in one window."""
        return self.detect(detector_input(image, window), window)

    def detect(self, rgb: Pixels, window: Window) -> list[Pose]:
        """`propose`, from the window's `detector_input`."""
        left, top, side = window
        poses = []
        for found in self._detector.detect(task_image(rgb)).detections:
            points = np.array([(point.x, point.y) for point in found.keypoints]) * side + (left, top)
            eyes, across, down = (
                points[:2].mean(axis=0),
                points[1] - points[0],
                points[3] - points[:2].mean(0),
            )
            size = found.bounding_box.width * side / DETECTOR_SIDE * 0.42
            poses.append(Pose(eyes[0], eyes[1], size, math.atan2(across[1] - down[0], across[0] + down[1])))
        return poses

    def confirm(self, image: Pixels, proposals: list[Pose], known: list[Pose]) -> list[Face]:
        """The proposals that are faces, and are not among `known`."""
        faces: list[Face] = []
        for proposal in proposals:
            taken = known + [face.pose for face in faces]
            if proposal.size < SMALLEST_EYE_DISTANCE_PX or overlaps(proposal, taken):
                continue
            # The second look is centred by the first, and is the more exact.
            face = self.measure(image, self.measure(image, proposal).pose)
            if face.logit > NEW_FACE_LOGIT and not overlaps(face.pose, taken):
                faces.append(face)
        return faces

    def measure(self, image: Pixels, near: Pose) -> Face:
        """The face at about `near`. Its logit says whether there is one."""
        matrix = near.to_canvas(MESH_EYE_CENTRE, MESH_EYE_DISTANCE)
        rgb = _brightened_rgb(warp(image, matrix, (MESH_SIDE, MESH_SIDE)))
        points, logit = self._mesh(rgb[None] * np.float32(1 / 255))
        mesh = points.reshape(-1, 3)
        mesh[:, :2] = transform(mesh[:, :2], cv2.invertAffineTransform(matrix))
        mesh[:, 2] /= scale_of(matrix)
        return Face(Pose.from_mesh(mesh), mesh, logit.item())

    def close(self) -> None:
        self._detector.close()


def detector_input(image: Pixels, window: Window) -> Pixels:
    """A window as the detector sees it."""
    left, top, side = window
    matrix = np.array([[1, 0, -left], [0, 1, -top]]) * DETECTOR_SIDE / side
    return _brightened_rgb(warp(image, matrix, (DETECTOR_SIDE, DETECTOR_SIDE)))


def overlaps(pose: Pose, others: list[Pose]) -> bool:
    return any(pose.distance(other) < SAME_FACE_EYE_DISTANCES for other in others)


def _brightened_rgb(bgr: Pixels) -> Pixels:
    gain = np.clip(90 / (bgr[::8, ::8].mean() + 1), 1, 4)
    return cv2.convertScaleAbs(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), alpha=gain)

"""Faces in one picture: MediaPipe's detector proposes them, and its face mesh confirms and measures."""

import itertools
import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from pencilcam.core.geometry import Points, Pose, scale_of, transform, warp
from pencilcam.vision import MODELS
from pencilcam.vision.detector import Detection, Detector
from pencilcam.vision.windows import SearchWindow, tiles, whole_picture
from pencilcam_engines.backends.openvino_model import OpenVinoModel
from pencilcam_engines.canvas import Pixels

DETECTOR_SIDE = MESH_SIDE = 192
# Both models give their confidence as a logit. Faces on their side are rare, so they need a higher one.
DETECTED_LOGIT, DETECTED_TURNED_LOGIT = -0.4, 0.5
# Lettering can fool the detector, but not the mesh. A chin or a parting can fool both, though only weakly.
KNOWN_FACE_LOGIT, NEW_FACE_LOGIT, CLEAR_FACE_LOGIT = 0.0, 4.0, 15.0
# The mesh model wants the face to fill two thirds of its input.
MESH_EYE_CENTRE, MESH_EYE_DISTANCE = (96, 74), 52
SMALLEST_EYE_DISTANCE_PX = 6
SAME_FACE_EYE_DISTANCES = 1.0
# The detector finds faces from a sixteenth of its window up, so tiles may shrink by this much at each step.
TILE_STEP = 2.5
# The smallest tiles of a thorough search are this share of the picture, which bounds the time it takes.
SMALLEST_TILE_AREA = 1 / 25
EYE_DISTANCE_PER_FACE_WIDTH = 0.42


@dataclass(frozen=True)
class Face:
    pose: Pose
    mesh: Points  # 468 x 3, in the picture's pixels
    logit: float


def search_windows(shape: tuple[int, ...]) -> list[SearchWindow]:
    """A quick search: the whole picture, for near faces; then tiles, for far ones."""
    side = max(shape[:2]) / TILE_STEP
    return [whole_picture(shape), *(tiles(shape, side) if side >= DETECTOR_SIDE else ())]


class FaceFinder:
    def __init__(self) -> None:
        self._detector = Detector("face_detection_full_range_sparse.tflite", DETECTOR_SIDE, {4: 1})
        self._mesh = OpenVinoModel(MODELS / "face_landmark.tflite")

    def find_all(self, image: Pixels, thorough: bool = False) -> list[Face]:
        """The faces in a BGR picture, largest first. `thorough` adds tiny ones, and those on their side."""
        faces = self.confirm(image, self.propose_all(image, thorough), [])
        return sorted(faces, key=lambda face: -face.pose.size)

    def propose_all(self, image: Pixels, thorough: bool = False) -> list[Pose]:
        """Rough poses of what may be faces anywhere in the picture, likeliest first."""
        if thorough:
            detections = self._detect_thoroughly(image)
        else:
            detections = self._detect_turned(_inputs(image, search_windows(image.shape)), 0)
        return [_rough_pose(found) for found in sorted(detections, key=lambda found: -found.logit)]

    def propose(self, image: Pixels, window: SearchWindow) -> list[Pose]:
        """Rough poses of what may be faces in one window."""
        return self.detect(detector_input(image, window), window)

    def detect(self, rgb: Pixels, window: SearchWindow) -> list[Pose]:
        """`propose`, from the window's `detector_input`."""
        return [_rough_pose(detection) for detection in self._detector(rgb, window, DETECTED_LOGIT)]

    def confirm(self, image: Pixels, proposals: list[Pose], known: list[Pose]) -> list[Face]:
        """The proposals, given likeliest first, that are faces and are not among `known`."""
        measured: list[Face] = []
        for proposal in proposals:
            settled = known + [face.pose for face in measured if face.logit > CLEAR_FACE_LOGIT]
            if proposal.size >= SMALLEST_EYE_DISTANCE_PX and not overlaps(proposal, settled):
                measured.append(self.measure_twice(image, proposal))
        faces: list[Face] = []
        # Clear faces first, in the detector's order: the mesh can be surer of half a face than of all.
        for face in sorted(measured, key=lambda face: face.logit <= CLEAR_FACE_LOGIT):
            taken = known + [other.pose for other in faces]
            needed = CLEAR_FACE_LOGIT if touches(face.pose, taken) else NEW_FACE_LOGIT
            if face.logit > needed and not overlaps(face.pose, taken):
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

    def measure_twice(self, image: Pixels, roughly: Pose) -> Face:
        """The mesh is exact only on a centred face, so the first measurement centres the second."""
        return self.measure(image, self.measure(image, roughly).pose)

    def _detect_thoroughly(self, image: Pixels) -> list[Detection]:
        smallest, *larger = (tiles(image.shape, side) for side in _tile_sides(image.shape))
        inputs = _inputs(image, [whole_picture(image.shape), *itertools.chain(*larger)])
        by_turn = [self._detect_turned(inputs, turns) for turns in range(4)]
        # The smallest tiles are most of the work, so they are tried upright and the likeliest way up only.
        likeliest = int(np.argmax([sum(max(each.logit, 0) ** 2 for each in found) for found in by_turn]))
        inputs = _inputs(image, smallest)
        by_turn += [self._detect_turned(inputs, turns) for turns in {0, likeliest}]
        return [*itertools.chain(*by_turn)]

    def _detect_turned(
        self, inputs: list[tuple[Pixels, SearchWindow]], quarter_turns: int
    ) -> list[Detection]:
        roll = math.remainder(quarter_turns * math.pi / 2, math.tau)
        least = DETECTED_TURNED_LOGIT if quarter_turns else DETECTED_LOGIT
        return [
            detection
            for rgb, window in inputs
            for detection in self._detector(np.rot90(rgb, quarter_turns), replace(window, roll=roll), least)
        ]


def detector_input(image: Pixels, window: SearchWindow) -> Pixels:
    return _brightened_rgb(window.crop(image, DETECTOR_SIDE))


def overlaps(pose: Pose, others: list[Pose]) -> bool:
    """Whether it is the same face as one of `others`."""
    return any(pose.distance(other) < SAME_FACE_EYE_DISTANCES for other in others)


def touches(pose: Pose, others: list[Pose]) -> bool:
    """Whether it lies partly on one of `others`."""
    return any(math.hypot(pose.x - other.x, pose.y - other.y) < pose.size + other.size for other in others)


def _rough_pose(detection: Detection) -> Pose:
    _, left_eye, right_eye, _, mouth, _, _ = detection.points
    eyes = (left_eye + right_eye) / 2
    across, down = right_eye - left_eye, mouth - eyes
    roll = math.atan2(across[1] - down[0], across[0] + down[1])
    return Pose(float(eyes[0]), float(eyes[1]), detection.width * EYE_DISTANCE_PER_FACE_WIDTH, roll)


def _tile_sides(shape: tuple[int, ...]) -> list[float]:
    """For a thorough search, smallest first."""
    height, width = shape[:2]
    sides = [
        max(math.sqrt(height * width * SMALLEST_TILE_AREA), DETECTOR_SIDE, max(shape) * SMALLEST_TILE_AREA)
    ]
    while sides[-1] * TILE_STEP < max(height, width):
        sides.append(sides[-1] * TILE_STEP)
    return sides


def _inputs(image: Pixels, windows: list[SearchWindow]) -> list[tuple[Pixels, SearchWindow]]:
    return [(detector_input(image, window), window) for window in windows]


def _brightened_rgb(bgr: Pixels) -> Pixels:
    """Both models miss faces in a dim room."""
    gain = np.clip(90 / (bgr[::8, ::8].mean() + 1), 1, 4)
    return cv2.convertScaleAbs(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), alpha=gain)

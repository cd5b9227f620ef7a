"""The outlines of a face's parts, in the tracer's pixels."""

from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import BROWS, EYES, LIPS, MOUTH, Matrix, Points, Pose, moved, transform


@dataclass(frozen=True)
class Face:
    pose: Pose
    eyes: list[Points]
    brows: list[Points]
    lips: Points
    between_lips: Points

    @classmethod
    def of(cls, pose: Pose, mesh: Points | None, matrix: Matrix) -> "Face":
        """As `matrix` moves it. An aligned crop has no mesh, and its parts are where they usually are."""
        pose = moved(pose, matrix)
        if mesh is None:
            eyes = [ellipse(pose, (x, 0), (0.22, 0.075)) for x in (-0.5, 0.5)]
            brows = [ellipse(pose, (x, -0.3), (0.33, 0.06)) for x in (-0.55, 0.55)]
            return cls(pose, eyes, brows, *(ellipse(pose, (0, 1.15), (0.42, y)) for y in (0.16, 0.08)))
        mesh = transform(mesh, matrix)
        return cls(pose, [mesh[eye] for eye in EYES], [mesh[brow] for brow in BROWS], mesh[LIPS], mesh[MOUTH])


def ellipse(pose: Pose, centre: tuple[float, float], radii: tuple[float, float]) -> Points:
    """`centre` and `radii` are in eye distances, across and down from between the eyes."""
    turn = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    outline = np.column_stack([np.cos(turn), np.sin(turn)]) * radii + centre
    return transform(outline, cv2.invertAffineTransform(pose.to_canvas((0, 0), 1)))

"""Small measurements of a face. They stay in memory, and only while the face is about."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from pencilcam.core.geometry import LEFT_EYE, RIGHT_EYE, Points, Pose, warp
from pencilcam_engines.canvas import Pixels

Cells = NDArray[np.float32]

# Upper and lower lid, in the face mesh.
LIDS = (([160, 159, 158], [144, 145, 153]), ([385, 386, 387], [380, 374, 373]))
BLOCKS, BLOCK_PX = 3, 16
UNCHANGED_CORRELATION = 0.985
CHEST_ROWS = np.s_[8:]


@dataclass(frozen=True)
class Patch:
    """The fine pattern at one fixed place in the frame, whatever the light."""

    pose: Pose
    blocks: Cells

    @classmethod
    def of(cls, frame: Pixels, pose: Pose) -> "Patch":
        grey = _face(frame, pose, BLOCKS * BLOCK_PX)
        detail = cv2.GaussianBlur(grey, (0, 0), 1) - cv2.GaussianBlur(grey, (0, 0), 2.5)
        blocks = detail.reshape(BLOCKS, BLOCK_PX, BLOCKS, BLOCK_PX).swapaxes(1, 2).reshape(BLOCKS**2, -1)
        return cls(pose, blocks / (np.linalg.norm(blocks, axis=1, keepdims=True) + 1e-6))

    def is_in(self, frame: Pixels) -> bool:
        """A head that moves changes every block. Something passing before a poster leaves a few alone."""
        correlations = (self.blocks * Patch.of(frame, self.pose).blocks).sum(axis=1)
        return bool(np.sort(correlations)[-2] > UNCHANGED_CORRELATION)


def colours(frame: Pixels, pose: Pose) -> Cells:
    """Hair, face and clothes as 12 x 4 cells of Lab: enough to tell one visitor from the next."""
    strip = warp(frame, Pose(pose.x, pose.y, pose.size).to_canvas((16, 24), 16), (96, 32))
    cells = cv2.resize(strip, (4, 12), interpolation=cv2.INTER_AREA)
    # Light and shade change as someone turns; hue does not.
    return cv2.cvtColor(cells * np.float32(1 / 255), cv2.COLOR_BGR2Lab) * np.array([0.6, 1, 1], np.float32)


def unlikeness(first: Cells, second: Cells) -> float:
    return float(np.linalg.norm(first - second, axis=2).mean())


def sharpness(frame: Pixels, pose: Pose) -> float:
    return float(cv2.Laplacian(cv2.GaussianBlur(_face(frame, pose, 128), (0, 0), 1), cv2.CV_32F).std())


def eye_opening(mesh: Points) -> float:
    """Of the narrower eye, as a share of its width."""
    return min(
        float(
            np.linalg.norm(mesh[upper, :2] - mesh[lower, :2], axis=1).mean()
            / np.linalg.norm(mesh[corners[0]] - mesh[corners[1]])
        )
        for (upper, lower), corners in zip(LIDS, (LEFT_EYE, RIGHT_EYE), strict=True)
    )


def turn(mesh: Points) -> float:
    """The sine of the angle by which a head is turned from the camera."""
    across = mesh[RIGHT_EYE].mean(axis=0) - mesh[LEFT_EYE].mean(axis=0)
    return float(abs(across[2]) / np.linalg.norm(across))


def _face(frame: Pixels, pose: Pose, side: int) -> Cells:
    square = warp(frame, pose.to_canvas((side / 2, side * 0.27), side / 2), (side, side))
    return cv2.cvtColor(square, cv2.COLOR_BGR2GRAY).astype(np.float32)

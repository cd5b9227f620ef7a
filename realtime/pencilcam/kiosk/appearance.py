"""Small measurements of a face. They stay in memory, and only while the face is in view."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pencilcam.core.geometry import LEFT_EYE, RIGHT_EYE, Points, Pose, warp
from pencilcam_engines.canvas import Pixels

Floats = NDArray[np.float32]

# Upper and lower lid, in the face mesh.
LIDS = (([160, 159, 158], [144, 145, 153]), ([385, 386, 387], [380, 374, 373]))
BLOCKS, BLOCK_PX = 3, 16
UNCHANGED_CORRELATION = 0.985
# A face's texture is read with its eyes this far apart, from brow to chin, in overlapping tiles.
TEXTURE_EYES_PX, TEXTURE_SHAPE, TILE_PX = 32, (72, 48), 24
# Each tile may shift this far, for expression and for error in the pose.
TILE_SHIFT_PX = 3
# Values of `Texture.likeness`. Of 28,000 pairs of different people, none reached 0.81 and 1% reached 0.73.
SAME_FACE, SIMILAR_FACE = 0.84, 0.73


@dataclass(frozen=True)
class Patch:
    """The fine pattern at one fixed place in the frame, whatever the light. It tells what has not moved."""

    pose: Pose
    blocks: Floats

    @classmethod
    def of(cls, frame: Pixels, pose: Pose) -> "Patch":
        detail = _band(_face(frame, pose, BLOCKS * BLOCK_PX), 1, 2.5)
        blocks = detail.reshape(BLOCKS, BLOCK_PX, BLOCKS, BLOCK_PX).swapaxes(1, 2).reshape(BLOCKS**2, -1)
        return cls(pose, unit(blocks))

    def is_in(self, frame: Pixels) -> bool:
        """A head that moves changes every block. Something passing before a poster leaves a few alone."""
        correlations = (self.blocks * Patch.of(frame, self.pose).blocks).sum(axis=1)
        return bool(np.sort(correlations)[-2] > UNCHANGED_CORRELATION)


class Texture:
    """The fine detail of an upright face. It follows a face from frame to frame; it recognises nobody."""

    def __init__(self, frame: Pixels, pose: Pose) -> None:
        margin = 8  # for the shift and the filters
        rows, columns = (side + 2 * margin for side in TEXTURE_SHAPE)
        upright = warp(
            frame, pose.to_canvas((columns / 2, margin + TILE_PX), TEXTURE_EYES_PX), (rows, columns)
        )
        detail = _band(cv2.cvtColor(upright, cv2.COLOR_BGR2GRAY).astype(np.float32), 0.7, 1.6)
        # With contrast levelled, the eyes and mouth that all faces share do not outweigh the rest.
        detail /= np.sqrt(cv2.GaussianBlur(detail * detail, (0, 0), 3) + 1)
        edge, span = margin - TILE_SHIFT_PX, 2 * TILE_SHIFT_PX + 1
        tiles = sliding_window_view(detail[edge:-edge, edge:-edge], (TILE_PX, TILE_PX))
        shifted = sliding_window_view(tiles, (span, span), (0, 1))[:: TILE_PX // 2, :: TILE_PX // 2]
        self._shifted = unit(shifted.reshape(-1, TILE_PX**2, span**2).swapaxes(1, 2))
        self.template: Floats = self._shifted[:, span**2 // 2].copy()  # tiles x pixels, unshifted

    def likeness(self, templates: list[Floats]) -> float:
        """The correlation with the most similar of `templates`, up to 1.

        Only the best third of the tiles count, so a hand or a phone may cover the rest.
        """
        by_tile = np.sort((self._shifted @ np.stack(templates, axis=2)).max(axis=1), axis=0)
        return float(by_tile[-(len(by_tile) // 3) :].mean(axis=0).max())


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


def _face(frame: Pixels, pose: Pose, side: int) -> Floats:
    square = warp(frame, pose.to_canvas((side / 2, side * 0.27), side / 2), (side, side))
    return cv2.cvtColor(square, cv2.COLOR_BGR2GRAY).astype(np.float32)


def _band(grey: Floats, finest: float, coarsest: float) -> Floats:
    return cv2.GaussianBlur(grey, (0, 0), finest) - cv2.GaussianBlur(grey, (0, 0), coarsest)


def unit(vectors: Floats) -> Floats:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6)

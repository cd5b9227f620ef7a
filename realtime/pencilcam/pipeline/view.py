"""The part of a frame that a layout shows."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from pencilcam.core.geometry import (
    Matrix,
    Points,
    Pose,
    chain,
    moved,
    resizing,
    shifted,
    transform,
    warp,
    zoom,
)
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import Pixels

_MASK_SIDE = 400


@dataclass(frozen=True)
class View:
    """The picture that is drawn, and the heads in it."""

    image: Pixels
    poses: dict[Track, Pose]
    shown: Pixels | None = None  # a mask of any size, where only part of `image` may be drawn
    frame: Pixels | None = None  # what `image` was warped from, if anything
    matrix: Matrix = field(default_factory=lambda: np.eye(2, 3))  # from `frame` to `image`

    @property
    def source(self) -> Pixels:
        return self.image if self.frame is None else self.frame

    def meshes(self) -> dict[Pose, Points]:
        """Each head's latest face mesh, in the pixels of `image`."""
        return {
            pose: transform(
                track.mesh[:, :2],
                chain(track.measured.to_canvas(), cv2.invertAffineTransform(pose.to_canvas())),
            )
            for track, pose in self.poses.items()
            if track.mesh is not None
        }


def fitted(view: View, shape: tuple[int, int] | None) -> View:
    """`view` whole and centred in `shape`. Any margins are not shown."""
    own = view.image.shape[:2]
    if shape is None or shape == own:
        return view
    scale = min(shape[0] / own[0], shape[1] / own[1])
    spare_rows, spare_columns = shape[0] - own[0] * scale, shape[1] - own[1] * scale
    if max(spare_rows, spare_columns) <= 2:  # only rounding
        matrix, shown = resizing(own, shape), view.shown
    else:
        matrix = shifted(zoom(scale, scale), -spare_columns / 2, -spare_rows / 2)
        mask = np.full((_MASK_SIDE, _MASK_SIDE), 255, np.uint8) if view.shown is None else view.shown
        to_small = chain(chain(resizing(mask.shape, own), matrix), resizing(shape, (_MASK_SIDE, _MASK_SIDE)))
        shown = cv2.warpAffine(mask, to_small, (_MASK_SIDE, _MASK_SIDE))
    poses = {track: moved(pose, matrix) for track, pose in view.poses.items()}
    return View(warp(view.image, matrix, shape), poses, shown, view.source, chain(view.matrix, matrix))

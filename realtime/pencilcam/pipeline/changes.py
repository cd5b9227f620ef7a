"""Whether a drawing has gone out of date, by how its picture has changed since it was made."""

from collections.abc import Iterable

import cv2
import numpy as np

from pencilcam.core.frame import Drawing
from pencilcam.core.geometry import Window, chain, resizing
from pencilcam.core.motion import has_changed
from pencilcam.pipeline.heads import Head, face_share
from pencilcam.pipeline.scene import Scene
from pencilcam_engines.canvas import Pixels

# Whatever the picture does, so that slow changes of light are followed.
OLDEST_FRAMES = 9
# In pixels of the half-size pictures that are compared. It is about the size of a fingertip.
SMALLEST_CHANGE_PX = 60


def changed_off_face(before: Head, photo: Pixels, face: Window) -> bool:
    """`photo` is this frame at the pose of `before`."""
    greys = (cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) for picture in (photo, before.whole_photo))
    return before.age >= OLDEST_FRAMES or _changed(*greys, where=face_share(before.drawing.shape, face) < 0.5)


def changed_off_heads(
    before: Scene, grey: Pixels, shown: Pixels | None, heads: Iterable[Drawing], view_shape: tuple[int, ...]
) -> bool:
    """Only what is `shown` counts, and not what the drawings of `heads` cover."""
    shape = (grey.shape[0] // 2, grey.shape[1] // 2)
    where = np.ones(shape, bool) if shown is None else cv2.resize(shown, shape[::-1]) > 0
    for head in heads:
        assert head.share is not None
        matrix = chain(
            chain(resizing(head.share.shape, head.planes.shape), head.matrix), resizing(view_shape, shape)
        )
        where &= cv2.warpAffine(head.share, matrix, shape[::-1]) < 250
    return before.age >= OLDEST_FRAMES or _changed(grey, before.drawn_from, where=where)


def _changed(*greys: Pixels, where: np.ndarray) -> bool:
    now, then = (cv2.resize(grey, where.shape[::-1]).astype(np.float32) for grey in greys)
    return int(np.count_nonzero(has_changed(now, then) & where)) > SMALLEST_CHANGE_PX

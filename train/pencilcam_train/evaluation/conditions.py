"""The hard cases of the BFCN paper's figure 10: dark frontal light, side light and turned heads."""

import cmath
from pathlib import Path

import numpy as np

from pencilcam.core.geometry import EARS, LEFT_EYE, RIGHT_EYE, Pose, warp
from pencilcam.vision.faces import Face, FaceFinder
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.crop import CROP_SHAPE
from pencilcam_train.data.folders import faces_in

# The gain on each column. Both are simulated: CUHK's own lighting set is not among the data.
LIGHTS = {
    "dark": np.full(CROP_SHAPE[1], 0.5),
    "side": np.interp(np.arange(CROP_SHAPE[1]), (60, 140), (0.35, 0.9)),
}
WILD_PHOTOS = "pairs/fs2k_ink/test/photo"


def lit(crop: Pixels, light: str) -> Pixels:
    return np.rint(crop * LIGHTS[light][:, None]).astype(np.uint8)


def turned_heads(data: Path) -> list[Pixels]:
    """Crops of the two heads that are turned furthest each way, if the data has that folder."""
    if not (data / WILD_PHOTOS).is_dir():
        return []
    finder = FaceFinder()
    found = [(photo, face) for _, photo, face in faces_in(data / WILD_PHOTOS, finder)]
    found.sort(key=lambda one: _turn(one[1]))
    del found[2:-2]
    return [warp(photo, _by_the_eyes(face).to_canvas((100, 125), 50), CROP_SHAPE) for photo, face in found]


def _by_the_eyes(face: Face) -> Pose:
    """As the paper aligns. The live pose keeps a turned head whole instead."""
    left, right = (complex(*face.mesh[eye, :2].mean(axis=0)) for eye in (LEFT_EYE, RIGHT_EYE))
    middle = (left + right) / 2
    return Pose(middle.real, middle.imag, *cmath.polar(right - left))


def _turn(face: Face) -> float:
    across = face.mesh[EARS[1]] - face.mesh[EARS[0]]
    return float(across[2] / np.linalg.norm(across))

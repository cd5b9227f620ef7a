"""The renderer's lines. The photo says where a line is; the caller says how readily to draw it."""

import cv2
import numpy as np

from pencilcam_train.rendered.filters import Floats, blur, smoothed_along, smoothstep


def contours(
    light: Floats, flow: tuple[Floats, Floats], width: float, faintest: Floats | float, shortest: float
) -> Floats:
    """Ink along the dark side of edges and in creases, thinning and fading as they do.

    `light` is logarithmic. `width` and `shortest` are in pixels, and `faintest` is the weakest difference of
    Gaussians that is drawn.
    """
    depth = smoothed_along(
        blur(light, width * 1.6) - blur(light, width), flow, width * np.array([4, 2.6, 1.4])
    )
    reach = 2 * round(width * 1.5) + 1
    deepest = blur(cv2.dilate(depth, np.ones((reach, reach), np.uint8)), width)
    pressure = np.tanh((deepest / faintest - 0.8).clip(0) * 0.3)
    # Measured against the deepest nearby, a faint line is as thin and clean as a strong one.
    ink = smoothstep(depth / np.maximum(deepest, 1e-4) + 0.2 * pressure, 0.45, 1.05) * pressure**0.7

    _, pieces, sizes, _ = cv2.connectedComponentsWithStats((ink > 0.1).astype(np.uint8))
    kept = smoothstep(
        np.hypot(sizes[:, cv2.CC_STAT_WIDTH], sizes[:, cv2.CC_STAT_HEIGHT]), shortest / 2, shortest
    )
    kept[0] = 0
    return ink * cv2.dilate(kept[pieces], np.ones((3, 3), np.uint8))


def outline(mask: Floats, calm: float, width: Floats | float) -> Floats:
    """A line `width` pixels wide round `mask`, which ignores wiggles smaller than `calm`."""
    soft = blur(mask, calm)
    slope = np.hypot(*(cv2.Scharr(soft, -1, *order, scale=1 / 32) for order in ((1, 0), (0, 1))))
    distance = abs(soft - 0.5) / (slope + 1e-4)
    return smoothstep(width / 2 - distance, -0.7, 0.7) * smoothstep(slope * calm, 0.1, 0.22)

"""The renderer's eyes: a clean white, a round iris fitted to the photo, and one catchlight."""

import cv2
import numpy as np

from pencilcam_train.rendered.filters import Floats, blur, mix, polygon, smoothstep

IRIS_RADIUS = 0.094  # in eye distances


def draw_eye(
    light: Floats, lids: np.ndarray, eye_distance: float, shade: float, tone: Floats, lines: Floats
) -> None:
    """Redraw the eye within `lids`, in place. One that is shut, turned away or hidden is left as it is.

    `shade` is ink on its white, which would glow in a dark face without it.
    """
    radius = IRIS_RADIUS * eye_distance
    left, top = np.maximum(lids.min(axis=0) - 2 * radius, 0).astype(int)
    right, bottom = (lids.max(axis=0) + 2 * radius).astype(int)
    window = np.s_[top:bottom, left:right]
    light = light[window]
    opening = polygon(light.shape, lids - (left, top), soft=radius * 0.07)
    if (opening > 0.5).sum() < radius**2:
        return
    darkest, white = np.percentile(light[opening > 0.5], (6, 90))
    darkness = smoothstep(
        blur(light, 0.6), white + 0.05 * (white - darkest), darkest - 0.15 * (white - darkest)
    )

    x, y = _find_iris(darkness, opening, radius)
    rows, columns = np.indices(light.shape, np.float32)
    out = np.hypot(columns - x, rows - y) / radius
    ring = (out > 0.45) & (out < 0.9) & (opening > 0.5)
    colour = 0.42 + 0.48 * float(np.median(darkness[ring])) if ring.any() else 0.7
    # The lid shades the top of the iris, and the light leaves it at the bottom.
    iris = colour + 0.2 * (y - rows) / radius + 0.3 * smoothstep(out, 0.68, 0.98)
    iris = np.maximum(iris, smoothstep(out, 0.58, 0.42)).clip(0, 0.97)
    drawn = mix(darkness**2 * 0.55 + 0.02 + shade, iris, smoothstep(out, 1.07, 0.93))
    drawn = mix(darkness * 0.92, drawn, 0.9)
    catchlight = smoothstep(np.hypot(columns - x + 0.3 * radius, rows - y + 0.2 * radius) / radius, 0.25, 0.1)

    visible = smoothstep(white - darkest, 0.12, 0.3) * smoothstep(white, -1.3, -0.9)
    tone[window] = mix(tone[window], drawn, opening * visible)
    lines[window] *= 1 - smoothstep(blur(opening, radius * 0.15), 0.7, 0.95) * visible
    lit = 1 - catchlight * opening * visible * 0.95
    tone[window] *= lit
    lines[window] *= lit


def _find_iris(darkness: Floats, opening: Floats, radius: float) -> tuple[int, int]:
    """The centre of the disc that is darkest against the rest of the opening."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(radius) + 1,) * 2).astype(np.float32)
    dark, area = (
        cv2.filter2D(p, -1, disc, borderType=cv2.BORDER_CONSTANT) for p in (darkness * opening, opening)
    )
    rest = ((darkness * opening).sum() - dark) / (opening.sum() - area + radius)
    contrast = dark / (area + radius) - rest
    # The lids hide part of any iris, and more often its top than its bottom.
    middle = np.average(np.arange(len(opening)), weights=opening.sum(axis=1)) - 0.15 * radius
    unlikely = ((np.arange(len(opening))[:, None] - middle) / radius) ** 2 * 0.6
    # A pale iris hardly shows, and is then most likely in the middle.
    columns = np.arange(opening.shape[1])
    unlikely = unlikely + ((columns - np.average(columns, weights=opening.sum(axis=0))) / radius) ** 2 * 0.15
    y, x = np.unravel_index(np.argmax(contrast - unlikely - (opening < 0.3)), opening.shape)
    return int(x), int(y)

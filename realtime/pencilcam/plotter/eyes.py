"""Irises. They are a few pens wide, so they are fitted to the tone and drawn as circles, not traced."""

from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import Points, Pose, transform
from pencilcam.plotter.filters import Mask, Plane, blur, disc, runs, sample
from pencilcam.plotter.planes import EYE_DISTANCE_PX, ScaledPlanes
from pencilcam.plotter.solids import fill
from pencilcam_engines.canvas import Pixels

# Each pair of eyes is cut out upright, on a strip where they are EYE_DISTANCE_PX apart. These are its pixels.
_STRIP, _CENTRE = (96, 320), (160, 48)
_RADIUS, _USUAL_CATCHLIGHT = 12, (-4, -2)
_ROWS, _COLUMNS = np.indices(_STRIP, np.float32)
# How much darker than its surroundings an iris is. A shut or hidden eye has none.
_LEAST_CONTRAST = 0.12
_PALE_TONE = 0.53


@dataclass(frozen=True)
class Eyes:
    strokes: list[Points]
    catchlights: Mask  # where a pen's centre may not go, if they are to stay white
    surroundings: Mask  # which is left unshaded


def draw_eyes(planes: ScaledPlanes) -> Eyes:
    strokes: list[Points] = []
    catchlights, surroundings = np.zeros((2, *planes.tone.shape), np.uint8)
    for pose in planes.poses:
        scale = pose.size / EYE_DISTANCE_PX
        to_strip, pen = pose.to_canvas(_CENTRE, EYE_DISTANCE_PX), planes.pen / scale
        back = cv2.invertAffineTransform(to_strip)
        tone = cv2.warpAffine(planes.tone, to_strip, _STRIP[::-1])
        # Small lights are closed over, or a catchlight would count against its own iris.
        unlit = cv2.morphologyEx(tone, cv2.MORPH_CLOSE, disc(4))
        if not (centres := _find_irises(unlit)):
            continue
        # One for the pair, or one iris might come out pale and the other dark.
        colour = float(np.median([unlit[y - 2 : y + 6, x - 8 : x + 9] for x, y in centres]))
        for centre in centres:
            found, light, light_radius = _draw_iris(tone, unlit, centre, colour, pen)
            strokes += [transform(points, back).astype(np.float32) for points in found]
            _oval(catchlights, transform(light, back), [(light_radius + pen / 2) * scale] * 2, pose)
            _oval(surroundings, transform(np.array(centre), back), [34 * scale, 17 * scale], pose)
    return Eyes(strokes, catchlights > 0, surroundings > 0)


def _find_irises(tone: Plane) -> list[tuple[int, int]]:
    """The pair of discs, about an eye distance apart, that are darkest against what is beside and below."""
    inside, beside = cv2.blur(tone, (15, 9)), cv2.blur(tone, (7, 7))
    left, right = (np.roll(beside, shift, axis=1) for shift in (_RADIUS + 5, -_RADIUS - 5))
    below = np.roll(inside, -_RADIUS - 8, axis=0)
    contrast = inside - 0.22 * (left + right) - 0.5 * below - 0.35 * abs(left - right)
    likely = contrast - ((_ROWS - _CENTRE[1]) / 40) ** 2
    likely[:_RADIUS] = likely[-_RADIUS:] = -np.inf
    best, rows = likely.max(axis=0), likely.argmax(axis=0)
    columns = np.arange(2 * _RADIUS, _STRIP[1] - 2 * _RADIUS)
    apart = (columns - columns[:, None]) / EYE_DISTANCE_PX
    aside = ((columns + columns[:, None]) / 2 - _CENTRE[0]) / EYE_DISTANCE_PX
    # A turned head's eyes are closer together, and to one side.
    pairs = best[columns] + best[columns, None] - 0.3 * aside**2 - 1.5 * (apart - 1 + 0.6 * abs(aside)) ** 2
    pair = columns[list(np.unravel_index(np.where(apart > 0.4, pairs, -np.inf).argmax(), pairs.shape))]
    return [(x, int(rows[x])) for x in pair.tolist() if best[x] > _LEAST_CONTRAST]


def _draw_iris(
    tone: Plane, unlit: Plane, centre: tuple[int, int], colour: float, pen: float
) -> tuple[list[Points], Points, float]:
    """Its strokes, and the centre and radius of the catchlight that they leave."""
    radii = _distances(*centre) / _RADIUS
    area = (radii < 1) & (blur(unlit, 1) > 0.68 * colour)  # the lids hide the rest
    if pen > _RADIUS / 2:  # a far face, whose iris is one dot of the pen
        return [np.array([(-0.5, 0), (0.5, 0)]) + centre], np.array(centre), -pen / 2
    light_radius = max(0.22 * _RADIUS, 0.6 * pen)
    # At the drawing's own light if it has one, and far enough in to have ink all round it.
    depth = cv2.distanceTransform(area.astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    away = _distances(*np.add(centre, _USUAL_CATCHLIGHT)) / _RADIUS
    merit = blur(unlit - tone, 1) - 0.3 * away + 0.3 * np.minimum(depth, light_radius + pen)
    light = np.array(
        np.unravel_index(np.where(radii < 0.6, merit, -np.inf).argmax(), _STRIP)[::-1], np.float32
    )
    area &= _distances(*light) > light_radius
    if colour > _PALE_TONE or pen > _RADIUS / 4:
        return list(fill(area, pen)), light, light_radius
    turn = np.linspace(-0.5, 1.5, 60) * np.pi
    circle = np.column_stack([np.cos(turn), np.sin(turn)]) * (_RADIUS - pen / 2) + centre
    showing = (sample(unlit, circle) > 0.5 * colour) & (
        np.hypot(*(circle - light).T) > light_radius + pen / 2
    )
    rim = [circle[start:stop] for start, stop in runs(showing) if stop - start > 5]
    return [*fill(area & (radii < 0.58), pen), *rim], light, light_radius


def _distances(x: float, y: float) -> Plane:
    return np.hypot(_COLUMNS - x, _ROWS - y)


def _oval(mask: Pixels, centre: Points, radii: list[float], pose: Pose) -> None:
    box = (centre.tolist(), [2 * radius for radius in radii], float(np.degrees(pose.roll)))
    cv2.ellipse(mask, box, 1, cv2.FILLED)

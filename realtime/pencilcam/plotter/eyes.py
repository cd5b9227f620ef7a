"""Irises. They are a few pens wide, so they are fitted to the tone and drawn as circles, not traced."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from pencilcam.core.geometry import Matrix, Points, Pose, transform
from pencilcam.plotter.filters import Mask, Plane, blur, disc, runs, sample
from pencilcam.plotter.planes import EYE_DISTANCE_PX, ScaledPlanes
from pencilcam.plotter.solids import fill
from pencilcam_engines.canvas import Pixels

# Each eye is cut out upright, on a patch where eyes would be EYE_DISTANCE_PX apart. These are its pixels.
_PATCH, _MIDDLE = (64, 96), (48, 32)
_RADIUS, _USUAL_CATCHLIGHT = 12, (-4, -1)
_ROWS, _COLUMNS = np.indices(_PATCH, np.float32)
# An eye that is shut, turned away, behind dark glasses or covered gets no iris. An area, and two tones.
_SMALLEST_OPENING, _DARK_GLASSES, _FAINTEST_IRIS = 150, 0.35, 0.18
_PALE_TONE = 0.45


@dataclass(frozen=True)
class Eyes:
    strokes: list[Points]
    catchlights: Mask  # where a pen's centre may not go, if they are to stay white
    surroundings: Mask  # which is left unshaded


@dataclass(frozen=True)
class _Iris:
    to_planes: Matrix
    tone: Plane
    opening: Mask  # between the lids
    centre: Points
    colour: float


def draw_eyes(planes: ScaledPlanes) -> Eyes:
    strokes: list[Points] = []
    catchlights, surroundings = np.zeros((2, *planes.tone.shape), np.uint8)
    for face in planes.faces:
        scale = face.pose.size / EYE_DISTANCE_PX
        irises = [iris for lids in face.eyes if (iris := _find_iris(planes.tone, lids, face.pose))]
        # One colour for the pair, or one might come out pale and the other dark.
        pale = all(iris.colour < _PALE_TONE for iris in irises)
        for iris in irises:
            found, light, light_radius = _draw_iris(iris, pale, planes.pen / scale)
            strokes += [transform(points, iris.to_planes).astype(np.float32) for points in found]
            clear = light_radius * scale + planes.pen / 2
            _oval(catchlights, transform(light, iris.to_planes), (clear, clear), face.pose)
            _oval(
                surroundings,
                transform(np.array(_MIDDLE), iris.to_planes),
                (36 * scale, 17 * scale),
                face.pose,
            )
    return Eyes(strokes, catchlights > 0, surroundings > 0)


def _find_iris(tone: Plane, lids: Points, pose: Pose) -> _Iris | None:
    """The disc that is darkest against the rest of the eye."""
    x, y = lids.mean(axis=0).tolist()
    to_patch = replace(pose, x=x, y=y).to_canvas(_MIDDLE, EYE_DISTANCE_PX)
    tone = cv2.warpAffine(tone, to_patch, _PATCH[::-1])
    outline = transform(lids, to_patch).round().astype(np.int32)
    opening = cv2.fillPoly(np.zeros(_PATCH, np.uint8), [outline], 1) > 0
    # Behind dark glasses, the whites are dark and so is the skin below. An inked eye is only the former.
    with_skin = opening | np.roll(opening, _RADIUS + 4, axis=0)
    if opening.sum() < _SMALLEST_OPENING or np.quantile(tone[with_skin], 0.1) > _DARK_GLASSES:
        return None
    # Summed over the rows, as only the iris's place along the eye is in doubt.
    dark, area = (tone * opening).sum(axis=0), opening.sum(axis=0)
    dark_in, area_in = (np.convolve(sums, np.ones(2 * _RADIUS - 3), "same") for sums in (dark, area))
    contrast = dark_in / (area_in + 10) - (dark.sum() - dark_in) / (area.sum() - area_in + 10)
    # An eye's corners are dark too.
    column = int((contrast - ((_COLUMNS[0] - _MIDDLE[0]) / 45) ** 2).argmax())
    if not area[column]:
        return None
    centre = np.array([column, _ROWS[opening[:, column], 0].mean() - 1], np.float32)
    colour = float(np.quantile(tone[opening & (_distances(centre) < _RADIUS)], 0.65))
    if colour < _FAINTEST_IRIS:
        return None
    return _Iris(cv2.invertAffineTransform(to_patch), tone, opening, centre, colour)


def _draw_iris(iris: _Iris, pale: bool, pen: float) -> tuple[list[Points], Points, float]:
    """Its strokes, and the centre and radius of the catchlight that they leave."""
    if pen > _RADIUS / 2:  # a far face, whose iris is one dot of the pen
        return [np.array([(-0.5, 0), (0.5, 0)]) + iris.centre], iris.centre, -pen / 2
    radii, light_radius = _distances(iris.centre) / _RADIUS, max(0.2 * _RADIUS, 0.6 * pen)
    unlit = cv2.morphologyEx(iris.tone, cv2.MORPH_CLOSE, disc(4))
    # The mesh's lids are a pixel or two out, so the tone has the last word on what they hide.
    showing = (cv2.dilate(iris.opening.astype(np.uint8), disc(2)) > 0) & (blur(unlit, 1) > 0.55 * iris.colour)
    area = showing & (radii < 0.95)
    # At the drawing's own light if it has one, and far enough in to have ink all round it.
    depth = cv2.distanceTransform(area.astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    away = _distances(iris.centre + _USUAL_CATCHLIGHT) / _RADIUS
    merit = blur(unlit - iris.tone, 1) - 0.3 * away + 0.3 * np.minimum(depth, light_radius + pen)
    best = np.where(radii < 0.6, merit, -np.inf).argmax()
    light = np.array([_COLUMNS.flat[best], _ROWS.flat[best]])
    area &= _distances(light) > light_radius
    if not pale or pen > _RADIUS / 4:
        return list(fill(area, pen)), light, light_radius
    # A pale iris is a ring round its pupil.
    turn = np.linspace(-0.5, 1.5, 60) * np.pi
    circle = np.column_stack([np.cos(turn), np.sin(turn)]) * (_RADIUS - pen / 2) + iris.centre
    circle = circle.clip(0, np.subtract(_PATCH[::-1], 1))
    drawn = sample(showing, circle) & (np.hypot(*(circle - light).T) > light_radius + pen / 2)
    rim = [circle[start:stop] for start, stop in runs(drawn) if stop - start > 5]
    return [*fill(area & (radii < 0.6), pen), *rim], light, light_radius


def _distances(point: Points) -> Plane:
    return np.hypot(_COLUMNS - point[0], _ROWS - point[1])


def _oval(mask: Pixels, centre: Points, radii: tuple[float, float], pose: Pose) -> None:
    box = (centre.tolist(), [max(2 * radius, 0) for radius in radii], float(np.degrees(pose.roll)))
    cv2.ellipse(mask, box, 1, cv2.FILLED)

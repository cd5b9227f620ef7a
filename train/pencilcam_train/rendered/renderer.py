"""The slow renderer that the networks learn from. It draws a clean photo as planes, not as a picture.

Planes are H x W x 4 bytes: lines, tone, and the strokes' direction as the cosine and sine of twice their
angle, about 128. That vector is long where strokes should show, as in hair, and short on skin.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from pencilcam.core.geometry import BROWS, EYES, LIPS, MOUTH
from pencilcam_engines.canvas import Pixels
from pencilcam_train.rendered import portraits
from pencilcam_train.rendered.eyes import draw_eye
from pencilcam_train.rendered.filters import (
    Floats,
    blur,
    mean_within,
    mix,
    orientation,
    overlaid,
    smoothed_along,
    smoothstep,
    stroke,
    tangents,
)
from pencilcam_train.rendered.lines import contours, outline
from pencilcam_train.rendered.portraits import CHIN, JAW, NOSE_BASE, Portrait

# Added to grey before its logarithm, or the noise in blacks would be drawn as detail.
BLACK_LEVEL = 0.07


@dataclass(frozen=True)
class Part:
    lines: Floats
    tone: Floats
    direction: Floats  # H x W x 2

    def stacked(self) -> Floats:
        return cv2.merge([plane.astype(np.float32) for plane in (self.lines, self.tone, self.direction)])


class Photo:
    """What every part starts from. `unit` is the size of a pixel of a head whose eyes are 128 apart."""

    def __init__(self, bgr: Pixels, unit: float) -> None:
        self.unit = unit
        self.grey = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY).astype(np.float32) / 255
        self.light = cv2.bilateralFilter(np.log(self.grey + BLACK_LEVEL), 5, 0.06, 2)
        self.edges = orientation(blur(self.light, 0.9 * unit), 2.5 * unit)
        self.flow = tangents(self.edges)


def complexion(portrait: Portrait, person: Floats) -> float:
    """The grey that the skin would have in good light, 0..1, going by the lightest thing on the person."""
    lightest = np.percentile(portrait.photo[::2, ::2][person[::2, ::2] > 0.9].max(axis=1), 99.7) / 255
    return _cheek_grey(portrait) * float(np.clip(0.88 / lightest, 1, 2))


def _cheek_grey(portrait: Portrait) -> float:
    return float(np.median(cv2.cvtColor(portrait.photo, cv2.COLOR_BGR2GRAY)[portrait.cheeks > 0.5])) / 255


def person_matte(classes: Pixels, unit: float) -> Floats:
    """One piece, 0..1, without the small holes and islands that are the labels' mistakes."""
    matte = smoothstep(blur(255 - classes[..., portraits.BACKGROUND], 1.6 * unit), 150, 240)
    for fill, largest in ((0, (200 * unit) ** 2), (1, (70 * unit) ** 2)):
        _, pieces, sizes, _ = cv2.connectedComponentsWithStats((abs(matte - fill) > 0.02).astype(np.uint8))
        matte[(pieces > 0) & (sizes[:, cv2.CC_STAT_AREA] < largest)[pieces]] = fill
    return matte


def render_person(portrait: Portrait, classes: Pixels) -> Pixels:
    """Planes that are bare off the person. `classes` is from `labels.label`."""
    photo = Photo(portrait.photo, portrait.eye_distance / 128)
    unit, shares = photo.unit, classes.astype(np.float32) / 255
    person = person_matte(classes, unit)
    skin, hair, clothes = (blur(shares[..., 1:], 1.5 * unit) + np.array([0, 0, 0.01], np.float32)).transpose(
        2, 0, 1
    )
    level, true_level = _cheek_grey(portrait), complexion(portrait, person)
    base = 0.31 * float(smoothstep(true_level, 0.7, 0.2))  # the even tone that carries complexion
    # An artist draws the sitter, not the exposure; but dark skin must not be taken for dim light.
    exposure = true_level / level * float(np.clip(0.62 / true_level, 0.85, 1.25))

    parts = (
        _skin(photo, portrait, skin, level, base),
        _hair(photo, hair, exposure, base),
        _things(photo, exposure, 0.35),
    )
    weights = (skin, hair, clothes)
    planes = sum(
        part.stacked() * (w / sum(weights))[..., None] for part, w in zip(parts, weights, strict=True)
    )
    planes *= person[..., None]

    # Hair has no edge but its own strands, and a contour swells where the form turns from the light.
    shade = smoothstep(mean_within(planes[..., 1], person, 7 * unit), 0.02, 0.35)
    firmness = (0.55 + 0.22 * shade) * (
        1 - (0.3 + 0.4 * shade) * smoothstep(mean_within(hair, person, 5 * unit), 0.3, 0.7)
    )
    edge = outline(person, 1.8 * unit, (1.5 + 1.1 * shade) * unit**0.6)
    # The photo's own edge would be a second line beside it.
    planes[..., 0] *= 1 - smoothstep(blur(person, 3.5 * unit), 0.99, 0.9) * smoothstep(firmness, 0.2, 0.45)
    planes[..., 0] = np.maximum(planes[..., 0], edge * firmness)
    return _to_bytes(planes)


def render_room(bgr: Pixels) -> Pixels:
    return _to_bytes(_things(Photo(bgr, 0.8), 1.0, 0.55).stacked())


def _things(photo: Photo, exposure: float, darkest: float) -> Part:
    """Clothes and rooms: firm lines, and loose shading that is never darker than about `darkest`."""
    unit, light = photo.unit, photo.light
    calm = cv2.ximgproc.guidedFilter(light, light, round(4 * unit), 0.012)
    lines = np.maximum(
        contours(light, photo.flow, 0.95 * unit**0.6, 0.0075, 20 * unit) * 0.68,
        contours(light, photo.flow, 1.7 * unit, 0.011, 40 * unit) * 0.42,
    )
    dark = smoothstep((np.exp(calm) - BLACK_LEVEL) * exposure, 0.85, -0.15)
    folds = np.tanh((blur(calm, 14 * unit) - calm) * 3)
    tone = darkest * dark + folds * (0.1 + 0.1 * dark)
    return Part(lines, tone.clip(0, 1), _direction(blur(photo.edges, 12 * unit), 2e-4) * 0.3)


def _hair(photo: Photo, hair: Floats, exposure: float, base: float) -> Part:
    """Locks of light and shade along the flow, at about the hair's own darkness."""
    unit, light = photo.unit, photo.light
    # Each place votes alike, or the bright edge of the hair would outvote its strands.
    votes = photo.edges / (photo.edges[..., 2:] + 2e-5) * (hair[..., None] + 0.02)
    tensor = blur(votes, 5 * unit) + blur(votes, 16 * unit) * 0.8
    strands = smoothed_along(light, tangents(tensor), unit * np.array([5, 3, 1.5]))
    # Curls and crops have no one flow, and keep their own small marks.
    straight = smoothstep(cv2.magnitude(tensor[..., 0], tensor[..., 1]) / (tensor[..., 2] + 0.05), 0.15, 0.5)
    strands = mix(blur(light, 1.1 * unit), strands, straight * 0.7 + 0.3)

    around = mean_within(light, hair + 0.01, 22 * unit)
    dark = smoothstep(
        (np.exp(mix(around, blur(strands, 2 * unit), 0.55)) - BLACK_LEVEL) * exposure, 0.95, -0.2
    )
    locks = around - strands
    locks = np.tanh(locks / (np.sqrt(mean_within(locks**2, hair + 0.01, 20 * unit)) + 0.07) * 0.8)
    tone = (np.maximum(0.05 + 0.8 * dark**1.2, base * 0.6) + locks * (0.11 + 0.13 * dark)).clip(0, 0.93)
    lines = contours(strands, tangents(tensor), 0.9 * unit**0.6, 0.002 + 0.0025 * dark, 16 * unit) * (
        0.34 + 0.08 * dark
    )
    # A bald crown that was taken for hair has nothing rough or dark in it, and gets no strands.
    hairy = np.maximum(
        smoothstep(mean_within(abs(light - blur(light, 2 * unit)), hair**2, 8 * unit), 0.004, 0.018), dark
    )
    return Part(lines, tone, _direction(tensor, 0.25) * hairy[..., None])


def _skin(photo: Photo, portrait: Portrait, skin: Floats, level: float, base: float) -> Part:
    unit, region, mesh = photo.unit, portrait.region, portrait.mesh[:, :2]
    eyes = np.maximum(*(region(eye, 0.045, 0.025) for eye in EYES))
    brows = np.maximum(*(region(brow, 0.035, 0.03) for brow in BROWS))
    nostrils, lips, mouth = region(NOSE_BASE, 0.04, 0.03), region(LIPS, 0, 0.015), region(MOUTH, 0, 0.008)
    parting = region(MOUTH, 0.035, 0.015)
    features = np.maximum.reduce([eyes, brows * 0.8, nostrils * 0.7, parting])

    # Most of an uneven light is taken out, and flat and harsh lights are brought nearer each other.
    bare = skin * (1 - features) * smoothstep(photo.light - math.log(level + BLACK_LEVEL), -0.85, -0.4) + 1e-3
    light = photo.light - mix(math.log(level + BLACK_LEVEL), mean_within(photo.light, bare, 42 * unit), 0.7)
    spread = float(np.sqrt(np.average(light.clip(-0.6, 0.6) ** 2, weights=bare * portrait.face)))
    light = (light * np.clip((0.16 / spread) ** 0.6, 0.6, 1.55)).astype(np.float32)

    # Specks and pores go, and wrinkles soften; the features stay sharp.
    calm = cv2.medianBlur(light, 5)
    calm = cv2.ximgproc.guidedFilter(calm, calm, round(4 * unit), 0.006)
    calm = smoothed_along(calm, photo.flow, unit * np.array([3, 1.5]))
    shade = 0.05 - mix(calm, smoothed_along(light, photo.flow, [unit]), np.maximum(features, lips * 0.5))
    modelling = 0.56 * np.tanh(np.log1p(np.exp(shade.clip(-2, 3) * 22)) / 22 * 1.3)
    tone = overlaid(base * (0.4 + 0.6 * smoothstep(shade, -0.4, 0.12)), modelling)
    # Lashes, brows, frames and beards are darker than any shadow.
    tone = overlaid(tone, smoothstep(shade, 0.35, 1.25) * (0.62 + 0.3 * features))
    tone = overlaid(tone, brows * smoothstep(shade, 0.08, 0.6) * 0.45)
    redness = blur(np.log((portrait.photo[..., 2] + 10.0) / (portrait.photo[..., 1] + 10.0)), 1.2 * unit)
    redness -= np.average(redness, weights=portrait.cheeks)
    upper_lip = region(LIPS[:11] + MOUTH[10::-1], 0, 0.012)
    tone = overlaid(tone, upper_lip * 0.15, lips * (0.07 + 0.13 * smoothstep(redness, 0.02, 0.3)))

    jaw = blur(stroke(light.shape, mesh[JAW], [8 * unit, 20 * unit, 20 * unit, 8 * unit]), 4 * unit)
    neck = smoothstep(np.indices(light.shape)[0] - mesh[CHIN, 1], -30 * unit, 0) * 0.6
    plain = np.maximum(blur(portrait.face, 8 * unit), neck) * (
        1 - np.maximum.reduce([features, nostrils, jaw])
    )
    faintest = (0.0045 + 0.009 * plain + 0.006 * brows + 0.003 * lips * (1 - parting)).astype(np.float32)
    # Shine on skin has no outline.
    matt = np.minimum(light, 0.12 + 0.5 * features)
    fine = contours(matt, photo.flow, 0.9 * unit**0.6, faintest, 13 * unit)
    broad = contours(matt, tangents(blur(photo.edges, 4 * unit)), 1.8 * unit, 0.011 - 0.0085 * jaw, 36 * unit)
    lines = np.maximum(
        fine * (0.66 + 0.3 * features - 0.3 * brows), broad * (0.2 + 0.45 * np.maximum(jaw, nostrils))
    )

    # The lower lip is only underlined, in the middle, where its shadow falls.
    under_lip = blur(
        stroke(light.shape, mesh[LIPS[12:19]] + (0, unit), unit * np.array([0, 3.5, 4.5, 3.5, 0])), 1.4 * unit
    )
    tone = overlaid(tone, under_lip * 0.24)

    # Teeth are one light band: the gaps between them are closed, and only hinted at.
    closed = cv2.morphologyEx(blur(light, 0.7 * unit), cv2.MORPH_CLOSE, np.ones((1, round(4 * unit) * 2 + 1)))
    paler = smoothstep(redness, 0.16, 0.02)
    parted = smoothstep(np.linalg.norm(mesh[MOUTH[5]] - mesh[MOUTH[15]]) / unit, 3, 7)
    teeth = mouth * smoothstep(closed, -0.7, -0.3) * paler * parted
    divisions = 0.2 * np.tanh((closed - light).clip(0) * 7)
    tone, lines = mix(tone, tone * 0.3 + divisions + 0.02, teeth), lines * (1 - 0.75 * teeth)

    for eye in EYES:
        # The upper lid is pressed harder, wherever the photo has it dark.
        lid = blur(stroke(light.shape, mesh[eye[:9]] - (0, unit), unit * np.array([5, 7, 6, 2])), unit)
        lines = overlaid(
            lines, lid * smoothstep(blur(light, 4 * unit) - blur(light, 0.8 * unit), 0, 0.3) * 0.8
        )
        lashes = stroke(light.shape, mesh[eye[:9]] - (0, 1.3 * unit), unit * np.array([2, 4, 4, 3, 0.8]))
        lines = np.maximum(lines, lashes * smoothstep(blur(light, 1.5 * unit), 0.05, -0.4) * 0.85)
        draw_eye(light, mesh[eye], portrait.eye_distance, base * 0.35, tone, lines)

    # Shadows are hatched along the form, and brows and beards along their hairs.
    hairy = np.maximum(brows * 0.6, smoothstep(blur(shade, 4 * unit), 0.45, 1.0) * (1 - features) * 0.55)
    form = _direction(orientation(blur(calm, 4 * unit), 10 * unit), 2e-5)
    return Part(lines, tone, form * np.maximum(hairy, 0.2)[..., None])


def _direction(tensor: Floats, faintest: float) -> Floats:
    """Of length 1 where edges agree and are much stronger than `faintest`, and 0 where there are none."""
    return tensor[..., :2] / (cv2.magnitude(tensor[..., 0], tensor[..., 1]) + faintest)[..., None]


def _to_bytes(planes: Floats) -> Pixels:
    return cv2.add(cv2.multiply(planes, (255, 255, 127, 127)), (0, 0, 128, 128), dtype=cv2.CV_8U)

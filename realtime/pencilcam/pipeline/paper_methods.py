"""The two papers' methods on their own 200 x 250 crop, where no scene is drawn and nothing is resampled."""

from dataclasses import replace

import cv2
import numpy as np

from pencilcam.core.geometry import Pose, chain, resizing, warp
from pencilcam.pipeline.finish import on_paper, on_white
from pencilcam.pipeline.layers import multiply, ramp, widen
from pencilcam.pipeline.portrait import PortraitCamera
from pencilcam.pipeline.workshop import Models, RenderConfig
from pencilcam.vision.tracker import Tracker, unconfirmed
from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import LARGE_HEAD, Pixels, skin_level
from pencilcam_engines.crop import CROP_SHAPE, ON_FIELD, STUDIO_BACKDROP, STUDIO_SKIN, padded
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.residual import load_dictionary
from pencilcam_engines.styles import RESIDUAL

# Where the face mesh puts a face whose pupils are at (75, 125) and (125, 125), to the nearest place at which
# the crop's pixels are the small head canvas's.
ALIGNED_POSE = Pose(99.9, 126.7, 51.2)
_OPS = ImageOps()


def draw_crop(workshop: Models, crop: Pixels, look: RenderConfig) -> Pixels:
    """With the default options, exactly what the method gives."""
    if look.style.networks == RESIDUAL:
        ink = 255 - load_dictionary(look.style.folder).draw(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY))
    else:
        as_published = replace(look.style, index=1)
        ink = look.backend.draw_head(as_published, padded(crop, LARGE_HEAD), 0).fused[ON_FIELD]
    everything = np.full(CROP_SHAPE, 255, np.uint8)
    person = everything if look.options.background in ("paper", "sketch") else _person(workshop, crop)
    return _finished(np.ascontiguousarray(ink), crop, person, everything, look)


def draw_residual_portrait(workshop: Models, image: Pixels, look: RenderConfig) -> Pixels:
    """The nearest face, first given the exposure and the backdrop that the dictionary learnt from."""
    if look.options.layout != "portrait":
        raise PencilcamError("The residual style draws one aligned face. Use --layout portrait or --aligned.")
    tracker = Tracker()
    tracker.update(workshop.finder, image, 0.0)
    if not tracker.tracks:
        raise PencilcamError("No face was found, and the residual style draws only faces. Use another style.")
    suspects = unconfirmed(tracker.suspects, tracker.tracks) if look.options.background == "camera" else ()
    view = PortraitCamera().view(image, tracker.tracks, suspects)
    (pose,), (height, width) = view.poses.values(), view.image.shape[:2]
    to_crop = pose.to_canvas((ALIGNED_POSE.x, ALIGNED_POSE.y), ALIGNED_POSE.size)
    crop = warp(view.image, to_crop, CROP_SHAPE)
    assert view.shown is not None
    shown = warp(cv2.resize(view.shown, (width, height)), to_crop, CROP_SHAPE)
    person = multiply(_person(workshop, crop), shown)

    skin = skin_level(cv2.cvtColor(warp(view.image, pose.to_canvas()), cv2.COLOR_BGR2GRAY))
    grey = cv2.convertScaleAbs(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY), alpha=STUDIO_SKIN * 255 / (skin + 1))
    subject = shown if look.options.background == "sketch" else person
    grey = _OPS.over(grey, np.full_like(grey, STUDIO_BACKDROP * 255), subject)
    ink = multiply(255 - load_dictionary(look.style.folder).draw(grey), cv2.blur(widen(subject, 3), (5, 5)))

    enlarge = resizing(CROP_SHAPE, (height, width))
    photo = warp(view.image, chain(to_crop, enlarge), (height, width))
    return _finished(warp(ink, enlarge, (height, width)), photo, person, shown, look)


def _person(workshop: Models, crop: Pixels) -> Pixels:
    """A mask that always holds the face, which the `camera` background would otherwise show."""
    person = cv2.ximgproc.guidedFilter(crop, workshop.segmenter.person(crop), 5, 60)
    return cv2.ellipse(ramp(person, 70, 150), (100, 142), (42, 58), 0, 0, 360, 255, cv2.FILLED)


def _finished(ink: Pixels, photo: Pixels, person: Pixels, shown: Pixels, look: RenderConfig) -> Pixels:
    """`shown` masks where the photo may be seen, if the background is `camera`."""
    options, (height, width) = look.options, ink.shape
    share = _OPS.resize(person, ink.shape)
    picture = on_paper(_OPS, on_white(_OPS, ink, options.darkness), photo, share, options)
    if options.background == "transparent":
        return _OPS.with_alpha(picture, share)
    if options.background == "camera":
        cover = cv2.max(widen(ramp(person, 0, 64), 4), 255 - ramp(shown, 254, 255))
        return _OPS.over(picture, photo, _OPS.resize(cover, ink.shape))
    return _OPS.over(picture, look.backdrop.fitted(height, width), share) if look.backdrop else picture

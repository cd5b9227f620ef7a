"""The two papers' methods on their own 200 x 250 crop, where no scene is drawn and nothing is resampled."""

from dataclasses import replace

import cv2
import numpy as np

from pencilcam.drawing.finish import on_paper, on_white
from pencilcam.drawing.layers import ramp, scaled, widen
from pencilcam.drawing.portrait import PortraitCamera
from pencilcam.drawing.workshop import Look, Workshop
from pencilcam.vision.pose import Pose, chain, cut, resizing
from pencilcam.vision.tracker import Tracker, unconfirmed
from pencilcam_engines.backends.easel import Easel
from pencilcam_engines.canvas import LARGE_HEAD, Pixels, skin_level
from pencilcam_engines.crop import CROP_SHAPE, ON_FIELD, STUDIO_BACKDROP, STUDIO_SKIN, padded
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.residual import load_dictionary
from pencilcam_engines.styles import RESIDUAL

# Where the face mesh puts a face whose pupils are at (75, 125) and (125, 125), to the nearest place at which
# the crop's pixels are the small head canvas's.
ALIGNED_POSE = Pose(99.9, 126.7, 51.2)
_EASEL = Easel()


def draw_crop(workshop: Workshop, crop: Pixels, look: Look) -> Pixels:
    """With the default options, exactly what the method gives."""
    if look.style.networks == RESIDUAL:
        ink = 255 - load_dictionary(look.style.folder).draw(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY))
    else:
        as_published = replace(look.style, index=1)
        ink = look.backend.draw_head(as_published, padded(crop, LARGE_HEAD), 0).fused[ON_FIELD]
    everything = np.full(CROP_SHAPE, 255, np.uint8)
    person = everything if look.options.background in ("paper", "sketch") else _person(workshop, crop)
    return _finished(np.ascontiguousarray(ink), crop, person, everything, look)


def draw_residual_portrait(workshop: Workshop, image: Pixels, look: Look) -> Pixels:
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
    crop = cut(view.image, to_crop, CROP_SHAPE)
    assert view.shown is not None
    shown = cut(cv2.resize(view.shown, (width, height)), to_crop, CROP_SHAPE)
    person = scaled(_person(workshop, crop), shown)

    skin = skin_level(cv2.cvtColor(cut(view.image, pose.to_canvas()), cv2.COLOR_BGR2GRAY))
    grey = cv2.convertScaleAbs(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY), alpha=STUDIO_SKIN * 255 / (skin + 1))
    subject = shown if look.options.background == "sketch" else person
    grey = _EASEL.over(grey, np.full_like(grey, STUDIO_BACKDROP * 255), subject)
    ink = scaled(255 - load_dictionary(look.style.folder).draw(grey), cv2.blur(widen(subject, 3), (5, 5)))

    enlarge = resizing(CROP_SHAPE, (height, width))
    photo = cut(view.image, chain(to_crop, enlarge), (height, width))
    return _finished(cut(ink, enlarge, (height, width)), photo, person, shown, look)


def _person(workshop: Workshop, crop: Pixels) -> Pixels:
    """A mask that always holds the face, which the `camera` background would otherwise show."""
    person = cv2.ximgproc.guidedFilter(crop, workshop.segmenter.person(crop), 5, 60)
    return cv2.ellipse(ramp(person, 70, 150), (100, 142), (42, 58), 0, 0, 360, 255, cv2.FILLED)


def _finished(ink: Pixels, photo: Pixels, person: Pixels, shown: Pixels, look: Look) -> Pixels:
    """`shown` masks where the photo may be seen, if the background is `camera`."""
    options, (height, width) = look.options, ink.shape
    share = _EASEL.resize(person, ink.shape)
    picture = on_paper(_EASEL, on_white(_EASEL, ink, options.darkness), photo, share, options)
    if options.background == "transparent":
        return _EASEL.with_alpha(picture, share)
    if options.background == "camera":
        cover = cv2.max(widen(ramp(person, 0, 64), 4), 255 - ramp(shown, 254, 255))
        return _EASEL.over(picture, photo, _EASEL.resize(cover, ink.shape))
    return _EASEL.over(picture, look.backdrop.fitted(height, width), share) if look.backdrop else picture

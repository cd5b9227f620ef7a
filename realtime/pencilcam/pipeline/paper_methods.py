"""The two papers' methods, on their own 200 x 250 crop. No scene is drawn."""

from dataclasses import replace

import cv2
import numpy as np

from pencilcam.core.frame import Drawing, Layers
from pencilcam.core.geometry import Pose, chain, resizing, warp
from pencilcam.core.masks import multiply, ramp, widen
from pencilcam.pipeline.composite import composite
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.frame import track_and_align
from pencilcam.pipeline.memory import Memory
from pencilcam.pipeline.strokes import lay_strokes
from pencilcam.pipeline.view import View, fitted
from pencilcam.vision.tracker import Track
from pencilcam_engines.backends.base import Planes
from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import LARGE_HEAD, Pixels, skin_level
from pencilcam_engines.crop import CROP_SHAPE, ON_FIELD, STUDIO_BACKDROP, STUDIO_SKIN, padded
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.residual import load_dictionary

# Where the face mesh puts a face whose pupils are at (75, 125) and (125, 125), to the nearest place at which
# the crop's pixels are the small head canvas's.
ALIGNED_POSE = Pose(99.9, 126.7, 51.2)


def aligned_view(crop: Pixels) -> View:
    return View(crop, {Track(ALIGNED_POSE, ALIGNED_POSE, 0.0): ALIGNED_POSE})


def draw_classic_crop(crop: Pixels, config: RenderConfig, memory: Memory) -> Layers:
    as_published = replace(config.style, index=1)
    ink = config.backend.draw_head(as_published, padded(crop, LARGE_HEAD), 0).fused.lines[ON_FIELD]
    return _finish_crop(np.ascontiguousarray(ink), crop, config, memory)


def draw_residual_crop(crop: Pixels, config: RenderConfig, memory: Memory) -> Layers:
    return _finish_crop(_residual_ink(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY), config), crop, config, memory)


def draw_residual_portrait(source: Pixels | View, config: RenderConfig, memory: Memory) -> Layers:
    """The nearest face, first given the exposure and the backdrop that the dictionary learnt from."""
    if config.options.layout != "portrait":
        raise PencilcamError("The residual style draws one aligned face. Use --layout portrait or --aligned.")
    view = track_and_align(source, 0.0, config, memory)
    if not view.poses:
        raise PencilcamError("No face was found, and the residual style draws only faces. Use another style.")
    pose = max(view.poses.values(), key=lambda pose: pose.size)
    to_crop = pose.to_canvas((ALIGNED_POSE.x, ALIGNED_POSE.y), ALIGNED_POSE.size)
    crop, shown = warp(view.image, to_crop, CROP_SHAPE), np.full(CROP_SHAPE, 255, np.uint8)
    if view.shown is not None:
        shown = warp(view.shown, chain(resizing(view.shown.shape, view.image.shape), to_crop), CROP_SHAPE)
    person = multiply(_person(crop, memory), shown)

    skin = skin_level(cv2.cvtColor(warp(view.image, pose.to_canvas()), cv2.COLOR_BGR2GRAY))
    grey = cv2.convertScaleAbs(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY), alpha=STUDIO_SKIN * 255 / (skin + 1))
    subject = shown if config.options.background == "sketch" else person
    grey = ImageOps().over(grey, np.full_like(grey, STUDIO_BACKDROP * 255), subject)

    # The crop fills the output, so it shows a little less than the other styles' portraits do.
    cropped = View(crop, aligned_view(crop).poses, shown, view.source, chain(view.matrix, to_crop))
    output = fitted(cropped, view.image.shape[:2])
    to_output = chain(cv2.invertAffineTransform(cropped.matrix), output.matrix)
    output = replace(output, image=warp(view.image, chain(to_crop, to_output), view.image.shape[:2]))
    return _finish(
        Drawing(Planes(_residual_ink(grey, config)), to_output), widen(person, 3), output, config, memory
    )


def _residual_ink(grey: Pixels, config: RenderConfig) -> Pixels:
    return 255 - load_dictionary(config.style.folder).draw(grey)


def _person(crop: Pixels, memory: Memory) -> Pixels:
    """A mask that always holds the face, which the `camera` background would otherwise show."""
    person = cv2.ximgproc.guidedFilter(crop, memory.models.segmenter.person(crop), 5, 60)
    return cv2.ellipse(ramp(person, 70, 150), (100, 142), (42, 58), 0, 0, 360, 255, cv2.FILLED)


def _finish_crop(ink: Pixels, crop: Pixels, config: RenderConfig, memory: Memory) -> Layers:
    """With the default options, exactly what the method gives."""
    whole = config.options.background in ("paper", "sketch")
    person = np.full(CROP_SHAPE, 255, np.uint8) if whole else _person(crop, memory)
    view = fitted(aligned_view(crop), config.shape)
    return _finish(Drawing(Planes(ink), view.matrix), person, view, config, memory)


def _finish(drawing: Drawing, person: Pixels, view: View, config: RenderConfig, memory: Memory) -> Layers:
    """`person` masks the drawing."""
    shape = view.image.shape[:2]
    ink = lay_strokes(drawing.planes, drawing.matrix, shape, np.s_[0 : shape[0], 0 : shape[1]], config)
    people = warp(person, chain(drawing.matrix, resizing(shape, CROP_SHAPE)), CROP_SHAPE)
    cover = memory.privacy.cover(view, people, config, 0.0)
    return replace(composite(ink, view, view.image, people, cover, config), drawings=(drawing,))

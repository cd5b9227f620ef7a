"""Everything that is remembered from one frame to the next."""

import math
from collections.abc import Callable, Mapping
from concurrent.futures import Future

from pencilcam.core.geometry import Pose
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.follow import FollowCamera
from pencilcam.pipeline.heads import Heads
from pencilcam.pipeline.ink import Patch
from pencilcam.pipeline.models import Models
from pencilcam.pipeline.people import People
from pencilcam.pipeline.portrait import PortraitCamera
from pencilcam.pipeline.privacy import PrivacyMask, shows_room
from pencilcam.pipeline.scene import SceneDrawer
from pencilcam.vision.tracker import Track, Tracker
from pencilcam_engines.canvas import Pixels

# After a longer gap, nothing in the last frame says where anyone is.
LONGEST_GAP_S = 2.0


class Memory:
    _searched: bool  # whether the whole frame has been searched since the drawings were forgotten

    def __init__(self, models: Models, start: Callable[..., Future], still: bool = False) -> None:
        """`start` runs a function in the background."""
        self.models, self._start, self.still = models, start, still
        self.reset()

    def reset(self) -> None:
        self.tracker, self.portrait_camera = Tracker(self._start), PortraitCamera()
        self.privacy = PrivacyMask()
        self.frame_number = 0
        self._frame_shape: tuple[int, ...] = ()
        self._drawn_as: tuple = ()
        self._timestamp = self._now = -math.inf
        self._forget_drawings()

    def advance(self, frame_shape: tuple[int, ...], timestamp: float, config: RenderConfig) -> float:
        """Before each frame: forgets whatever does not carry over to it. Returns the time to draw it at."""
        if frame_shape != self._frame_shape or not 0 <= timestamp - self._timestamp <= LONGEST_GAP_S:
            self.reset()
        options = config.options
        drawn_as = config.style, config.backend, config.shape, options.layout, options.background
        if drawn_as != self._drawn_as:
            self._forget_drawings()
        self._frame_shape, self._timestamp, self._drawn_as = frame_shape, timestamp, drawn_as
        self.frame_number += 1
        # No two frames share a time, or a face that was seen in one would count as seen in the other.
        self._now = max(timestamp, math.nextafter(self._now, math.inf))
        return self._now

    def track(self, frame: Pixels, config: RenderConfig, now: float) -> None:
        # A thorough search takes some tenths of a second. A still can afford it; the real room needs it.
        thorough = not self._searched and (self.still or shows_room(config.options))
        if not self._searched:
            self.tracker.search_everywhere(thorough)
        self.tracker.update(self.models.finder, frame, now)
        self._searched = True
        self.privacy.watch(frame, self.tracker, thorough, config, now)
        if self.tracker.cut:
            self.portrait_camera = PortraitCamera()
            self._forget_drawings()

    def _forget_drawings(self) -> None:
        self.follow_camera, self._searched = FollowCamera(), False
        self.poses_in_scene: Mapping[Track, Pose] = {}
        # The last frame's strokes: the scene's, and each head's.
        self.sheet: Patch | None = None
        self.patches: dict[Track, Patch] = {}
        self.heads, self.scene = Heads(), SceneDrawer(People(self.models, self.still), self.still)

"""The models that find people. Each is loaded when it is first used."""

from functools import cached_property

from pencilcam.vision.bodies import BodyFinder
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter


class Models:
    @cached_property
    def finder(self) -> FaceFinder:
        return FaceFinder()

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter()

    @cached_property
    def bodies(self) -> BodyFinder:
        return BodyFinder()

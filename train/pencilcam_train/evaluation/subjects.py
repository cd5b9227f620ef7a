"""What is scored: a style, a folder of sketches, or the grey photos that are the floor."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from pencilcam import Sketcher
from pencilcam.media.pictures import read_picture
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.crop import CROP_SHAPE
from pencilcam_engines.styles import MANIFEST, SHIPPED_STYLES
from pencilcam_train.data.cufs import Pair, grey
from pencilcam_train.data.folders import by_stem

FLOOR = "grey photo"


class Drawer:
    """A subject that can draw any crop. By itself it is the floor."""

    def draw(self, crop: Pixels) -> Pixels:
        return grey(crop)

    def sketches(self, pairs: Sequence[Pair]) -> dict[str, Pixels]:
        return {pair.name: self.draw(pair.photo) for pair in pairs}


class StyleDrawer(Drawer):
    def __init__(self, sketcher: Sketcher) -> None:
        self._sketcher = sketcher
        self.seconds: list[float] = []  # of CPU time, for each crop

    def draw(self, crop: Pixels) -> Pixels:
        started = time.process_time()
        sketch = self._sketcher.draw_aligned(crop)
        self.seconds.append(time.process_time() - started)
        return grey(sketch)


class SketchFolder:
    def __init__(self, folder: Path) -> None:
        self._paths = by_stem(folder)

    def sketches(self, pairs: Sequence[Pair]) -> dict[str, Pixels]:
        """Of those pairs that it has."""
        found = ((pair.name, self._paths[pair.name]) for pair in pairs if pair.name in self._paths)
        return {
            name: np.asarray(Image.fromarray(grey(read_picture(path))).resize(CROP_SHAPE[::-1]))
            for name, path in found
        }


def is_sketch_folder(name: str) -> bool:
    return name not in SHIPPED_STYLES and Path(name).is_dir() and not Path(name, MANIFEST).exists()

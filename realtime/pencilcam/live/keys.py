"""What the window's keys do to the drawing."""

from datetime import datetime
from pathlib import Path

from pencilcam.core.options import BACKGROUNDS, DARKNESS_RANGE, LAYOUTS, PAPERS
from pencilcam.media.pictures import write_picture
from pencilcam.sketcher import Sketcher
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import VIDEO_STYLES

CYCLES: dict[str, tuple[str, tuple]] = {
    "s": ("style", VIDEO_STYLES),
    # Not `camera`: one stray key must not put the real room into a call.
    "b": ("background", tuple(name for name in BACKGROUNDS if name != "camera")),
    "l": ("layout", LAYOUTS),
    "p": ("paper", PAPERS),
    "w": ("wash", (0.0, 0.5, 1.0)),
}
DARKNESS_STEPS = {"-": 1 / 1.2, "+": 1.2, "=": 1.2}


class Keys:
    def __init__(self, sketcher: Sketcher) -> None:
        self._sketcher = sketcher
        # What the run began with stays in each cycle: a style folder, say, or a colour.
        self._cycles = {
            key: (name, list(dict.fromkeys([*values, getattr(sketcher, name)])))
            for key, (name, values) in CYCLES.items()
        }

    def press(self, key: str, sketch: Pixels) -> str | None:
        sketcher = self._sketcher
        try:
            if key in self._cycles:
                name, values = self._cycles[key]
                setattr(sketcher, name, values[(values.index(getattr(sketcher, name)) + 1) % len(values)])
                return f"{name}: {getattr(sketcher, name)}"
            if key in DARKNESS_STEPS:
                sketcher.darkness = min(
                    max(sketcher.darkness * DARKNESS_STEPS[key], DARKNESS_RANGE[0]), DARKNESS_RANGE[1]
                )
                return f"darkness: {sketcher.darkness:.2f}"
            if key == " ":
                path = Path(f"pencilcam-{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3] + ".png")
                write_picture(path, sketch)
                return f"Saved {path}"
        except PencilcamError as error:
            return str(error)
        return None

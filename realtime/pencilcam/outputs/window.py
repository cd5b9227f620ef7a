"""The OpenCV preview window."""

import os
import subprocess
import sys
import textwrap
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import cv2
import numpy as np

from pencilcam.core.frame import Frame, without_alpha
from pencilcam.media.fitting import fitted
from pencilcam.outputs.base import Output
from pencilcam.pipeline.debug_view import stage_sheet
from pencilcam_engines.backends.image_ops import ImageOps
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

TITLE = "pencilcam"
HELP = (
    "S style   B background   L layout   P paper   W wash   - + darkness\n"
    "Z freeze   A away   Space snapshot   V stages   F frame rate   H help   Q quit"
)
PAUSED = {"freeze": "Frozen. Z resumes", "away": "Away, with the camera off. A resumes"}
NOTICE_S, HELP_S = 2.0, 6.0
_ESCAPE = "\x1b"


# Acts on a key, given the sketch on show, and says what happened.
Press = Callable[[str, Pixels], str | None]


def require_display() -> None:
    # OpenCV's Qt has no Wayland plug-in, but it runs on XWayland.
    if os.environ.get("QT_QPA_PLATFORM", "").startswith("wayland") and os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "xcb"
    # Without a display it can reach, OpenCV's Qt aborts the process. So a child process tries first.
    probe = [sys.executable, "-c", "import cv2; cv2.namedWindow('probe')"]
    if sys.platform == "linux" and subprocess.run(probe, capture_output=True, check=False).returncode:
        raise PencilcamError(
            "There is no display for a window. Use pencilcam web, or --output virtualcam or FILE.mp4."
        )


class Window(Output):
    """Shows the sketch mirrored. Use it from the main thread, after `require_display`."""

    def __init__(self, press: Press, caption: Callable[[], str] = str) -> None:
        self._press, self._caption = press, caption
        self._sketch: Pixels | None = None
        self._shown_at: deque[float] = deque(maxlen=30)
        self._show_rate = self._show_stages = self._sized = False
        self._notice, self._notice_until = "", 0.0

    def send(self, sketch: Frame) -> None:
        now = time.monotonic()
        if self._sketch is None:
            # Qt keeps only the first picture's shape, so `send` fits each one to the window itself.
            cv2.namedWindow(TITLE, cv2.WINDOW_FREERATIO | cv2.WINDOW_GUI_NORMAL)
        if not self._sized:  # again for the first picture, if a placeholder came before it
            scale = min(1, 1280 / sketch.image.shape[1], 800 / sketch.image.shape[0])
            if self._sketch is None or not sketch.fault:
                cv2.resizeWindow(TITLE, *(round(side * scale) for side in sketch.image.shape[1::-1]))
                self._say(HELP, HELP_S)
            self._sized = not sketch.fault
        self._sketch = sketch.image
        self._shown_at.append(now)

        view = fitted(sketch.image, *(_window_shape() or sketch.image.shape[:2]))
        view = _on_checks(view) if view.shape[2] == 4 else view
        view = view.copy() if sketch.pause == "away" else cv2.flip(view, 1)  # its text must be readable
        if self._show_stages and sketch.layers and sketch.layers.stages:
            stages = stage_sheet(sketch.layers.stages())
            rows = min(len(view), max(1, len(stages) * view.shape[1] // stages.shape[1]))
            view[-rows:] = fitted(stages, rows, view.shape[1])
        lines = [
            self._caption(),
            PAUSED.get(sketch.pause, ""),
            *textwrap.wrap(sketch.fault or "", view.shape[1] // 14 + 1),
        ]
        lines += self._notice.splitlines() if now < self._notice_until else []
        if self._show_rate and now > self._shown_at[0]:
            rate = (len(self._shown_at) - 1) / (now - self._shown_at[0])
            lines.append(f"{rate:.0f} fps, {(now - sketch.captured_at) * 1000:.0f} ms behind")
        _label(view, [line for line in lines if line])
        cv2.imshow(TITLE, view)

    def poll(self) -> bool:
        if self._sketch is None:
            return True
        code = cv2.waitKey(1)
        key = chr(code).lower() if 0 < code < 128 else ""
        if key == "f":
            self._show_rate = not self._show_rate
        elif key == "v":
            self._show_stages = not self._show_stages
        elif key == "h":
            self._say(HELP, HELP_S)
        elif key and (notice := self._press(key, self._sketch)):
            self._say(notice, NOTICE_S)
        return key not in ("q", _ESCAPE) and _is_open()

    def close(self) -> None:
        if self._sketch is not None:
            cv2.destroyAllWindows()

    def _say(self, text: str, seconds: float) -> None:
        self._notice, self._notice_until = text, time.monotonic() + seconds


def _window_shape() -> tuple[int, int] | None:
    with suppress(cv2.error):  # it has just been closed
        width, height = cv2.getWindowImageRect(TITLE)[2:]
        if min(width, height) > 0:
            return height, width
    return None


def _is_open() -> bool:
    if sys.platform == "darwin":  # there it has no close button, and is invisible only while minimised
        return True
    with suppress(cv2.error):  # Qt raises once its last window has gone
        return cv2.getWindowProperty(TITLE, cv2.WND_PROP_VISIBLE) != 0
    return False


def _on_checks(picture: Pixels) -> Pixels:
    view, alpha = _checks(*picture.shape[:2]).copy(), cv2.extractChannel(picture, 3)
    x, y, columns, rows = cv2.boundingRect(alpha)
    if columns:
        box = np.s_[y : y + rows, x : x + columns]
        view[box] = ImageOps().over(without_alpha(picture[box]), view[box], alpha[box])
    return view


@lru_cache(maxsize=1)
def _checks(height: int, width: int) -> Pixels:
    squares = (np.indices((height // 16 + 1, width // 16 + 1)).sum(axis=0) % 2 * 40 + 150).astype(np.uint8)
    return cv2.cvtColor(
        cv2.resize(squares, (width, height), interpolation=cv2.INTER_NEAREST), cv2.COLOR_GRAY2BGR
    )


def _label(view: Pixels, lines: list[str]) -> None:
    scale = max(0.45, view.shape[1] / 2000)
    step = round(44 * scale)
    for number, line in enumerate(lines):
        width = cv2.getTextSize(line, cv2.FONT_HERSHEY_SIMPLEX, scale, 1)[0][0]
        cv2.rectangle(view, (0, number * step), (width + step, (number + 1) * step), (50, 50, 50), cv2.FILLED)
        cv2.putText(
            view,
            line,
            (step // 2, round((number + 0.7) * step)),
            cv2.FONT_HERSHEY_SIMPLEX,
            scale,
            (255, 255, 255),
            1,
            cv2.LINE_AA,
        )

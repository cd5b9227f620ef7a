"""Check every back end that can run here against float32 PyTorch, time it, and print a table."""

import argparse
import itertools
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec

import cv2
import numpy as np
import torch

from pencilcam.core.geometry import Pose, warp
from pencilcam.core.options import Options
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.frame import draw_frame
from pencilcam.pipeline.memory import Memory
from pencilcam.pipeline.models import Models
from pencilcam.pipeline.schedule import Schedule, SecondThread
from pencilcam.pipeline.view import View
from pencilcam.vision.bodies import Body, BodyFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam.vision.tracker import Track
from pencilcam.vision.windows import SearchWindow
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.choose import openers
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.probe import mean_error, probe_head, probe_inputs
from pencilcam_engines.backends.trt import MAX_ERROR_GREY_LEVELS, TensorRtBackend
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.networks.graphs import InBytes
from pencilcam_engines.styles import VIDEO_STYLES, Style, find_style

POSE = Pose(960, 440, 160)
INT8_ERROR_GREY_LEVELS = 3.0


class RecordedSegmenter(Segmenter):
    """A fixed mask of a person. The real segmenter is not what is timed, and needs OpenVINO."""

    def __init__(self) -> None:
        self._mask = cv2.ellipse(
            np.zeros((90, 160), np.uint8), (80, 60), (35, 50), 0, 0, 360, 255, cv2.FILLED
        )

    def person(self, image: Pixels, shape: tuple[int, ...] | None = None, wide: bool = False) -> Pixels:
        return cv2.resize(self._mask, (shape or image.shape)[1::-1])


class NoBodies(BodyFinder):
    def find(self, image: Pixels, windows: list[SearchWindow], known: list[Pose]) -> list[Body]:
        return []


def median_ms(job: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(2 * runs):
        started = time.perf_counter()
        job()
        times.append(time.perf_counter() - started)
    return float(np.median(times[runs:])) * 1000


def frame_job(backend: Backend, style: Style, background: str) -> Callable[[], Pixels]:
    """Everything after tracking, for a 1080p frame."""
    models, thread = Models(), SecondThread(threads=2)
    models.segmenter, models.bodies = RecordedSegmenter(), NoBodies()
    frame = warp(probe_head(), cv2.invertAffineTransform(POSE.to_canvas()), (1080, 1920))
    memory, track = Memory(models, thread.start), Track(POSE, POSE, 0)
    config = RenderConfig(Options(background=background), style, None, backend)

    def draw() -> Pixels:
        track.seen_at += 1 / 30
        return draw_frame(View(frame, {track: POSE}), track.seen_at, config, memory, Schedule(thread)).picture

    return draw


def largest_error(backend: Backend, reference: Backend, styles: list[Style]) -> float:
    """Over a whole frame in the first style, and every graph of every folder."""
    errors = [mean_error(*(frame_job(each, styles[0], "sketch")() for each in (backend, reference)))]
    for folder in {style.folder for style in styles}:
        # Each shape is an engine of its own, so all are checked. The folder's styles take turns.
        turns = itertools.cycle(style for style in styles if style.folder == folder)
        for variant in probe_inputs(find_style(folder)):
            style = next(turns)
            arguments = style, variant[0], probe_inputs(style)[variant]
            errors.append(mean_error(backend.run(*arguments)[0], reference.run(*arguments)[0]))
    return max(errors)


def eager_ms(style: Style, runs: int) -> float:
    eager = CudaBackend(dtype=torch.float32)
    graph, inputs = InBytes(eager.graphs(style)["head"]), next(iter(probe_inputs(style).values()))
    return median_ms(lambda: graph(*(torch.from_numpy(array).cuda() for array in inputs))[0].cpu(), runs)


def timings(backend: Backend, style: Style, runs: int) -> str:
    head = next(iter(probe_inputs(style).values()))
    portrait = median_ms(lambda: backend.run(style, "head", head), runs)
    room, paper = (median_ms(frame_job(backend, style, behind), runs) for behind in ("sketch", "paper"))
    return f"{portrait:.2f} ms | {room:.2f} ms | {1000 / paper:.0f} fps"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="timed runs, after as many to warm up")
    parser.add_argument("--style", choices=VIDEO_STYLES, default=Options.style, help="the style to time")
    arguments = parser.parse_args()
    runs, timed, failed = arguments.runs, find_style(arguments.style), False
    styles = list(dict.fromkeys([timed, *map(find_style, VIDEO_STYLES)]))
    reference = CudaBackend("cpu", torch.float32)
    for style in styles:
        reference.load(style)

    card = torch.cuda.get_device_name() if torch.cuda.is_available() else "No GPU"
    print(f"{card}, torch {torch.__version__}, timing {arguments.style}\n")
    print("| Back end | Error, grey levels | One portrait | 1080p, room drawn | 1080p after tracking |")
    print("|---|---|---|---|---|")
    if torch.cuda.is_available():
        print(f"| eager PyTorch, float32 | | {eager_ms(timed, runs):.2f} ms | | |")
    for name, opener in openers(threads=2).items():
        try:
            if name == "cpu" and not find_spec("openvino"):
                raise PencilcamError("OpenVINO is not installed")
            backend = opener()
        except PencilcamError as reason:
            print(f"| {name} | skipped: {reason} | | | |")
            continue
        for style in styles:
            backend.load(style)
            if isinstance(backend, TensorRtBackend):
                backend.wait(style)
        error = largest_error(backend, reference, styles)
        wrong = error >= (INT8_ERROR_GREY_LEVELS if name == "cpu" else MAX_ERROR_GREY_LEVELS)
        failed |= wrong
        verdict = f"{error:.2f}{' FAILED' if wrong else ''}"
        print(f"| {name} | {verdict} | {timings(backend, timed, runs)} |", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

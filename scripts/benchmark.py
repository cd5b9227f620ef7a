"""Time Sketcher.draw on a stream, beside cv2.pencilSketch on the same frames in the same run."""

import argparse
import itertools
import math
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator

import cv2
import numpy as np

from pencilcam import Sketcher
from pencilcam.media.fitting import fitted
from pencilcam.media.video_reader import VideoReader
from pencilcam.sources.demo import RATE, demo_frame
from pencilcam_engines.canvas import Pixels

WARM_UP_FRAMES, PEER_RUNS = 10, 6
TABLE = [
    "",
    *(f"--height {height}" for height in (480, 1080, 2160)),
    *(f"--faces {count}" for count in (0, 2, 4, 8)),
    *(f"--style {style}" for style in ("ink", "outline", "fine", "classic")),
    *(f"--background {name}" for name in ("sketch", "camera", "transparent", "#00ff00")),
    "--layout portrait",
    "--avx2",
    "--threads 1",
]


def sitters(count: int, seconds: float, height: int, width: int) -> Pixels:
    """A grid of demo portraits, each at its own point of the loop."""
    frame = cv2.resize(demo_frame(seconds)[:, -40:], (width, height))  # the wall
    rows = 1 if count < 3 else 2
    columns = math.ceil(count / rows)
    for index in range(count):
        tall, wide = height // rows, width // columns
        top, left = index // columns * tall, index % columns * wide
        frame[top : top + tall, left : left + wide] = demo_frame(seconds + index * 0.7, tall, wide)
    return frame


def frames(given: argparse.Namespace) -> Iterator[Pixels]:
    size = given.height, given.height * 16 // 9
    if given.source == "demo":
        return (sitters(given.faces, number / RATE, *size) for number in itertools.count())
    return (fitted(frame, *size) for frame, _ in VideoReader(given.source).frames())


def measure(given: argparse.Namespace) -> None:
    ours, peer, cpu_seconds = [], [], 0.0
    with Sketcher(
        given.style, given.layout, given.background, given.backend, threads=given.threads
    ) as sketcher:
        for number, frame in enumerate(itertools.islice(frames(given), WARM_UP_FRAMES + given.frames)):
            started, cpu_started = time.perf_counter(), time.process_time()
            heads = len(sketcher.sketch(frame, number / RATE).faces)
            if number < WARM_UP_FRAMES:
                continue
            ours.append((time.perf_counter() - started) * 1000)
            cpu_seconds += time.process_time() - cpu_started
            if len(ours) % math.ceil(given.frames / PEER_RUNS) == 0:
                started = time.perf_counter()
                cv2.pencilSketch(frame)
                peer.append((time.perf_counter() - started) * 1000)

    mean, (p50, p99) = np.mean(ours), np.percentile(ours, (50, 99))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{np.median(peer) / mean:.1f} times cv2.pencilSketch ({np.median(peer):.0f} ms); "
        f"mean {mean:.1f} ms, p50 {p50:.1f}, p99 {p99:.1f}; "
        f"{cpu_seconds / len(ours) * RATE:.0%} of a core at {RATE} fps"
    )
    print(f"{len(ours)} frames, {heads} heads in the last; peak memory {peak:.0f} MB, the peer's included")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    flag = parser.add_argument
    flag("--table", action="store_true", help="every row of docs/speed.md, each in its own process")
    flag("--source", default="demo", help="demo, or a video file")
    flag("--avx2", action="store_true", help="hold OpenVINO and OpenCV to AVX2")
    for name, number in (("height", 720), ("faces", 1), ("frames", 180), ("threads", None)):
        flag(f"--{name}", type=int, default=number)
    for name, word in (("style", "pencil"), ("layout", "frame"), ("background", "paper"), ("backend", "cpu")):
        flag(f"--{name}", default=word)
    given = parser.parse_args()
    others = [sys.executable, *(word for word in sys.argv if word not in ("--table", "--avx2"))]
    if given.table:
        for flags in TABLE:
            report = subprocess.run([*others, *flags.split()], capture_output=True, text=True, check=True)
            print(f"{flags:26}{report.stdout.splitlines()[0]}", flush=True)
    elif given.avx2:  # the libraries read these as they load
        held = {"ONEDNN_MAX_CPU_ISA": "AVX2", "OPENCV_CPU_DISABLE": "AVX512-SKX", "OPENCV_IPP": "avx2"}
        subprocess.run(others, env=os.environ | held, check=True)
    else:
        measure(given)


if __name__ == "__main__":
    main()

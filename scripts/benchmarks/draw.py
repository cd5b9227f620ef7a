"""Time Sketcher.draw on clips of real people, beside cv2.pencilSketch on the same frames in the same run."""

import argparse
import itertools
import math
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from pencilcam import Sketcher
from pencilcam.core.options import Options
from pencilcam.media.fitting import fitted
from pencilcam.media.video_reader import VideoReader
from pencilcam.sources.demo import RATE, demo_frame
from pencilcam_engines.canvas import Pixels

WARM_UP_FRAMES, PEER_RUNS = 10, 4
# In the research data's `video` folder. Each is one person in front of a webcam or a phone.
CLIPS = (
    "closeup_hand_over_face.mp4",
    "phone_selfie_glasses.mp4",
    "webcam_lowlight.wmv",
    "webcam_still_office.avi",
)
TABLE = [
    "",
    "--style colour",
    "--style pencil",
    "--height 1080",
    "--background sketch",
    *(f"--faces {count}" for count in (2, 3, 4)),
    "--avx2",
]
# The libraries read these as they load.
AVX2_ONLY = {"ONEDNN_MAX_CPU_ISA": "AVX2", "OPENCV_CPU_DISABLE": "AVX512-SKX", "OPENCV_IPP": "avx2"}


def demo_frames(count: int, height: int, width: int) -> Iterator[Pixels]:
    """A grid of demo portraits, each at its own point of the loop."""
    rows = 1 if count < 3 else 2
    columns = math.ceil(count / rows)
    for number in itertools.count():
        frame = cv2.resize(demo_frame(0)[:, -40:], (width, height))  # the wall
        for index in range(count):
            tall, wide = height // rows, width // columns
            top, left = index // columns * tall, index % columns * wide
            frame[top : top + tall, left : left + wide] = demo_frame(number / RATE + index * 0.7, tall, wide)
        yield frame


def clip_frames(path: Path, height: int, width: int) -> Iterator[Pixels]:
    with VideoReader(str(path)) as reader:
        yield from (fitted(frame, height, width) for frame, _ in reader.frames())


def time_frames(sketcher: Sketcher, frames: Iterator[Pixels], count: int) -> np.ndarray:
    """A row for each frame, in ms: ours on the clock, ours of CPU, and the peer's median over the clip."""
    sketcher.reset()
    ours, peer = [], []
    for number, frame in enumerate(itertools.islice(frames, WARM_UP_FRAMES + count)):
        clock, cpu = time.perf_counter(), time.process_time()
        sketcher.draw(frame, number / RATE)
        ours.append((time.perf_counter() - clock, time.process_time() - cpu))
        if number % math.ceil(count / PEER_RUNS) == 0:
            clock = time.perf_counter()
            cv2.pencilSketch(frame)
            peer.append(time.perf_counter() - clock)
    if len(ours) <= WARM_UP_FRAMES:
        sys.exit(f"A clip needs more than {WARM_UP_FRAMES} frames.")
    return np.array([(*times, np.median(peer)) for times in ours[WARM_UP_FRAMES:]]) * 1000


def summary(rows: np.ndarray) -> str:
    (mean, cpu, peer), (p50, p99) = rows.mean(axis=0), np.percentile(rows[:, 0], (50, 99))
    return (
        f"{peer / mean:.1f} times cv2.pencilSketch ({peer:.0f} ms); "
        f"mean {mean:.1f} ms ({1000 / mean:.0f} fps), p50 {p50:.1f}, p99 {p99:.1f}; "
        f"{cpu / 1000 * RATE:.0%} of a core at {RATE} fps"
    )


def measure(given: argparse.Namespace) -> None:
    size = given.height, given.height * 16 // 9
    if given.faces is None:
        sources = {path.name: clip_frames(path, *size) for path in given.clips}
    else:
        sources = {f"demo, {given.faces} faces": demo_frames(given.faces, *size)}
    with Sketcher(
        given.style, given.layout, given.background, given.backend, threads=given.threads
    ) as sketcher:
        results = {name: time_frames(sketcher, frames, given.frames) for name, frames in sources.items()}
    print(summary(np.vstack(list(results.values()))))
    for name, rows in results.items():
        print(f"  {name}, {len(rows)} frames: {summary(rows)}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"Peak memory {peak:.0f} MB, the peer's and the decoder's included")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    flag = parser.add_argument
    flag("clips", nargs="*", type=Path, help="videos (default: four from $PENCILCAM_DATA/video)")
    flag("--table", action="store_true", help="every row of docs/speed.md, each in its own process")
    flag("--faces", type=int, help="this many moving demo portraits, in place of clips")
    flag("--avx2", action="store_true", help="hold OpenVINO and OpenCV to AVX2")
    for name, number in (("height", 720), ("frames", 100), ("threads", None)):
        flag(f"--{name}", type=int, default=number)
    for name in ("style", "layout", "background"):
        flag(f"--{name}", default=getattr(Options, name))
    flag("--backend", default="cpu")
    given = parser.parse_args()
    if not given.clips and given.faces is None:
        if not (data := os.environ.get("PENCILCAM_DATA")):
            parser.error("name some clips, set PENCILCAM_DATA, or use --faces 1")
        given.clips = [Path(data, "video", name) for name in CLIPS]

    again = [sys.executable, *(word for word in sys.argv if word not in ("--table", "--avx2"))]
    if given.table:
        for flags in TABLE:
            report = subprocess.run([*again, *flags.split()], stdout=subprocess.PIPE, text=True, check=True)
            print(f"{flags:26}{report.stdout.splitlines()[0]}", flush=True)
    elif given.avx2:
        subprocess.run(again, env=os.environ | AVX2_ONLY, check=True)
    else:
        measure(given)


if __name__ == "__main__":
    main()

"""Time Sketcher.draw on a stream, beside cv2.pencilSketch on the same frames in the same run."""

import argparse
import itertools
import resource
import sys
import time
from collections.abc import Iterator

import cv2
import numpy as np

from pencilcam import Sketcher
from pencilcam.media.video_reader import VideoReader
from pencilcam.outputs.base import fitted
from pencilcam.sources.demo import RATE, demo_frame
from pencilcam_engines.canvas import Pixels

WARM_UP_FRAMES = 10
PEER_EVERY = 20


def frames(source: str, height: int) -> Iterator[Pixels]:
    width = height * 16 // 9
    if source == "demo":
        return (demo_frame(number / RATE, height, width) for number in itertools.count())
    return (fitted(frame, height, width) for frame, _ in VideoReader(source).frames())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default="demo", help="demo, or a video file")
    parser.add_argument("--height", type=int, default=720)
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--threads", type=int)
    for name, default in (
        ("style", "pencil"),
        ("layout", "frame"),
        ("background", "paper"),
        ("backend", "cpu"),
    ):
        parser.add_argument(f"--{name}", default=default)
    given = parser.parse_args()

    ours, peer, cpu_seconds = [], [], 0.0
    with Sketcher(
        given.style, given.layout, given.background, given.backend, threads=given.threads
    ) as sketcher:
        stages = sketcher._workshop.seconds
        for number, frame in enumerate(
            itertools.islice(frames(given.source, given.height), WARM_UP_FRAMES + given.frames)
        ):
            started, cpu_started = time.perf_counter(), time.process_time()
            sketcher.draw(frame, number / RATE)
            if number < WARM_UP_FRAMES:
                stages.clear()
                continue
            ours.append((time.perf_counter() - started) * 1000)
            cpu_seconds += time.process_time() - cpu_started
            if number % PEER_EVERY == WARM_UP_FRAMES:
                started = time.perf_counter()
                cv2.pencilSketch(frame)
                peer.append((time.perf_counter() - started) * 1000)

    mean, (p50, p99) = np.mean(ours), np.percentile(ours, (50, 99))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{np.mean(peer) / mean:.1f} times cv2.pencilSketch ({np.mean(peer):.0f} ms), over {len(ours)} frames"
    )
    print(f"mean {mean:.1f} ms ({1000 / mean:.0f} fps), p50 {p50:.1f} ms, p99 {p99:.1f} ms")
    print(f"{cpu_seconds / len(ours) * RATE:.0%} of one core at {RATE} fps")
    print(f"peak memory {peak:.0f} MB, the peer's included")
    print("ms a frame (mask and scene run beside track and heads):")
    for stage, seconds in stages.items():
        print(f"  {stage:10}{seconds / len(ours) * 1000:5.1f}")


if __name__ == "__main__":
    main()

"""Pushes frames through one Sketcher while people come and go and its options change, and says what grew."""

import argparse
import itertools
import os
import statistics
import sys
import time

import cv2
import numpy as np

from pencilcam import Sketcher
from pencilcam.core.options import BACKGROUNDS, LAYOUTS
from pencilcam.sources.demo import RATE, demo_frame
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.styles import CLEAN_STYLES, LIVE_STYLES

from .usage import MOST_EXTRA, MOST_GROWTH, usage

SHAPES = ((240, 320), (240, 424))
VISIT_FRAMES, SAMPLES = 250, 20


def visit(shape: tuple[int, int]) -> list[Pixels]:
    """Someone walks in, sits, and walks out. The room is empty for the rest."""
    travel = np.interp(range(VISIT_FRAMES), (0, 10, 60, 70), (-shape[1], 0, 0, shape[1]))
    return [
        cv2.warpAffine(
            demo_frame(n / RATE, *shape), np.array([[1, 0, x], [0, 1, 0]]), shape[::-1], borderValue=90
        )
        for n, x in enumerate(travel)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=200_000, help="(default: %(default)s)")
    total = parser.parse_args().frames
    cv2.setNumThreads(1)
    visits, samples = [visit(shape) for shape in SHAPES], []
    looks = itertools.cycle(itertools.product(BACKGROUNDS, LAYOUTS, (*CLEAN_STYLES, *LIVE_STYLES)))
    with Sketcher(backend="cpu", threads=2) as sketcher:
        for number in range(total):
            count, step = divmod(number, VISIT_FRAMES)
            if not step:
                sketcher.background, sketcher.layout, sketcher.style = next(looks)
            sketcher.draw(visits[count // 7 % len(SHAPES)][step], number / RATE)
            if (number + 1) % (total // SAMPLES) == 0:
                samples.append(usage("process", os.getpid(), with_children=False))
                print(number + 1, samples[-1], f"{time.process_time():.0f} s of CPU", flush=True)

    # As in the booth's soak: the second fifth against the last.
    fifth, grew = SAMPLES // 5, False
    for name in samples[0]:
        parts = samples[fifth : 2 * fifth], samples[-fifth:]
        before, after = (statistics.median(sample[name] for sample in part) for part in parts)
        print(f"{name:16} {before:7.1f} {after:7.1f}")
        grew |= after - before > (before * MOST_GROWTH if name.endswith("MB") else MOST_EXTRA)
    return grew


if __name__ == "__main__":
    sys.exit(main())

"""Times `convert` on 720p video, a 12-megapixel photo and a plot, and shows whether memory stays flat."""

import argparse
import itertools
import resource
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from fractions import Fraction
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from pencilcam import Sketcher
from pencilcam.convert import prepare
from pencilcam.convert.options import FileOptions
from pencilcam.media.fitting import fitted
from pencilcam.media.pictures import read_picture, write_picture
from pencilcam.media.video_reader import VideoReader
from pencilcam.media.video_writer import VideoWriter
from pencilcam.plotter import trace
from pencilcam.plotter.travel import for_short_travel, pen_up_distance
from pencilcam.sources.demo import demo_frame
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.canvas import Pixels

RATE, SHORT_S, LONG_S = 30, 2, 20
PHOTO_SIZE = (3024, 4032)


def convert_again(sketcher: Sketcher, source: Path, target: Path) -> None:
    prepare(source, target, FileOptions(force=True))(sketcher)


def make_inputs(folder: Path, clip: str | None) -> None:
    if clip:
        with VideoReader(clip) as reader:
            frames = [
                fitted(frame, 720, 1280) for frame, _ in itertools.islice(reader.frames(), RATE * SHORT_S)
            ]
    else:
        frames = [demo_frame(number / RATE, 720, 1280) for number in range(RATE * SHORT_S)]
    for seconds in (SHORT_S, LONG_S):
        path, to_and_fro = folder / f"{seconds}.mp4", itertools.cycle(frames + frames[::-1])
        with closing(VideoWriter(path, frames[0].shape, Fraction(RATE), Fraction(1, RATE))) as writer:
            for number in range(seconds * RATE):
                writer.write(next(to_and_fro), Fraction(number, RATE))
    write_picture(folder / "photo.jpg", with_grain(cv2.resize(demo_frame(0, 1008, 756), PHOTO_SIZE)))


def with_grain(photo: Pixels) -> Pixels:
    """Without it, the JPEG would be far smaller and quicker to decode than a phone's."""
    return cv2.add(photo, np.random.default_rng(0).integers(0, 8, photo.shape, np.uint8))


def timed(job: Callable[..., object], *arguments: object) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    job(*arguments)
    return time.perf_counter() - clock, time.process_time() - cpu


def peak_megabytes() -> float:
    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


def measure_video(folder: Path, seconds: int) -> None:
    with Sketcher(backend="cpu") as sketcher:
        sketcher.draw(demo_frame(0, 720, 1280))  # loads the models
        clock, cpu = timed(
            prepare(folder / f"{seconds}.mp4", folder / f"sketch{seconds}.mp4", FileOptions()), sketcher
        )
    frames = seconds * RATE
    print(
        f"{seconds} s of 720p{RATE} to MP4: {frames / clock:.0f} fps, {seconds / clock:.2f} times as fast as"
        f" it plays, {cpu / frames * 1000:.0f} ms of CPU a frame, peak memory {peak_megabytes():.0f} MB"
    )


def in_own_process(job: Callable[..., None], *arguments: object) -> None:
    """So that each has its own peak of memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        process.submit(job, *arguments).result()


def measure_photo(sketcher: Sketcher, folder: Path) -> None:
    def median(job: Callable[..., object], *arguments: object) -> str:
        return f"{statistics.median(timed(job, *arguments)[0] for _ in range(3)):.2f} s"

    source = folder / "photo.jpg"
    first, _ = timed(sketcher.draw, photo := read_picture(source))
    print(
        f"12 megapixels: reading {median(read_picture, source)}, drawing {median(sketcher.draw, photo)}"
        f" (the first time, {first:.2f} s)"
    )
    for suffix in (".jpg", ".png", ".svg"):
        whole = median(convert_again, sketcher, source, folder / f"sketch{suffix}")
        print(f"12 megapixels, from file to {suffix}: {whole}")


def measure_strokes(sketcher: Sketcher) -> None:
    sketch = sketcher.draw(photo := demo_frame(0, 1000, 800))
    with closing(FaceFinder()) as finder:
        strokes = trace(sketch, poses := [face.pose for face in finder.find_all(photo)]).strokes
    saved = 1 - pen_up_distance(for_short_travel(strokes)) / pen_up_distance(strokes)
    seconds, _ = timed(trace, sketch, poses)
    print(f"A portrait: {len(strokes)} strokes in {seconds:.2f} s; {saved:.0%} of pen-up travel saved")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clip", help="footage whose first frames replace the demo's")
    clip = parser.parse_args().clip
    with TemporaryDirectory() as name:
        in_own_process(make_inputs, Path(name), clip)
        for seconds in (SHORT_S, LONG_S):
            in_own_process(measure_video, Path(name), seconds)
        with Sketcher(backend="cpu") as sketcher:
            measure_photo(sketcher, Path(name))
            measure_strokes(sketcher)


if __name__ == "__main__":
    main()

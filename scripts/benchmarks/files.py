"""Times `convert` on video, photos, pages, plots and a folder, and shows whether memory stays flat."""

import argparse
import itertools
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from fractions import Fraction
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from pencilcam import Sketcher
from pencilcam.convert import prepare
from pencilcam.convert.options import FileOptions
from pencilcam.core.options import Options
from pencilcam.media.fitting import fitted
from pencilcam.media.pictures import write_picture
from pencilcam.media.video_reader import VideoReader
from pencilcam.media.video_writer import VideoWriter
from pencilcam.sources.demo import demo_frame
from pencilcam_engines.canvas import Pixels

RATE, SHORT_S, LONG_S = 30, 2, 20
PHOTO_SIZE, FOLDER_SIZE = (3024, 4032), 20
OUTPUTS: list[tuple[str, dict[str, Any]]] = [
    (".jpg", {}),
    (".png", {}),
    (".pdf", {"page": "A4"}),
    (".svg", {}),
    (".svg", {"page": "A5", "minutes": 3}),
]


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
    write_picture(folder / "small.jpg", demo_frame(0, 640, 480))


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


def measure_video(folder: Path, seconds: int, style: str) -> None:
    with Sketcher(style, backend="cpu") as sketcher:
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


def measure_outputs(sketcher: Sketcher, folder: Path) -> None:
    """Through the API with the networks loaded, and through the command, which starts from nothing."""
    for name in ("small.jpg", "photo.jpg"):
        for suffix, options in OUTPUTS:
            source, target = folder / name, folder / f"sketch{suffix}"
            job = prepare(source, target, FileOptions(force=True, **options))
            api = statistics.median(timed(job, sketcher)[0] for _ in range(3))
            flags = [f"--{flag}={value}" for flag, value in options.items()]
            whole, _ = timed(run_command, source, target, *flags)
            print(f"{name} to {suffix} {' '.join(flags)}: {api:.2f} s; by the command, {whole:.2f} s")
    piped, _ = timed(lambda: run_command("-", folder / "piped.png", content=source.read_bytes()))
    print(f"{name} from standard input to .png: {piped:.2f} s")


def measure_folder(folder: Path) -> None:
    (album := folder / "album").mkdir()
    for number in range(FOLDER_SIZE):
        shutil.copy(folder / "small.jpg", album / f"{number}.jpg")
    first, again = (timed(lambda: run_command(album, folder / "drawn", force=False))[0] for _ in range(2))
    print(f"A folder of {FOLDER_SIZE}: {first:.1f} s, and {again:.1f} s when they are drawn already")


def run_command(
    source: Path | str, target: Path, *flags: str, content: bytes = b"", force: bool = True
) -> None:
    command = [str(Path(sys.executable).with_name("pencilcam")), "convert", str(source), "-o", str(target)]
    command += ["--backend=cpu", *flags, *["--force"] * force]
    subprocess.run(command, input=content, check=True, capture_output=True)


def measure_plots(sketcher: Sketcher) -> None:
    sketcher.layout = "portrait"
    sketch = sketcher.sketch(demo_frame(0, 1000, 800))
    for page in ("A5", "A4"):
        traced = sketch.trace(page=page)
        print(f"A portrait on {page}: {len(traced.route)} strokes, {traced.seconds / 60:.1f} minutes to plot")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clip", help="footage whose first frames replace the demo's")
    parser.add_argument("--style", default=Options.style, help="for all but the folder")
    given = parser.parse_args()
    with TemporaryDirectory() as name:
        in_own_process(make_inputs, Path(name), given.clip)
        for seconds in (SHORT_S, LONG_S):
            in_own_process(measure_video, Path(name), seconds, given.style)
        with Sketcher(given.style, backend="cpu") as sketcher:
            measure_outputs(sketcher, Path(name))
            measure_plots(sketcher)
        measure_folder(Path(name))


if __name__ == "__main__":
    main()

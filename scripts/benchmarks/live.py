"""Time the command line as users run it: its start, and what `live` costs on the 720p30 demo."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from pencilcam.core.options import Options
from pencilcam.sources.demo import RATE

PENCILCAM = str(Path(sys.executable).with_name("pencilcam"))
FEW, MANY = 30, 330


def timed(*words: str) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    clock, before = time.perf_counter(), os.times()
    subprocess.run([PENCILCAM, *words], check=True, capture_output=True)
    return time.perf_counter() - clock, sum(os.times()[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=f"{__doc__} It opens a window: use xvfb-run on a server.")
    parser.add_argument("--style", default=Options.style)
    style = parser.parse_args().style
    print(f"--help: {sorted(timed('--help')[0] for _ in range(3))[1]:.2f} s")
    live = ("live", "--source", "demo", "--style", style, "--backend", "cpu", "--force")
    print(f"start, one frame and exit: {sorted(timed(*live, '--frames=1')[0] for _ in range(3))[1]:.2f} s")
    with TemporaryDirectory() as folder:
        for output in ("window", f"{folder}/recording.mp4"):
            # The difference between two runs leaves out the start.
            short, long = (timed(*live, "--output", output, f"--frames={count}") for count in (FEW, MANY))
            fps, cpu = (MANY - FEW) / (long[0] - short[0]), (long[1] - short[1]) / (MANY - FEW)
            print(f"{Path(output).name}: {fps:.1f} fps, {cpu * RATE:.0%} of a core, the demo's own included")


if __name__ == "__main__":
    main()

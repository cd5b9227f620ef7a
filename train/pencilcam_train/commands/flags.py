"""The flags that the commands share, and what they turn into."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from pencilcam.commands.console import positive
from pencilcam_engines.errors import PencilcamError

if TYPE_CHECKING:
    from pencilcam_train.loop import Run


def add_folder_flags(parser: ArgumentParser, name: str) -> None:
    flag = parser.add_argument
    data = os.environ.get("PENCILCAM_DATA")
    flag("--data", type=Path, default=data, metavar="DIR", help="(default: $PENCILCAM_DATA)")
    flag(
        "-o", "--output", type=Path, default=Path("runs", name), metavar="DIR", help="(default: %(default)s)"
    )


def add_run_flags(parser: ArgumentParser, steps: int | None, about_steps: str = "%(default)s") -> None:
    flag = parser.add_argument
    flag("--steps", type=positive, default=steps, help=f"(default: {about_steps})")
    flag("--seed", type=int, default=0)
    flag("--device", choices=("auto", "cpu", "cuda"), default="auto")


def data_folder(arguments: Namespace) -> Path:
    if not arguments.data or not arguments.data.is_dir():
        raise PencilcamError(
            "Give the data's folder with --data DIR. docs/training.md shows how to lay it out."
        )
    return arguments.data


def start_run(arguments: Namespace) -> "Run":
    import cv2
    import torch

    from pencilcam_train.loop import Run

    if arguments.device == "cuda" and not torch.cuda.is_available():
        raise PencilcamError("PyTorch finds no CUDA GPU. Use --device cpu.")
    device = "cuda" if arguments.device != "cpu" and torch.cuda.is_available() else "cpu"
    # OpenCV's threads would fight PyTorch's.
    cv2.setNumThreads(1)
    return Run(arguments.output, arguments.steps, arguments.seed % 2**32, device)

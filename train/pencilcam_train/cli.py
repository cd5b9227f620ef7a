"""The `pencilcam-train` command line."""

import argparse
import logging
import os
from importlib.util import find_spec
from pathlib import Path

from pencilcam.console import Parser, positive, run_command
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

EXTRA = ("torch", "nncf", "safetensors", "transformers")
PARSER_STEPS, STYLE_STEPS = 6000, 16000


def main(argv: list[str] | None = None) -> int:
    parser = Parser(
        prog="pencilcam-train", description="Trains pencilcam's networks. Run a command again to resume it."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, steps, summary in (
        ("parser", PARSER_STEPS, "train P-Net, which tells face from hair from background"),
        ("style", STYLE_STEPS, "train BFCN on all four artists, and export a style folder"),
    ):
        flag = commands.add_parser(name, help=summary, description=summary).add_argument
        flag(
            "--data",
            type=Path,
            default=os.environ.get("PENCILCAM_DATA"),
            metavar="DIR",
            help="(default: $PENCILCAM_DATA)",
        )
        flag(
            "-o",
            "--output",
            type=Path,
            default=Path("runs", name),
            metavar="DIR",
            help="(default: %(default)s)",
        )
        flag("--steps", type=positive, default=steps, help="(default: %(default)s)")
        flag("--seed", type=int, default=0)
        flag("--device", choices=("auto", "cpu", "cuda"), default="auto")
        flag("--verbose", action="store_true", help="show the libraries' own logs, and tracebacks")
        if name == "style":
            flag(
                "--parser",
                type=Path,
                metavar="DIR",
                help="a parser run's folder (default: the shipped P-Net)",
            )
    arguments = parser.parse_args(argv)
    return run_command(lambda: _train(arguments), arguments.verbose)


def _train(arguments: argparse.Namespace) -> None:
    if missing := [name for name in EXTRA if not find_spec(name)]:
        raise PencilcamError(
            f'Training needs {missing[0]}. In pencilcam\'s folder, run: pip install ".[train]"'
        )
    if not arguments.data or not arguments.data.is_dir():
        raise PencilcamError(
            "Give the data's folder with --data DIR. docs/training.md shows how to lay it out."
        )
    import cv2
    import torch

    from pencilcam_train.loop import Run
    from pencilcam_train.parser import load_parser, train_parser
    from pencilcam_train.style import train_styles

    if arguments.device == "cuda" and not torch.cuda.is_available():
        raise PencilcamError("PyTorch finds no CUDA GPU. Use --device cpu.")
    device = "cuda" if arguments.device != "cpu" and torch.cuda.is_available() else "cpu"
    # OpenCV's threads would fight PyTorch's.
    cv2.setNumThreads(1)
    run = Run(arguments.output, arguments.steps, arguments.seed % 2**32, device)
    if arguments.command == "parser":
        train_parser(arguments.data, run)
        log.info("Done. Use it with: pencilcam-train style --parser %s", run.folder)
    else:
        train_styles(arguments.data, load_parser(arguments.parser), run)
        log.info("Done. Use it with: pencilcam --style %s", run.folder / "style")

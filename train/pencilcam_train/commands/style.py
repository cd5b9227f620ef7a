"""train BFCN on all four artists, and export a style folder"""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pencilcam_train.commands.flags import add_folder_flags, add_run_flags, data_folder, start_run

log = logging.getLogger(__name__)

STEPS = 16000


def add_flags(parser: ArgumentParser) -> None:
    add_folder_flags(parser, "style")
    add_run_flags(parser, STEPS)
    parser.add_argument(
        "--parser", type=Path, metavar="DIR", help="a parser run's folder (default: the shipped P-Net)"
    )


def run(arguments: Namespace) -> None:
    from pencilcam_train.parser import load_parser
    from pencilcam_train.style import train_styles

    train_styles(data_folder(arguments), load_parser(arguments.parser), start_run(arguments))
    log.info("Done. Use it with: pencilcam --style %s", arguments.output / "style")

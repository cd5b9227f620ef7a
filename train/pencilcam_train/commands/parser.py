"""train P-Net, which tells face from hair from background"""

import logging
from argparse import ArgumentParser, Namespace

from pencilcam_train.commands.flags import add_folder_flags, add_run_flags, data_folder, start_run

log = logging.getLogger(__name__)

STEPS = 10000


def add_flags(parser: ArgumentParser) -> None:
    add_folder_flags(parser, "parser")
    add_run_flags(parser, STEPS)


def run(arguments: Namespace) -> None:
    from pencilcam_train.parser import train_parser

    train_parser(data_folder(arguments), start_run(arguments))
    log.info("Done. Use it with: pencilcam-train style --parser %s", arguments.output)

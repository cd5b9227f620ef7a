"""score styles or folders of sketches against the artist's, beside the grey photo"""

import logging
from argparse import ArgumentParser, Namespace

from pencilcam_train.commands.flags import add_folder_flags, data_folder

log = logging.getLogger(__name__)


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "subjects",
        nargs="+",
        metavar="STYLE|FOLDER",
        help="a style, or a folder of sketches named as the photos are",
    )
    add_folder_flags(parser, "evaluate")


def run(arguments: Namespace) -> None:
    from pencilcam_train.evaluation.evaluate import evaluate
    from pencilcam_train.evaluation.tables import tables

    print(tables(evaluate(arguments.subjects, data_folder(arguments), arguments.output)))
    log.info("The scores and the sheets are in %s.", arguments.output)

"""learn the residual paper's coupled dictionaries, and export a style folder"""

import logging
from argparse import ArgumentParser, Namespace

from pencilcam_train.commands.flags import add_folder_flags, data_folder

log = logging.getLogger(__name__)


def add_flags(parser: ArgumentParser) -> None:
    add_folder_flags(parser, "residual")
    flag = parser.add_argument
    flag("--set", default="cuhk", metavar="NAME", help="learn from DIR/pairs/NAME/train (default: cuhk)")
    flag("--direct", action="store_true", help="predict the sketch itself, not its residual")
    flag("--seed", type=int, default=0)


def run(arguments: Namespace) -> None:
    from pencilcam_train.data.cufs import read_pairs
    from pencilcam_train.residual import learn, save_dictionary

    pairs, folder = read_pairs(data_folder(arguments), arguments.set, "train"), arguments.output / "style"
    save_dictionary(folder, learn(pairs, arguments.direct, arguments.seed % 2**32))
    log.info("Done. Use it with: pencilcam convert IN -o OUT --layout portrait --style %s", folder)

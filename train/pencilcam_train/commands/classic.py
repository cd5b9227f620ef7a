"""train P-Net and BFCN as their paper publishes them, on the CUHK pairs"""

import logging
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from pencilcam.commands.console import positive
from pencilcam_train.commands.flags import add_folder_flags, add_run_flags, data_folder, start_run

log = logging.getLogger(__name__)

STEPS, PARSER_STEPS = 6000, 3500
CALIBRATION_PHOTOS = 16


def add_flags(parser: ArgumentParser) -> None:
    add_folder_flags(parser, "classic")
    add_run_flags(parser, STEPS)
    flag = parser.add_mutually_exclusive_group().add_argument
    flag("--parser-steps", type=positive, default=PARSER_STEPS, metavar="N", help="(default: %(default)s)")
    flag("--parser", metavar="STYLE", help="take P-Net from `classic` or a folder like it, and train none")
    ablations = parser.add_argument_group("the paper's ablations")
    for name, summary in (
        ("--no-prior", "a flat grey in place of the average sketch"),
        ("--no-decomposition", "no Sobel-SSIM filter and no sorted matching"),
        ("--no-lighting", "no HSV lighting augmentation"),
        ("--hard-fusion", "equation 10 in place of equation 11"),
        ("--unshared", "a trunk for each branch"),
    ):
        ablations.add_argument(name, action="store_true", help=summary)


def run(arguments: Namespace) -> None:
    from pencilcam_train.classic.export import export
    from pencilcam_train.classic.parser import load_parser, train_parser
    from pencilcam_train.classic.trainer import BFCNTrainer, Recipe
    from pencilcam_train.data.cufs import read_pairs
    from pencilcam_train.loop import train

    data, run = data_folder(arguments), start_run(arguments)
    pairs = read_pairs(data, "cuhk", "train")
    if not arguments.parser:
        pnet = train_parser(data, replace(run, folder=run.folder / "parser", steps=arguments.parser_steps))
    else:
        pnet = load_parser(arguments.parser)
    recipe = Recipe(
        not arguments.no_prior, not arguments.no_decomposition, not arguments.no_lighting, arguments.unshared
    )
    train(trainer := BFCNTrainer(pairs, pnet, recipe, run), run)
    crops = [pair.photo for pair in pairs[:CALIBRATION_PHOTOS]]
    export(run.folder / "style", pnet, trainer.network, arguments.hard_fusion, crops)
    log.info("Done. Use it with: pencilcam --style %s", run.folder / "style")

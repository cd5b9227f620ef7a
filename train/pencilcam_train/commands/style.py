"""train a style of your own from --pairs, or the four shipped styles from --data"""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import LIVE_STYLES, find_style
from pencilcam_train.commands.flags import add_folder_flags, add_run_flags, data_folder, start_run

log = logging.getLogger(__name__)

STEPS, TUNING_STEPS, OWN_STEPS = 10000, 600, 2400


def add_flags(parser: ArgumentParser) -> None:
    add_folder_flags(parser, "style")
    add_run_flags(parser, None, f"{STEPS}; with --pairs, {TUNING_STEPS}; with --scratch too, {OWN_STEPS}")
    flag = parser.add_argument
    flag("--pairs", type=Path, metavar="DIR", help="an artist's work, in the folders photo and sketch")
    starts = parser.add_mutually_exclusive_group().add_argument
    starts(
        "--start", metavar="DIR", help="with --pairs: the style folder to fine-tune (default: the shipped)"
    )
    starts("--scratch", action="store_true", help="with --pairs: do not fine-tune")
    flag("--without", choices=LIVE_STYLES, help="with --data: leave this artist out")
    flag("--parser", type=Path, metavar="DIR", help="a parser run's folder (default: the shipped P-Net)")


def run(arguments: Namespace) -> None:
    if arguments.pairs and arguments.without:
        raise PencilcamError("--without goes with --data, not with --pairs.")
    if not arguments.pairs and (arguments.start or arguments.scratch):
        raise PencilcamError("--start and --scratch go with --pairs DIR.")
    folder = _own(arguments) if arguments.pairs else _shipped(arguments)
    log.info("Done. Use it with: pencilcam --style %s", folder.resolve())


def _own(arguments: Namespace) -> Path:
    from pencilcam_engines.networks.graphs import HeadGraph
    from pencilcam_engines.networks.weights import load_graphs
    from pencilcam_train.own_style import train_own_style
    from pencilcam_train.parser import load_parser

    arguments.steps = arguments.steps or (OWN_STEPS if arguments.scratch else TUNING_STEPS)
    start = None
    if not arguments.scratch:
        style = find_style(arguments.start or LIVE_STYLES[0])
        if not isinstance(graph := load_graphs(style.folder, style.count)[0], HeadGraph):
            raise PencilcamError(f"{arguments.start} cannot be fine-tuned. Leave out --start.")
        start = graph.bfcn
    train_own_style(arguments.pairs, load_parser(arguments.parser), start, start_run(arguments))
    return arguments.output


def _shipped(arguments: Namespace) -> Path:
    from pencilcam_train.data.corpus import ARTISTS, load_corpus
    from pencilcam_train.export import export
    from pencilcam_train.parser import load_parser
    from pencilcam_train.style import train_styles

    arguments.steps = arguments.steps or STEPS
    data, run, pnet = data_folder(arguments), start_run(arguments), load_parser(arguments.parser)
    corpus = load_corpus(data, [artist for artist in ARTISTS if artist.style != arguments.without], pnet)
    shadings = {artist.style: artist.clothes_shading for artist in corpus.artists}
    export(run.folder / "style", train_styles(corpus, pnet, run), shadings, corpus.calibration)
    return run.folder / "style"

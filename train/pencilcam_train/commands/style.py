"""train a style of your own from --pairs, or the four shipped styles from --data"""

import logging
import math
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import LIVE_STYLES, RENDERED, find_style
from pencilcam_train import stages
from pencilcam_train.commands.flags import add_folder_flags, add_run_flags, data_folder, start_run

if TYPE_CHECKING:
    from pencilcam_engines.networks.bfcn import BFCN

log = logging.getLogger(__name__)

STEPS, TUNING_STEPS, OWN_STEPS = 10000, 600, 2400


def add_flags(parser: ArgumentParser) -> None:
    add_folder_flags(parser, "style")
    add_run_flags(parser, None, f"{STEPS}; with --pairs, {TUNING_STEPS}; with --scratch too, {OWN_STEPS}")
    flag = parser.add_argument
    flag("--pairs", type=Path, metavar="DIR", help="an artist's work, in the folders photo and sketch")
    starts = parser.add_mutually_exclusive_group().add_argument
    starts(
        "--start",
        metavar="STYLE",
        help="the style or folder to fine-tune (default: pencil). graphite has clean terms",
    )
    starts("--scratch", action="store_true", help="with --pairs: do not fine-tune")
    flag("--without", choices=LIVE_STYLES, help="with --data: leave this artist out")
    flag("--parser", type=Path, metavar="DIR", help="a parser run's folder (default: the shipped P-Net)")


def run(arguments: Namespace) -> None:
    if arguments.pairs and arguments.without:
        raise PencilcamError("--without goes with --data, not with --pairs.")
    if arguments.scratch and not arguments.pairs:
        raise PencilcamError("--scratch goes with --pairs DIR.")
    folder = _own(arguments) if arguments.pairs else _shipped(arguments)
    log.info("Done. Use it with: pencilcam --style %s", folder.resolve())


def _own(arguments: Namespace) -> Path:
    from pencilcam_train.own_style import train_own_style
    from pencilcam_train.parser import load_parser
    from pencilcam_train.rendered.own_style import tune

    arguments.steps = arguments.steps or (OWN_STEPS if arguments.scratch else TUNING_STEPS)
    if arguments.start and (style := find_style(arguments.start)).networks == RENDERED:
        if arguments.parser:
            raise PencilcamError(f"{arguments.start} has a P-Net of its own. Leave out --parser.")
        tune(arguments.pairs, style, start_run(arguments))
        return arguments.output
    start = None if arguments.scratch else _start(arguments.start or LIVE_STYLES[0])
    train_own_style(arguments.pairs, load_parser(arguments.parser), start, start_run(arguments))
    return arguments.output


def _shipped(arguments: Namespace) -> Path:
    from pencilcam_engines.networks.graphs import HeadGraph
    from pencilcam_train.data.corpus import ARTISTS, load_corpus
    from pencilcam_train.export import export
    from pencilcam_train.parser import load_parser
    from pencilcam_train.style import train_bfcn

    arguments.steps = arguments.steps or STEPS
    data, run, pnet = data_folder(arguments), start_run(arguments), load_parser(arguments.parser)
    artists = [artist for artist in ARTISTS if artist.style != arguments.without]
    start = _start(arguments.start) if arguments.start else None
    if start and len(start.priors) != len(artists):
        raise PencilcamError(f"With --data, --start needs a folder that holds all {len(artists)} styles.")
    corpus = load_corpus(data, artists, pnet)
    shadings = {artist.style: artist.clothes_shading for artist in corpus.artists}

    def trained(stage: stages.TrainingStage, start: "BFCN | None") -> "BFCN":
        log.info("Training on the %s canvas", "large and the small" if stage == stages.BOTH else stage.name)
        steps = math.ceil(run.steps * stage.length)
        return train_bfcn(corpus, stage, replace(run, folder=run.folder / stage.name, steps=steps), start)

    start = start or trained(stages.BOTH, None)
    large, small = (trained(stage, start) for stage in (stages.LARGE, stages.SMALL))
    export(run.folder / "style", HeadGraph(pnet, large, small), shadings, corpus.calibration)
    return run.folder / "style"


def _start(name: str) -> "BFCN":
    from pencilcam_engines.networks.graphs import HeadGraph
    from pencilcam_engines.networks.weights import load_graphs

    style = find_style(name)
    if not isinstance(graph := load_graphs(style.folder, style.count)[0], HeadGraph):
        raise PencilcamError(f"{name} cannot be fine-tuned. Leave out --start.")
    return graph.bfcn

"""train graphite, charcoal, pen, colour and chalk from openly licensed photos alone"""

import logging
import math
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from pencilcam_engines.styles import CLEAN_STYLES
from pencilcam_train.commands.flags import add_folder_flags, add_run_flags, data_folder, start_run

log = logging.getLogger(__name__)

STEPS = 24000
# P-Net's and the scene network's steps, for each of BFCN's.
PNET_SHARE, SCENE_SHARE = 0.2, 0.15


def add_flags(parser: ArgumentParser) -> None:
    add_folder_flags(parser, "rendered")
    add_run_flags(parser, STEPS)


def run(arguments: Namespace) -> None:
    import torch

    from pencilcam_engines.networks.rendered_graphs import RenderedHeadGraph
    from pencilcam_train.loop import Run, train
    from pencilcam_train.rendered.dataset import prepare
    from pencilcam_train.rendered.export import export
    from pencilcam_train.rendered.sources import listed_photos
    from pencilcam_train.rendered.trainers import BFCNTrainer, PNetTrainer, SceneTrainer

    photos, whole = listed_photos(data_folder(arguments)), start_run(arguments)
    dataset = prepare(photos, whole)

    def stage(name: str, share: float) -> Run:
        log.info("Training %s", name)
        return replace(whole, folder=whole.folder / name, steps=math.ceil(whole.steps * share))

    torch.manual_seed(whole.seed)
    graph = RenderedHeadGraph()
    train(PNetTrainer(graph.pnet, dataset, part := stage("pnet", PNET_SHARE)), part)
    train(SceneTrainer(graph.scene, dataset, part := stage("scene", SCENE_SHARE)), part)
    train(BFCNTrainer(graph.bfcn, dataset, part := stage("bfcn", 1)), part)
    export(whole.folder / "style", graph, CLEAN_STYLES, dataset)
    log.info("Done. Use it with: pencilcam --style %s", (whole.folder / "style").resolve())

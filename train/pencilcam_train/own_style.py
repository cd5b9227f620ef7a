"""A style of one's own, from an artist's photos and scans."""

import logging
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from pencilcam.media.pictures import write_picture
from pencilcam_engines.canvas import BACKGROUND, Pixels
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.networks.bfcn import BFCN
from pencilcam_engines.networks.graphs import HeadGraph
from pencilcam_engines.networks.pnet import PNet
from pencilcam_engines.styles import MANIFEST
from pencilcam_train.data.corpus import ARTISTS, Artist, Corpus
from pencilcam_train.data.folders import hold_out
from pencilcam_train.data.heads import Head, HeadReader
from pencilcam_train.data.tracing import LineStyle
from pencilcam_train.export import export
from pencilcam_train.loop import Run
from pencilcam_train.losses.drawing import stroke_losses
from pencilcam_train.stages import BOTH
from pencilcam_train.style import draw_heads, train_bfcn

log = logging.getLogger(__name__)

WORK, PAIRS_SHEET = "training", "pairs.jpg"
SHEET_COLUMNS, MOST_ON_SHEET = 4, 200
# The mean ink of a head once its lines are rubbed out. CUHK's artist leaves 0.23, and FS2K's up to 0.13.
SHADING_FROM = 0.18


def train_own_style(pairs: Path, pnet: PNet, start: BFCN | None, run: Run) -> None:
    """The style folder is `run.folder`. Without `start`, BFCN is trained from nothing."""
    folder, run = run.folder, tuning_run(run)
    reader = HeadReader(pnet)
    heads = list(reader.freehand(pairs))
    kept, held_out = hold_out(heads)
    show_pairs([(head.grey, cv2.min(head.ink, head.known)) for head in heads], run)

    artist = _artist(folder.resolve().name, kept)
    corpus = Corpus(
        [artist],
        [kept],
        [held_out],
        [],
        [],
        held_out[1:5] or held_out,
        [h.grey for h in kept],
        reader.calibration,
    )
    graph = HeadGraph(pnet, train_bfcn(corpus, BOTH, run, start and _nearest(start, kept[:8], run)))
    export(folder, graph, {artist.style: artist.clothes_shading}, corpus.calibration)


def tuning_run(run: Run) -> Run:
    """The run that works inside the style folder `run.folder`, which must not hold another style."""
    if (run.folder / MANIFEST).exists() and not (run.folder / WORK).is_dir():
        raise PencilcamError(f"{run.folder} already holds a style. Choose another folder with -o.")
    return replace(run, folder=run.folder / WORK, review_every=min(run.review_every, 100))


def show_pairs(pairs: list[tuple[Pixels, Pixels]], run: Run) -> None:
    """Each pair is a grey photo and its drawing's ink."""
    write_picture(run.folder / PAIRS_SHEET, _sheet(pairs[:MOST_ON_SHEET]))
    log.info("Aligned %d pairs. Check them in %s", len(pairs), run.folder / PAIRS_SHEET)


def _artist(name: str, heads: list[Head]) -> Artist:
    def tone(head: Head) -> float:
        rubbed = cv2.morphologyEx(head.ink, cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
        return cv2.mean(rubbed, head.known * (head.parsing[..., BACKGROUND] < 128))[0] / 255

    if np.mean([tone(head) for head in heads]) > SHADING_FROM:
        return replace(ARTISTS[0], style=name)
    darkness = float(np.percentile([head.ink for head in heads], 99.5)) / 255
    return Artist(name, "", LineStyle(width=0.85, darkness=darkness, threshold=0.45), stroke_spacing=5.5)


def _nearest(start: BFCN, heads: list[Head], run: Run) -> BFCN:
    """The one of `start`'s styles that already draws most like the artist."""
    known, truth = run.tensor([h.known for h in heads]), run.tensor([h.ink for h in heads])

    def distance(index: int) -> float:
        drawn = draw_heads(start.to(run.device), heads, index, run)
        return sum(loss.sum().item() for loss in stroke_losses(drawn * known, truth * known).values())

    return start.alone(min(range(len(start.priors)), key=distance))


def _sheet(pairs: list[tuple[Pixels, Pixels]]) -> Pixels:
    """Each photo, its drawing, and the drawing in red over the photo."""
    panels = []
    for grey, ink in pairs:
        under = cv2.multiply(grey // 2 + 128, ~ink, scale=1 / 255)
        planes = [np.hstack([grey, ~ink, last]) for last in (under, under, grey // 2 + 128)]
        panels.append(cv2.resize(cv2.merge(planes), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    panels += [np.full_like(panels[0], 255)] * (-len(panels) % SHEET_COLUMNS)
    return np.vstack(
        [np.hstack(panels[at : at + SHEET_COLUMNS]) for at in range(0, len(panels), SHEET_COLUMNS)]
    )

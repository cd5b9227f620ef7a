"""A style of one's own, by fine-tuning the rendered BFCN. Nothing research-only takes part."""

from pathlib import Path

import cv2
import numpy as np
import torch

from pencilcam.core.geometry import chain, resizing, transform, warp
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.canvas import EYE_DISTANCE, FACE, HAIR, LARGE_HEAD, Pixels, skin_level
from pencilcam_engines.networks.rendered_graphs import RenderedHeadGraph
from pencilcam_engines.networks.weights import load_graphs
from pencilcam_engines.styles import Style
from pencilcam_train.data import scans
from pencilcam_train.data.folders import hold_out
from pencilcam_train.data.heads import DRAWN_FACE_SCALE
from pencilcam_train.data.pairs import Pair, read_pairs
from pencilcam_train.loop import Run, train
from pencilcam_train.own_style import show_pairs, tuning_run
from pencilcam_train.rendered.dataset import Dataset, Sitter, rendered_rooms
from pencilcam_train.rendered.export import export
from pencilcam_train.rendered.portraits import CANVAS, Portrait
from pencilcam_train.rendered.renderer import complexion
from pencilcam_train.rendered.trainers import BFCNTrainer

WIDEST_LINE_PX = 5


class _Tuner(BFCNTrainer):
    rate = BFCNTrainer.rate / 4


def tune(pairs: Path, start: Style, run: Run) -> None:
    """The style folder is `run.folder`."""
    work, backend, segmenter = tuning_run(run), CudaBackend("cpu", torch.float32), Segmenter()
    backend.load(start)
    finder = FaceFinder()
    found = [_sitter(p, start, backend, segmenter) for p in read_pairs(pairs, finder, find_drawn_faces=True)]
    kept, held_out = hold_out([sitter for sitter, _ in found])
    show_pairs([(cv2.cvtColor(s.photo, cv2.COLOR_BGR2GRAY), ink) for s, ink in found], work)

    dataset, graph = (
        Dataset(kept, held_out, rendered_rooms(len(kept), run.seed)),
        load_graphs(start.folder, 1)[0],
    )
    assert isinstance(graph, RenderedHeadGraph)
    train(_Tuner(graph.bfcn.requires_grad_(), dataset, work), work)
    export(run.folder, graph, [run.folder.resolve().name], dataset)


def _sitter(pair: Pair, start: Style, backend: Backend, segmenter: Segmenter) -> tuple[Sitter, Pixels]:
    """With the drawing's ink, bent onto the photo. The start style supplies the parsing and the direction."""
    assert pair.drawn_face
    portrait = Portrait.aligned(pair.photo, pair.face, CANVAS)
    level = skin_level(cv2.cvtColor(portrait.photo, cv2.COLOR_BGR2GRAY))
    drawn = backend.draw_head(start, portrait.photo, level)
    skin, hair = (cv2.resize(drawn.parsing[part], CANVAS[::-1]) for part in (FACE, HAIR))
    person = cv2.max(segmenter.person(portrait.photo), cv2.add(skin, hair))

    # The bend is found on the reference canvas, and applied on this one.
    to_reference = pair.drawn_face.pose.to_canvas(size=EYE_DISTANCE * DRAWN_FACE_SCALE)
    ink = scans.to_ink(warp(pair.scan, chain(to_reference, resizing(LARGE_HEAD, CANVAS)), CANVAS))
    small, ours = (
        cv2.resize(plane, LARGE_HEAD[::-1], interpolation=cv2.INTER_AREA)
        for plane in (ink, drawn.fused.ink())
    )
    meshes = (
        transform(pair.drawn_face.mesh[:, :2], to_reference),
        (portrait.mesh[:, :2] / 2).astype(np.float32),
    )
    bend = scans.displacement(small, meshes[0], (ours / 255).astype(np.float32), meshes[1])
    ink = scans.displace(ink, cv2.resize(bend, CANVAS[::-1]) * 2) * (
        cv2.dilate(person, np.ones((25, 25))) > 60
    )

    tone = cv2.blur(cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((WIDEST_LINE_PX,) * 2)), (3, 3))
    lines = cv2.divide(cv2.subtract(ink, tone), ~tone, scale=255)
    planes = cv2.merge([lines, tone, cv2.resize(drawn.fused.direction, CANVAS[::-1])])
    masks = cv2.merge([person, skin, hair, portrait.inside])
    return Sitter(
        portrait.photo, planes, masks, level, complexion(portrait, person.astype(np.float32) / 255), 1
    ), ink

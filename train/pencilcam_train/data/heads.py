"""Photos and their drawings on the head canvas."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch

from pencilcam.core.geometry import Matrix, coverage, resizing, transform, warp
from pencilcam.pipeline.paper_methods import ALIGNED_POSE
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam_engines.canvas import EYE_DISTANCE, FACE, HAIR, LARGE_HEAD, SMALL_HEAD, Pixels, skin_level
from pencilcam_engines.networks.graphs import parse
from pencilcam_engines.networks.pnet import PNet
from pencilcam_train.data import cufs, scans
from pencilcam_train.data.folders import faces_in
from pencilcam_train.data.pairs import read_pairs
from pencilcam_train.data.tracing import LineStyle, Plane, trace_head
from pencilcam_train.loop import to_pixels

SHADED = LineStyle(width=0.8, darkness=0.6, threshold=0.35, shading=0.65)
FAINT = replace(SHADED, darkness=0.15)
# The face mesh measures a drawn face this much too small, against the eyes as CUFS marks them.
DRAWN_FACE_SCALE = 0.983


@dataclass(frozen=True)
class Head:
    """Planes of one of HEAD_SHAPES, 0..255."""

    grey: Pixels
    parsing: Pixels  # P-Net's three probabilities
    person: Pixels
    ink: Pixels
    known: Pixels  # where the ink can be trusted

    def small(self) -> "Head":
        if self.grey.shape == SMALL_HEAD:
            return self
        matrix = resizing(self.grey.shape, SMALL_HEAD)
        return Head(
            *(
                cv2.warpAffine(plane, matrix, SMALL_HEAD[::-1], flags=cv2.INTER_CUBIC)
                for plane in vars(self).values()
            )
        )


class HeadReader:
    def __init__(self, pnet: PNet) -> None:
        self._pnet, self._finder, self._segmenter = pnet, FaceFinder(), Segmenter()
        self._random = np.random.default_rng(0)
        self._read = 0
        self.calibration: list[Pixels] = []  # some of the colour canvases, for the int8 export

    def traced(self, folder: Path) -> Iterator[Head]:
        """Photos that nobody drew, with shaded tracings."""
        for _, photo, face in faces_in(folder, self._finder):
            head = self._blank(photo, face.pose.to_canvas())
            yield replace(head, ink=cv2.convertScaleAbs(self._trace(head), alpha=255))

    def registered(self, folder: Path) -> Iterator[Head]:
        """Pairs whose drawings already lie on their photos."""
        for pair in read_pairs(folder, self._finder, find_drawn_faces=False):
            matrix = pair.face.pose.to_canvas()
            yield replace(self._blank(pair.photo, matrix), ink=warp(scans.to_ink(pair.scan), matrix))

    def cropped(self, pairs: Iterable[cufs.Pair]) -> Iterator[Head]:
        """CUFS crops, on the small canvas. Only the eyes of a drawing lie on its photo's."""
        matrix = ALIGNED_POSE.to_head_canvas(SMALL_HEAD)
        for pair in pairs:
            head = self._blank(pair.photo, matrix, SMALL_HEAD)
            scan = cv2.cvtColor(pair.sketch, cv2.COLOR_GRAY2BGR)
            # The paper is left in: scaling it to white loses the artist's faintest tone.
            ink, known = (
                warp(plane, matrix, SMALL_HEAD, cv2.BORDER_CONSTANT)
                for plane in (~pair.sketch, scans.on_paper(scan))
            )
            yield replace(head, ink=ink, known=known)

    def freehand(self, folder: Path) -> Iterator[Head]:
        """Pairs drawn by eye: each drawing is aligned by its own face, then bent onto the photo."""
        heads, fields = [], []
        for pair in read_pairs(folder, self._finder, find_drawn_faces=True):
            assert pair.drawn_face
            matrix = pair.face.pose.to_canvas()
            scan_matrix = pair.drawn_face.pose.to_canvas(size=EYE_DISTANCE * DRAWN_FACE_SCALE)
            head = self._blank(pair.photo, matrix)
            ink = _near(head.person, scans.to_ink(warp(pair.scan, scan_matrix)))
            on_scan = _inside(pair.scan.shape, scan_matrix, ink.shape, margin=22)
            heads.append(replace(head, ink=ink, known=np.minimum(head.known, on_scan)))
            meshes = (
                transform(pair.drawn_face.mesh[:, :2], scan_matrix),
                transform(pair.face.mesh[:, :2], matrix),
            )
            fields.append(scans.displacement(ink, meshes[0], self._trace(head), meshes[1]))
        # What the artist does to every face is style, and stays.
        mean_field = sum(fields) / max(len(fields), 1)
        for head, field in zip(heads, fields, strict=True):
            yield replace(head, ink=scans.displace(head.ink, field - mean_field))

    def shaded(self, head: Head) -> Head:
        """A line artist's drawing, lightened and shaded: tracing gives the tone, a person the lines."""
        shares = head.parsing.astype(np.float32) / 255
        tone = (
            trace_head(head.grey, shares[..., FACE], shares[..., HAIR], FAINT, self._random)
            * head.person
            / 255
        )
        lines = head.ink / 255 * (0.62 - 0.3 * shares[..., HAIR])
        return replace(head, ink=cv2.convertScaleAbs(tone + lines - tone * lines, alpha=255))

    @torch.no_grad()
    def _blank(self, photo: Pixels, matrix: Matrix, shape: tuple[int, int] = LARGE_HEAD) -> Head:
        canvas = warp(photo, matrix, shape)
        if self._read < 24 or self._read % 14 == 0:
            self.calibration.append(canvas)
        self._read += 1
        grey = cv2.cvtColor(canvas, cv2.COLOR_BGR2GRAY)
        colour = torch.from_numpy(canvas).permute(2, 0, 1)[None] / 255
        parsing = cv2.resize(
            to_pixels(parse(self._pnet, colour, torch.tensor(skin_level(grey) / 255))[0]), grey.shape[::-1]
        )
        person = np.maximum(self._segmenter.person(canvas), parsing[..., FACE])
        person = cv2.convertScaleAbs(cv2.ximgproc.guidedFilter(canvas, person, 8, 60).clip(64) - 64, alpha=2)
        known = _inside(photo.shape, matrix, grey.shape, margin=2)
        return Head(grey, parsing, person, np.zeros_like(grey), known)

    def _trace(self, head: Head) -> Plane:
        shares = head.parsing.astype(np.float32) / 255
        ink = trace_head(head.grey, shares[..., FACE], shares[..., HAIR], SHADED, self._random)
        return ink * cv2.dilate(head.person, np.ones((5, 5), np.uint8)) / 255


def _near(person: Pixels, ink: Pixels) -> Pixels:
    """Captions and smudges lie away from the person."""
    return np.where(cv2.dilate(person, np.ones((25, 25), np.uint8)) > 60, ink, 0)


def _inside(bounds: tuple[int, ...], matrix: Matrix, shape: tuple[int, ...], margin: int) -> Pixels:
    return cv2.erode(coverage(bounds, matrix, (shape[0], shape[1])), np.ones((2 * margin + 1,) * 2, np.uint8))

"""Photos and their drawings on the head canvas."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch

from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.pose import Matrix, coverage, cut, transform
from pencilcam.vision.segmenter import Segmenter
from pencilcam_engines.canvas import FACE, HAIR, Pixels, skin_level
from pencilcam_engines.networks.graphs import parse
from pencilcam_engines.networks.pnet import PNet
from pencilcam_train.data import scans
from pencilcam_train.data.folders import faces_in, paired_faces
from pencilcam_train.data.tracing import Hand, Plane, trace_head
from pencilcam_train.loop import to_pixels

SHADED = Hand(width=0.8, darkness=0.6, threshold=0.35, shading=0.65)
FAINT = replace(SHADED, darkness=0.15)


@dataclass(frozen=True)
class Head:
    """Planes of one size, 0..255."""

    grey: Pixels
    parsing: Pixels  # P-Net's three probabilities
    person: Pixels
    ink: Pixels
    known: Pixels  # where the ink can be trusted


class HeadReader:
    def __init__(self, pnet: PNet) -> None:
        self._pnet, self._finder, self._segmenter = pnet, FaceFinder(), Segmenter()
        self._random = np.random.default_rng(0)

    def traced(self, folder: Path) -> Iterator[Head]:
        """Photos that nobody drew, with shaded tracings."""
        for _, photo, face in faces_in(folder, self._finder):
            head = self._blank(photo, face.pose.to_canvas())
            yield replace(head, ink=cv2.convertScaleAbs(self._trace(head), alpha=255))

    def registered(self, folder: Path) -> Iterator[Head]:
        """Pairs whose drawings already lie on their photos."""
        for photo, face, scan in paired_faces(folder / "photo", folder / "sketch", self._finder):
            matrix = face.pose.to_canvas()
            yield replace(self._blank(photo, matrix), ink=cut(scans.to_ink(scan), matrix))

    def freehand(self, folder: Path) -> Iterator[Head]:
        """Pairs drawn by eye: each drawing is aligned by its own face, then bent onto the photo."""
        heads, fields = [], []
        for photo, face, scan in paired_faces(folder / "photo", folder / "sketch", self._finder):
            for drawn in self._finder.find_all(scan)[:1]:
                matrix, scan_matrix = face.pose.to_canvas(), drawn.pose.to_canvas()
                head, ink = self._blank(photo, matrix), cut(scans.to_ink(scan), scan_matrix)
                # Captions and smudges lie away from the person.
                ink = np.where(cv2.dilate(head.person, np.ones((25, 25), np.uint8)) > 60, ink, 0)
                on_scan = _inside(scan.shape, scan_matrix, ink.shape, margin=22)
                heads.append(replace(head, ink=ink, known=np.minimum(head.known, on_scan)))
                meshes = transform(drawn.mesh[:, :2], scan_matrix), transform(face.mesh[:, :2], matrix)
                fields.append(scans.displacement(ink, meshes[0], self._trace(head), meshes[1]))
        # What the artist does to every face is style, and stays.
        habit = np.mean(fields, axis=0)
        for head, field in zip(heads, fields, strict=True):
            yield replace(head, ink=scans.displace(head.ink, field - habit))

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
    def _blank(self, photo: Pixels, matrix: Matrix) -> Head:
        canvas = cut(photo, matrix)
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


def _inside(bounds: tuple[int, ...], matrix: Matrix, shape: tuple[int, ...], margin: int) -> Pixels:
    return cv2.erode(coverage(bounds, matrix, (shape[0], shape[1])), np.ones((2 * margin + 1,) * 2, np.uint8))

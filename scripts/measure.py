"""Measure the shipped weights for docs/model-card.md: default options, the `cpu` back end, test data."""

import argparse
import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from pencilcam import Sketcher
from pencilcam.core.geometry import chain, warp, zoom
from pencilcam.media.fitting import fitted
from pencilcam.media.pictures import list_pictures, read_picture, write_picture
from pencilcam.media.video_reader import VideoReader
from pencilcam.pipeline import changes
from pencilcam.pipeline.heads import canvas_for
from pencilcam.vision.faces import FaceFinder
from pencilcam_engines.backends.base import Backend, Crop, HeadDrawing, Planes
from pencilcam_engines.backends.cpu import CpuBackend
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.canvas import HAIR, Pixels, skin_level
from pencilcam_engines.styles import CLEAN_STYLES, LIVE_STYLES, Style, find_style
from pencilcam_train.data.folders import by_stem

PORTRAITS = 4


class Ablated(CudaBackend):
    """Float32 PyTorch, with one part of the trained network switched off."""

    def __init__(self, without: str) -> None:
        super().__init__("cpu", torch.float32)
        self._without = without

    def graphs(self, style: Style) -> dict[str, nn.Module]:
        graphs = super().graphs(style)
        if self._without == "prior":
            priors = graphs["head"].get_buffer("small.priors")
            priors.copy_(priors.mean(dim=(1, 2), keepdim=True))
        return graphs

    def draw_head(self, style: Style, photo: Pixels, level: float, crop: Crop | None = None) -> HeadDrawing:
        drawing = super().draw_head(style, photo, level, crop)
        return replace(drawing, fused=Planes(drawing.structure)) if self._without == "fusion" else drawing


def matched(first: Pixels, second: Pixels) -> tuple[float, float]:
    """The share of each one's strokes that lie within 2 px of the other's."""
    greys = (cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) for picture in (first, second))
    ours, theirs = (cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, np.ones((7, 7))) > 40 for grey in greys)

    def share(these: NDArray, those: NDArray) -> float:
        return (these & (cv2.dilate(those.astype(np.uint8), np.ones((5, 5))) > 0)).sum() / max(these.sum(), 1)

    return share(ours, theirs), share(theirs, ours)


def lines(drawn: Pixels, artists: Pixels) -> float:
    precision, recall = matched(drawn, artists)
    return 2 * precision * recall / max(precision + recall, 1e-9)


def noisy(picture: NDArray, sigma: float, random: np.random.Generator) -> Pixels:
    return (
        (picture + random.standard_normal(picture.shape, np.float32) * sigma)
        .round()
        .clip(0, 255)
        .astype(np.uint8)
    )


def poor_webcam(photo: Pixels, random: np.random.Generator) -> Pixels:
    dim = noisy(cv2.GaussianBlur(photo, (0, 0), 1) * 0.4, 3, random)
    return cv2.imdecode(cv2.imencode(".jpg", dim, [cv2.IMWRITE_JPEG_QUALITY, 70])[1], cv2.IMREAD_COLOR)


def pairs(folder: Path) -> Iterator[tuple[str, Pixels, Pixels]]:
    partners = by_stem(next(path for path in folder.iterdir() if path.name != "photo"))
    return (
        (stem, read_picture(path), read_picture(partners[stem]))
        for stem, path in by_stem(folder / "photo").items()
    )


def measure_lines(sketcher: Sketcher, data: Path, out: Path) -> None:
    for sketcher.style in LIVE_STYLES[1:]:
        rows, random = [], np.random.default_rng(0)
        for stem, photo, artists in pairs(data / f"pairs/fs2k_{sketcher.style}/test"):
            write_picture(out / sketcher.style / f"{stem}.png", sketch := sketcher.draw(photo))
            height, width = (side // 3 for side in photo.shape[:2])
            skin = np.median(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)[height:-height, width:-width])
            rows.append(
                (skin, lines(sketch, artists), lines(sketcher.draw(poor_webcam(photo, random)), artists))
            )
        _, clean, poor = np.array(sorted(rows)).T
        darkest, rest = np.split(clean, [len(clean) // 5])
        print(
            f"{sketcher.style}: lines {clean.mean():.3f}, poor webcam {poor.mean() / clean.mean():.1%}, ",
            end="",
        )
        print(f"darkest fifth over the rest {darkest.mean() / rest.mean():.1%}")


def measure_steadiness(sketcher: Sketcher, data: Path, out: Path) -> None:
    # Held out of the artists' styles' training. The clean styles learnt from most of them.
    paths = list_pictures(data / "portraits/us_congress")[::15][:PORTRAITS]
    portraits = [cv2.resize(read_picture(path), (590, 720), interpolation=cv2.INTER_CUBIC) for path in paths]

    def framed(portrait: Pixels, left: int) -> Pixels:
        return cv2.copyMakeBorder(
            portrait, 0, 0, left, 690 - left, cv2.BORDER_CONSTANT, value=(128, 128, 128)
        )

    for sketcher.style in (*CLEAN_STYLES, *LIVE_STYLES):
        flicker, trail, random = [], [], np.random.default_rng(0)
        for portrait in portraits:
            sketches = [
                sketcher.draw(noisy(framed(portrait, 345), 4, random), n / 30)[:, 345:935] for n in range(30)
            ]
            flicker += [cv2.absdiff(*pair).mean() for pair in pairwise(sketches)]
            for number in range(16):
                moving = sketcher.draw(frame := framed(portrait, 200 + 12 * number), number / 30)
                if number % 5 == 0 and number:
                    trail.append(matched(moving, sketcher.draw(frame)))
        print(f"{sketcher.style}: flicker {np.mean(flicker):.2f}, trail {np.mean(trail, axis=0).min():.1%}")


def measure_skipping(sketcher: Sketcher, data: Path, out: Path) -> None:
    """Every clip at 720p as users get it, beside the same frames with all of each one drawn."""
    sketcher.style, scores = "graphite", []
    for path in sorted((data / "video").iterdir()):
        with VideoReader(str(path)) as reader:
            frames = [fitted(frame, 720, 1280) for frame, _ in islice(reader.frames(), 40)]
        runs = []
        for oldest in (changes.OLDEST_FRAMES, 0):
            sketcher.reset()
            with patch.object(changes, "OLDEST_FRAMES", oldest):
                runs.append([sketcher.draw(frame, number / 30) for number, frame in enumerate(frames)])
        scores.append(np.mean([min(matched(*pair)) for pair in zip(*runs, strict=True)]))
    print(
        f"graphite: with skipped work, strokes in place {np.mean(scores):.1%}, worst clip {min(scores):.1%}"
    )


def draw_open_photos(sketcher: Sketcher, data: Path, out: Path) -> None:
    """Draws them clean and spoilt, to be scored against the photos; and measures skin in dim light."""
    sketcher.style, random, shifts = "graphite", np.random.default_rng(0), []
    for path in list_pictures(data / "open/test"):
        sketch = sketcher.sketch(photo := read_picture(path))
        write_picture(out / "graphite" / f"{path.stem}.png", sketch.image)
        small = cv2.resize(
            cv2.GaussianBlur(photo, (0, 0), 1.2), None, fx=0.45, fy=0.45, interpolation=cv2.INTER_AREA
        )
        packed = cv2.imencode(".jpg", noisy(small * 0.7, 3, random), [cv2.IMWRITE_JPEG_QUALITY, 70])[1]
        spoilt = cv2.resize(
            cv2.imdecode(packed, cv2.IMREAD_COLOR), photo.shape[1::-1], interpolation=cv2.INTER_CUBIC
        )
        write_picture(out / "graphite-spoilt" / f"{path.stem}.png", sketcher.draw(spoilt))
        for pose in sketch.faces[:1]:
            pictures = sketch.image, sketcher.draw(cv2.convertScaleAbs(photo, alpha=0.4))
            heads = (warp(picture, pose.to_canvas())[202:218] for picture in pictures)
            bright, dim = (np.mean([head[:, 114:134], head[:, 186:206]]) for head in heads)
            shifts.append(abs(bright - dim))
    print(f"graphite: dim light changes cheeks by {np.mean(shifts):.1f} levels, at most {max(shifts):.1f}")


def measure_parsing(sketcher: Sketcher, data: Path, out: Path) -> None:
    """Over whole photos. Beyond the head canvas, and where no face is found, the answer is background."""
    finder, backend, style, counts = FaceFinder(), CpuBackend(2), find_style("pencil"), np.zeros((3, 3), int)
    backend.load(style)
    for _, photo, labels in pairs(data / "parsing/lfw_parts/test"):
        guess = np.zeros(photo.shape[:2], int)
        middle = np.array(photo.shape[1::-1]) / 2  # the labelled person is the one in the middle
        for face in sorted(finder.find_all(photo), key=lambda f: np.hypot(*(middle - (f.pose.x, f.pose.y))))[
            :1
        ]:
            shape = canvas_for(style, face.pose)
            head = warp(photo, matrix := face.pose.to_head_canvas(shape), shape)
            parsing = backend.draw_head(
                style, head, skin_level(cv2.cvtColor(head, cv2.COLOR_BGR2GRAY))
            ).parsing
            back = cv2.invertAffineTransform(chain(matrix, zoom(0.25, 0.25)))
            guess = cv2.warpAffine(cv2.merge(list(parsing)), back, photo.shape[1::-1]).argmax(axis=2)
        np.add.at(counts, (labels[..., 0], guess), 1)
    hair_iou = counts[HAIR, HAIR] / (counts[HAIR].sum() + counts[:, HAIR].sum() - counts[HAIR, HAIR])
    print(f"P-Net: {np.trace(counts) / counts.sum():.1%} of pixels, hair IoU {hair_iou:.3f}")


def draw_cuhk(sketcher: Sketcher, data: Path, out: Path) -> None:
    """Only draws: SSIM, FSIM, LPIPS and DISTS come from their own packages."""
    shipped, sketcher.style = sketcher._backends.current, "pencil"
    backends: dict[str, Backend] = {f"pencil-without-{part}": Ablated(part) for part in ("prior", "fusion")}
    for name, sketcher._backends.current in (backends | {"pencil": shipped}).items():
        for stem, photo, _ in pairs(data / "pairs/cuhk/test"):
            write_picture(out / name / f"{stem}.png", sketcher.draw_aligned(photo))
    with patch("pencilcam.pipeline.heads.MOST_ENLARGEMENT", 0):
        for stem, photo, _ in pairs(data / "pairs/cuhk/test"):
            write_picture(out / "pencil-large-canvas" / f"{stem}.png", sketcher.draw_aligned(photo))


def main() -> None:
    parts = {
        "open": draw_open_photos,
        "skipping": measure_skipping,
        "cuhk": draw_cuhk,
        "lines": measure_lines,
        "steadiness": measure_steadiness,
        "parsing": measure_parsing,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=os.environ.get("PENCILCAM_DATA"))
    parser.add_argument("-o", "--output", type=Path, default=Path("runs/measure"), help="for the sketches")
    parser.add_argument("--only", choices=parts, action="append")
    given = parser.parse_args()
    if not given.data:
        parser.error("give --data DIR, or set PENCILCAM_DATA")
    with Sketcher(backend="cpu") as sketcher:
        for name in given.only or parts:
            parts[name](sketcher, given.data, given.output)


if __name__ == "__main__":
    main()

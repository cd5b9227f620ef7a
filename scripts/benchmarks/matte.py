"""Measure the person matte against eg1800's masks, alone and pasted two to four at a time over scenery.

It reads the alpha of the `transparent` background, so it measures any release. Tune on `--part tune`, and
report `--part test`: the two share no person and no scenery.
"""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import skimage.data

from pencilcam import Sketcher
from pencilcam_engines.canvas import Pixels

Example = tuple[Pixels, Pixels]  # a BGR picture and its true mask

EDGE_PX = 10
HEIGHT, WIDTH = 720, 1280
# Samples that come with scikit-image.
SCENERY = {
    "tune": ("motorcycle_left.png", "brick.png", "ihc.png"),
    "test": ("coffee.png", "rocket.jpg", "gravel.png"),
}


def portraits(data: Path, part: str) -> Iterator[Example]:
    folder = data / "portraits/eg1800"
    for photo in sorted((folder / "photo").iterdir())[part == "test" :: 2]:
        yield (
            cv2.imread(photo),
            cv2.imread(folder / "person_mask" / f"{photo.stem}.png", cv2.IMREAD_GRAYSCALE),
        )


def cut_outs(data: Path, part: str) -> Iterator[Example]:
    """The portraits that have a whole outline, down to where it first meets the photo's side."""
    for photo, mask in portraits(data, part):
        rows = np.append(mask[:, [2, -3]].any(axis=1), True).argmax()
        if rows > 0.8 * len(mask) and not mask[2].any():
            yield photo[:rows], mask[:rows]


def composites(data: Path, part: str, count: int) -> Iterator[Example]:
    random, people = np.random.default_rng(0), list(cut_outs(data, part))
    for number in range(count):
        scenery = cv2.imread(Path(skimage.data.data_dir, random.choice(SCENERY[part])))
        picture, truth = cv2.resize(scenery, (WIDTH, HEIGHT)), np.zeros((HEIGHT, WIDTH), np.uint8)
        chosen = random.choice(len(people), 2 + number % 3, replace=False)
        for place, (photo, mask) in enumerate(people[index] for index in chosen):
            scale = random.uniform(0.4, 1)
            middle = (place + random.uniform(0.35, 0.65)) * WIDTH / len(chosen)
            left, top = middle - scale * mask.shape[1] / 2, HEIGHT + 2 - scale * len(mask)
            matrix = np.array([[scale, 0, left], [0, scale, top]])
            photo, mask = (cv2.warpAffine(plane, matrix, (WIDTH, HEIGHT)) for plane in (photo, mask))
            share = mask.astype(np.float32) / 255
            picture, truth = cv2.blendLinear(photo, picture, share, 1 - share), cv2.max(truth, mask)
        yield picture, truth


def count_errors(matte: Pixels, truth: Pixels) -> list[tuple[int, int]]:
    """Wrong pixels, and what they are a share of: near the true edge, of all pixels there; then, farther
    from it, room that was kept and people who were lost, of the people's area."""
    found, true = matte > 127, truth > 127
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * EDGE_PX + 1,) * 2)
    edge = cv2.morphologyEx(true.astype(np.uint8), cv2.MORPH_GRADIENT, disc) > 0
    far = [((wrong & ~edge).sum(), true.sum()) for wrong in (found & ~true, true & ~found)]
    return [((found != true)[edge].sum(), edge.sum()), *far]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=os.environ.get("PENCILCAM_DATA"))
    parser.add_argument("--part", choices=SCENERY, default="test")
    parser.add_argument("--composites", type=int, default=60)
    parser.add_argument("--style", default="pencil")
    arguments = parser.parse_args()
    sets = {
        "portraits": list(portraits(arguments.data, arguments.part)),
        "composites": list(composites(arguments.data, arguments.part, arguments.composites)),
    }
    print(
        f"| Pictures | As | Wrong within {EDGE_PX} px of the edge | Room kept | People lost |\n"
        + "|---" * 5
        + "|"
    )
    with Sketcher(arguments.style, background="transparent", backend="cpu") as sketcher:
        for name, examples in sets.items():
            for mode in ("stills", "live"):
                counts = []
                for number, (picture, truth) in enumerate(examples):
                    # A minute apart, each picture is the first frame of a new stream.
                    alpha = sketcher.draw(picture, 60 * number if mode == "live" else None)[..., 3]
                    counts.append(count_errors(alpha, truth))
                shares = " | ".join(f"{wrong / total:.1%}" for wrong, total in np.sum(counts, axis=0))
                print(f"| {len(examples)} {name} | {mode} | {shares} |", flush=True)


if __name__ == "__main__":
    main()

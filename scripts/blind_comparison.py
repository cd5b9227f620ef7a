"""Make the sheets of a blind comparison between two styles, or count a judge's answers.

Each sheet is a head at 100%: the photo, drawing A and drawing B. The sides are shuffled, and the key is
written beside the sheets' folder. Answers are a JSON object of sheet name to "A" or "B".
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import av
import numpy as np

from pencilcam import Sketcher
from pencilcam.core.geometry import Pose
from pencilcam.media.pictures import list_pictures, read_picture, write_picture
from pencilcam_engines.canvas import Pixels

EACH_KIND = 30
LEAD_IN_FRAMES = 12  # drawn as a stream before each judged frame
Case = tuple[Pixels, list[Pixels], Pose]  # the photo, each style's drawing, and the nearest head


def photos(data: Path, sketchers: list[Sketcher], random: np.random.Generator) -> Iterator[Case]:
    for folder in ("open/test", "portraits/eg1800/photo"):
        paths, count = list_pictures(data / folder), 0
        for index in random.permutation(len(paths)):
            sketches = [sketcher.sketch(photo := read_picture(paths[index])) for sketcher in sketchers]
            if sketches[0].faces:
                yield photo, [sketch.image for sketch in sketches], sketches[0].faces[0]
                if (count := count + 1) == EACH_KIND // 2:
                    break


def frames(data: Path, sketchers: list[Sketcher], random: np.random.Generator) -> Iterator[Case]:
    """From each clip in turn, at random places."""
    while True:
        for path in sorted((data / "video").iterdir()):
            with av.open(str(path)) as container:
                length = sum(packet.size > 0 for packet in container.demux(video=0))
            start = int(random.integers(length - LEAD_IN_FRAMES))
            with av.open(str(path)) as container:
                clip = islice(container.decode(video=0), start, start + LEAD_IN_FRAMES)
                images: list = [
                    np.rot90(frame.to_ndarray(format="bgr24"), frame.rotation // 90) for frame in clip
                ]
            for sketcher in sketchers:
                sketcher.reset()
            sketches = [[s.sketch(image, n / 30) for n, image in enumerate(images)][-1] for s in sketchers]
            if sketches[0].faces:
                yield images[-1], [sketch.image for sketch in sketches], sketches[0].faces[0]


def make_sheets(data: Path, styles: list[str], output: Path, seed: int) -> None:
    random, sketchers, key = np.random.default_rng(seed), [Sketcher(style) for style in styles], {}
    for kind in (photos, frames):
        for number, (photo, drawings, pose) in enumerate(islice(kind(data, sketchers, random), EACH_KIND)):
            left, right, top, bottom = (
                max(0, round(centre + reach * pose.size))
                for centre, reach in ((pose.x, -2), (pose.x, 2), (pose.y, -2.4), (pose.y, 2.8))
            )
            order, name = random.permutation(2), f"{kind.__name__}-{number:02}"
            panels = [picture[top:bottom, left:right] for picture in (photo, *(drawings[i] for i in order))]
            write_picture(output / "sheets" / f"{name}.png", np.hstack(panels))
            key[name] = {"A": styles[order[0]], "B": styles[order[1]]}
    (output / "key.json").write_text(json.dumps(key))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=os.environ.get("PENCILCAM_DATA"))
    parser.add_argument("-o", "--output", type=Path, default=Path("runs/comparison"))
    parser.add_argument("--styles", nargs=2, default=["graphite", "pencil"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--answers", type=Path, help="count these, and make no sheets")
    given = parser.parse_args()
    if given.answers:
        key, answers = (json.loads(path.read_text()) for path in (given.output / "key.json", given.answers))
        wins = Counter((name.split("-")[0], key[name][side]) for name, side in answers.items())
        for (kind, style), count in sorted(wins.items()):
            print(f"{kind}: {style} {count}")
    else:
        make_sheets(given.data, given.styles, given.output, given.seed)


if __name__ == "__main__":
    main()

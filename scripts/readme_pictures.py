"""Draw the README's pictures: the demo as it moves, and public-domain portraits at full size."""

import os
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from pencilcam import Sketcher
from pencilcam.media.pictures import write_picture
from pencilcam.sources.demo import LOOP_S, demo_frame
from pencilcam_engines.styles import CLEAN_STYLES, LIVE_STYLES

DOCS = Path(__file__).parent.parent / "docs"
GIF_RATE = 6
# In the data's folder. docs/model-card.md credits it.
PORTRAIT = "open/train/nasa_007.jpg"


def main() -> None:
    with Sketcher(backend="cpu") as sketcher:
        frames = []
        for seconds in np.arange(0, LOOP_S, 1 / GIF_RATE):
            sketch = sketcher.draw(demo_frame(seconds), seconds)[:, 240:-240, 1]
            small = cv2.resize(sketch, (480, 432), interpolation=cv2.INTER_AREA)
            frames.append(
                Image.fromarray(np.rint(small / 17).astype(np.uint8) * 17)
            )  # 16 greys keep it small
        frames[0].save(
            DOCS / "demo.gif", save_all=True, append_images=frames[1:], duration=1000 // GIF_RATE, loop=0
        )

        sketcher.layout, photo = "portrait", Path(os.environ["PENCILCAM_DATA"], PORTRAIT)
        styles = (*CLEAN_STYLES, LIVE_STYLES[0])
        heads = [sketcher.sketch(photo, size=(720, 900)).image[60:780, 90:630] for sketcher.style in styles]
        write_picture(DOCS / "styles.jpg", np.vstack([np.hstack(heads[:3]), np.hstack(heads[3:])]))


if __name__ == "__main__":
    main()

"""Draw the README's pictures from the public-domain demo portrait."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from pencilcam import Sketcher
from pencilcam.media.pictures import write_picture
from pencilcam.sources.demo import LOOP_S, demo_frame
from pencilcam_engines.styles import LIVE_STYLES

DOCS = Path(__file__).parent.parent / "docs"
GIF_RATE = 10


def main() -> None:
    with Sketcher(backend="cpu") as sketcher:
        frames = []
        for seconds in np.arange(0, LOOP_S, 1 / GIF_RATE):
            sketch = cv2.resize(
                sketcher.draw(demo_frame(seconds), seconds)[:, 160:-160, 1],
                (480, 360),
                interpolation=cv2.INTER_AREA,
            )
            frames.append(
                Image.fromarray(np.rint(sketch / 17).astype(np.uint8) * 17)
            )  # 16 greys keep the file small
        frames[0].save(
            DOCS / "demo.gif", save_all=True, append_images=frames[1:], duration=1000 // GIF_RATE, loop=0
        )

        sketcher.layout = "portrait"
        sheet = np.hstack([sketcher.draw(demo_frame(0)) for sketcher.style in LIVE_STYLES])
        write_picture(
            DOCS / "styles.jpg", cv2.resize(sheet, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        )


if __name__ == "__main__":
    main()

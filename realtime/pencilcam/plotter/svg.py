"""Strokes as centre-line SVG for a pen plotter."""

from pathlib import Path

from pencilcam.plotter.model import Strokes
from pencilcam_engines.files import written_whole


def write_svg(path: Path, strokes: Strokes) -> None:
    with written_whole(path) as partial:
        partial.write_text(to_svg(strokes), encoding="utf-8")


def to_svg(strokes: Strokes) -> str:
    """Sized in millimetres. One unit is a pixel of the drawing, and every path is as wide as the pen."""
    plot, columns, rows = strokes.plot, strokes.width, strokes.height
    scale = plot.mm_per_pixel(columns, rows)
    width_mm, height_mm = plot.sheet.size_mm(columns / rows) if plot.page else (columns * scale, rows * scale)
    width, height = width_mm / scale, height_mm / scale
    left, top = (columns - width) / 2, (rows - height) / 2
    box = " ".join(f"{round(number, 3) or 0:.9g}" for number in (left, top, width, height))
    # SVG measures from a pixel's corner, and OpenCV from its centre.
    paths = (" L".join(f"{x:.2f} {y:.2f}" for x, y in (s.points + 0.5).tolist()) for s in strokes.route)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"'
            f' width="{width_mm:.2f}mm" height="{height_mm:.2f}mm">',
            f'<g fill="none" stroke="#000" stroke-width="{plot.pen / scale:.4g}"'
            ' stroke-linecap="round" stroke-linejoin="round">',
            *(f'<path d="M{path}"/>' for path in paths),
            "</g>\n</svg>\n",
        ]
    )

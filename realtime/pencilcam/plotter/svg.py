"""Strokes as centre-line SVG for a pen plotter."""

from pencilcam.plotter.model import Strokes
from pencilcam.plotter.travel import for_short_travel

A4_MM, MARGIN_MM = (210.0, 297.0), 10.0


def to_svg(strokes: Strokes) -> str:
    """As large as fits inside A4's margins, either way up. One unit is a pixel of the sketch.

    Width and opacity are for the screen. A plotter ignores them, and the spacing alone gives the tones.
    """
    width, height = strokes.width, strokes.height
    sides = zip(A4_MM, sorted((width, height)), strict=True)
    mm_per_pixel = min((paper - 2 * MARGIN_MM) / pixels for paper, pixels in sides)
    paths = []
    for stroke in for_short_travel(strokes.strokes):
        # SVG measures from a pixel's corner, and OpenCV from its centre.
        route = " L".join(f"{x:.2f} {y:.2f}" for x, y in (stroke.points + 0.5).tolist())
        look = f'stroke-width="{stroke.width:.2f}" stroke-opacity="{stroke.darkness:.2f}"'
        paths.append(f'<path d="M{route}" {look}/>\n')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{width * mm_per_pixel:.2f}mm" height="{height * mm_per_pixel:.2f}mm">\n'
        '<g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">\n'
        f"{''.join(paths)}</g>\n</svg>\n"
    )

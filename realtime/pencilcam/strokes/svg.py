"""Strokes as centre-line SVG for a pen plotter."""

from pencilcam.strokes.model import Strokes
from pencilcam.strokes.travel import for_short_travel

A4_MM, MARGIN_MM = (210.0, 297.0), 10.0


def to_svg(strokes: Strokes, paper_mm: tuple[float, float] = A4_MM) -> str:
    """The sketch in the middle of a sheet, which is turned to suit it. One unit is a millimetre.

    Width and opacity are for the screen. A plotter ignores them, and the spacing alone gives the tones.
    """
    width, height = sorted(paper_mm, reverse=strokes.width > strokes.height)
    scale = min((width - 2 * MARGIN_MM) / strokes.width, (height - 2 * MARGIN_MM) / strokes.height)
    corner = (width - (strokes.width - 1) * scale) / 2, (height - (strokes.height - 1) * scale) / 2
    paths = []
    for stroke in for_short_travel(strokes.strokes):
        route = " L".join(f"{x:.2f} {y:.2f}" for x, y in (stroke.points * scale + corner).tolist())
        look = f'stroke-width="{stroke.width * scale:.2f}" stroke-opacity="{stroke.darkness:.2f}"'
        paths.append(f'<path d="M{route}" {look}/>\n')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
        f' viewBox="0 0 {width:g} {height:g}">\n'
        '<g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">\n'
        f"{''.join(paths)}</g>\n</svg>\n"
    )

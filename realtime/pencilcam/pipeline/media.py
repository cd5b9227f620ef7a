"""The five media that the rendered networks' planes are drawn with."""

from dataclasses import dataclass

from pencilcam.pipeline.stroke_sheets import Hatch

Curve = tuple[tuple[float, float], ...]  # points from 0 to 1, joined by straight lines


@dataclass(frozen=True)
class Medium:
    """A contrast is the spread of the logit of ink: at 0 nothing shows, and by 5 ink is all or none."""

    hatches: tuple[Hatch, ...] = ()
    stroke_contrast: tuple[float, float] = (0, 0)  # on skin, and in hair
    grain_size: float = 0.6  # pixels
    grain_contrast: float = 0
    tone: Curve = ((0, 0), (1, 1))
    lines: Curve = ((0, 0), (1, 1))
    ink: tuple[int, int, int] = (0, 0, 0)  # BGR at its heaviest
    paper: tuple[int, int, int] = (255, 255, 255)
    coloured: bool = False  # whether strokes take the colour of what they draw

    @property
    def draws_light(self) -> bool:
        return sum(self.ink) > sum(self.paper)


_PENCIL = (
    Hatch(70, 1.6, strokes=3, spacing=3.6, apart=26),
    Hatch(46, 1.4, 0.8, strokes=4, spacing=3.2, turn=7),
    Hatch(56, 2.2, 0.9, apart=20, turn=-6),
    Hatch(90, 8, 0.35, apart=34),
)
_STICK = (
    Hatch(84, 4.2, strokes=2, spacing=9, apart=36),
    Hatch(60, 2.2, 0.9, apart=20, turn=9),
    Hatch(90, 15, 0.4, apart=44, turn=-8),
)
_NIB = (
    Hatch(52, 1.7, strokes=5, spacing=5, apart=29),
    Hatch(40, 1.6, 0.5, strokes=5, spacing=5, apart=26, turn=58),
)

# For the networks that draw their own strokes.
BLACK_INK = Medium()
MEDIA = {
    "graphite": Medium(
        _PENCIL,
        stroke_contrast=(0.2, 0.95),
        grain_contrast=0.23,
        tone=((0, 0), (0.02, 0), (0.1, 0.095), (1, 0.95)),
        lines=((0, 0), (0.05, 0), (0.55, 0.6), (1, 0.93)),
    ),
    "charcoal": Medium(
        _STICK,
        stroke_contrast=(0.55, 1.1),
        grain_size=0.85,
        grain_contrast=0.8,
        tone=((0, 0), (0.02, 0), (0.12, 0.16), (0.35, 0.55), (0.7, 0.94), (1, 1)),
        lines=((0, 0), (0.05, 0), (0.4, 0.85), (0.7, 1), (1, 1)),
        ink=(4, 5, 7),
        paper=(236, 242, 245),
    ),
    "pen": Medium(
        _NIB,
        stroke_contrast=(5, 6),
        tone=((0, 0), (0.09, 0), (0.2, 0.1), (0.45, 0.36), (0.7, 0.8), (0.85, 1), (1, 1)),
        lines=((0, 0), (0.1, 0), (0.42, 1), (1, 1)),
        ink=(48, 20, 12),
    ),
    "colour": Medium(
        _PENCIL,
        stroke_contrast=(0.5, 0.95),
        grain_size=0.7,
        grain_contrast=0.42,
        tone=((0, 0.14), (0.08, 0.27), (0.4, 0.6), (1, 1)),
        lines=((0, 0), (0.05, 0), (0.5, 0.7), (1, 1)),
        ink=(24, 18, 26),
        coloured=True,
    ),
    "chalk": Medium(
        _STICK[:2] + _PENCIL[1:2],
        stroke_contrast=(0.5, 1.0),
        grain_size=0.75,
        grain_contrast=0.55,
        tone=((0, 0.12), (0.1, 0.3), (0.35, 0.62), (0.7, 0.86), (0.9, 0.97), (1, 1)),
        lines=((0, 0), (0.05, 0), (0.5, 0.8), (1, 1)),
        ink=(244, 250, 252),
        paper=(40, 35, 32),
    ),
}

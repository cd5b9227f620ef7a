"""A finished sketch as pen strokes: to replay in an artist's order, or to plot."""

from pencilcam.strokes.model import PHASES, Phase, Stroke, Strokes
from pencilcam.strokes.svg import to_svg
from pencilcam.strokes.tracing import trace

__all__ = ["PHASES", "Phase", "Stroke", "Strokes", "to_svg", "trace"]

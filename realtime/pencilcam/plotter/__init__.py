"""A finished sketch as pen strokes: to replay in an artist's order, or to plot."""

from pencilcam.plotter.model import PHASES, Phase, Stroke, Strokes
from pencilcam.plotter.svg import to_svg
from pencilcam.plotter.tracing import trace

__all__ = ["PHASES", "Phase", "Stroke", "Strokes", "to_svg", "trace"]

"""A drawing as pen strokes: to plot, or to replay in an artist's order."""

from pencilcam.plotter.model import PHASES, Phase, Plot, Stroke, Strokes
from pencilcam.plotter.svg import to_svg, write_svg
from pencilcam.plotter.tracing import trace

__all__ = ["PHASES", "Phase", "Plot", "Stroke", "Strokes", "to_svg", "trace", "write_svg"]

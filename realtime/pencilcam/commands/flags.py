"""From the drawing flags to a Sketcher."""

from argparse import Namespace
from dataclasses import fields

import cv2

from pencilcam.options import Options
from pencilcam.sketcher import Sketcher


def open_sketcher(arguments: Namespace) -> Sketcher:
    if arguments.threads:
        cv2.setNumThreads(arguments.threads)
    names = [*(field.name for field in fields(Options)), "backend", "threads"]
    return Sketcher(**{name: value for name in names if (value := getattr(arguments, name)) is not None})

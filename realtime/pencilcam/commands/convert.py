"""`pencilcam convert`."""

from argparse import Namespace

from pencilcam.commands.flags import open_sketcher
from pencilcam.convert import convert


def run(arguments: Namespace) -> None:
    with open_sketcher(arguments) as sketcher:
        convert(sketcher, arguments.input, arguments.output, arguments.aligned, arguments.force)

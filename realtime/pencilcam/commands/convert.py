"""`pencilcam convert`."""

from argparse import Namespace

from pencilcam.commands.flags import open_sketcher, with_flags
from pencilcam.convert import convert
from pencilcam.options import Options


def run(arguments: Namespace) -> None:
    with open_sketcher(with_flags(Options(), arguments), arguments) as sketcher:
        convert(sketcher, arguments.input, arguments.output, arguments.aligned, arguments.force)

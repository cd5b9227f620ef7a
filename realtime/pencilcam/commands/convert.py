"""`pencilcam convert`."""

from argparse import Namespace

from pencilcam.commands.flags import open_sketcher, with_flags
from pencilcam.convert import prepare
from pencilcam.core.options import Options
from pencilcam_engines.styles import find_style


def run(arguments: Namespace) -> None:
    # Flags and files are checked first, because a Sketcher is slow to open, and large.
    options = with_flags(Options(), arguments)
    find_style(options.style)
    work = prepare(arguments.input, arguments.output, arguments.aligned, arguments.force)
    with open_sketcher(options, arguments) as sketcher:
        work(sketcher)

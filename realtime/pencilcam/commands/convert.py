"""`pencilcam convert`."""

from argparse import Namespace

from pencilcam.commands.flags import open_sketcher, with_flags
from pencilcam.convert import prepare
from pencilcam.convert.memory import explained_out_of_memory
from pencilcam.convert.options import FileOptions
from pencilcam.convert.stdin import as_file
from pencilcam.core.options import Options
from pencilcam_engines.styles import find_style


def run(arguments: Namespace) -> None:
    # Flags and files are checked first, because a Sketcher is slow to open, and large.
    options = with_flags(Options(), arguments)
    find_style(options.style)
    files = FileOptions(
        aligned=arguments.aligned,
        force=arguments.force,
        page=arguments.page,
        dpi=arguments.dpi,
        pen=arguments.pen,
        minutes=arguments.minutes,
        formats=tuple(f".{name.lower().lstrip('.')}" for name in arguments.format),
        recursive=arguments.recursive,
    )
    with as_file(arguments.input, arguments.output, files.force) as source, explained_out_of_memory(source):
        job = prepare(source, arguments.output, files)
        with open_sketcher(options, arguments) as sketcher:
            job(sketcher)

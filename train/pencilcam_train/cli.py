"""The `pencilcam-train` command line."""

import argparse
from importlib import import_module
from importlib.util import find_spec

from pencilcam.commands.console import Parser, run_command
from pencilcam_engines.errors import PencilcamError

COMMANDS = ("rendered", "parser", "style", "classic", "residual", "evaluate")
EXTRA = ("torch", "nncf", "skimage", "transformers")


def main(argv: list[str] | None = None) -> int:
    parser = Parser(
        prog="pencilcam-train", description="Trains and scores styles. Run a trainer again to resume it."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"pencilcam_train.commands.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_flags(command)
        command.add_argument(
            "--verbose", action="store_true", help="show the libraries' own logs, and tracebacks"
        )
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    return run_command(lambda: _run(arguments), arguments.verbose)


def _run(arguments: argparse.Namespace) -> None:
    if missing := [name for name in EXTRA if not find_spec(name)]:
        raise PencilcamError(
            f'Training needs {missing[0]}. In pencilcam\'s folder, run: pip install ".[train]"'
        )
    arguments.run(arguments)

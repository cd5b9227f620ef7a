"""The `pencilcam` command line. Commands are imported when they run, so that --help is quick."""

import argparse
import re
import sys
from functools import partial
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from pencilcam.commands.console import Parser, assignment, frame_size, positive, run_command
from pencilcam.commands.system_libraries import require_system_libraries
from pencilcam.core.options import BACKGROUNDS, LAYOUTS, PAPERS, PAUSES
from pencilcam.core.page import DEFAULT_DPI, DEFAULT_PEN_MM, PAGES_MM
from pencilcam.core.urls import looks_like_url
from pencilcam_engines.backends import BACKENDS
from pencilcam_engines.files import existing, user_path

WEB_PORT = 7860


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["live", *words]
    parser = _parser()
    # argparse quotes the words that it rejects, so it first sees them without their passwords.
    parser.parse_args([_masked(word) for word in words])
    arguments = parser.parse_args(words)
    if _has_url_for_a_file(arguments):
        parser.error("only --source takes a URL. To draw a stream into a file: --source URL --output FILE")
    return run_command(partial(_run, arguments), arguments.verbose)


def _run(arguments: argparse.Namespace) -> None:
    if arguments.command != "set":  # which needs none, and must be quick
        require_system_libraries()
    import_module(f"pencilcam.commands.{arguments.command}").run(arguments)


def _masked(word: str) -> str:
    flag = re.match(r"[\w-]+=|-\w|", word)
    return f"{flag[0]}<URL>" if flag and looks_like_url(word[flag.end() :]) else word


def _has_url_for_a_file(arguments: argparse.Namespace) -> bool:
    """A missing file is reported by its name, which would show a URL's password."""
    given = vars(arguments)
    read = [str(given.get(name)) for name in ("input", "style", "background", "certificate")]
    missing = [name for name in read if not existing(user_path(name))]
    # An output does not exist yet, and may well have = in its name.
    return any(map(looks_like_url, missing)) or bool(re.search(r"\w\w:/", str(given.get("output"))))


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="pencilcam", description="Draws you as a pencil portrait, live. With no command, runs `live`."
    )
    parser.add_argument("--version", action="version", version=f"pencilcam {version('pencilcam')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument(
            "--verbose", action="store_true", help="show the libraries' own logs, and tracebacks"
        )
        return added

    live = command("live", "draw a camera into a window, a virtual camera or a file")
    _add_live_flags(live, "window|virtualcam|FILE", "repeatable (default: window)")
    live.add_argument("--frames", type=positive, metavar="N", help="stop after this many")

    web = command("web", "serve the studio, the OBS overlay and an MJPEG stream")
    _add_live_flags(web, "virtualcam|FILE", "further outputs; repeatable")
    web.add_argument("--port", type=int, default=WEB_PORT, help="(default: %(default)s)")
    web.add_argument(
        "--host", default="127.0.0.1", help="any but loopback needs a token (default: %(default)s)"
    )
    web.add_argument("--https", action="store_true", help="with a self-signed certificate")
    web.add_argument(
        "--certificate", type=Path, metavar="PEM", help="HTTPS with your own certificate and key"
    )

    set_ = command("set", "change the settings of a running `pencilcam web`, or list them")
    set_.add_argument("--port", type=int, default=WEB_PORT, help="(default: %(default)s)")
    set_.add_argument(
        "changes", nargs="*", type=assignment, metavar="KEY=VALUE", help="such as style=next or pause=away"
    )

    kiosk = command("kiosk", "serve a full-screen portrait booth, as set up in the settings file")
    _add_source_flags(kiosk)
    kiosk.add_argument("--port", type=int, default=7870, help="(default: %(default)s)")
    _add_drawing_flags(kiosk, on_white=True)

    convert = command("convert", "draw a picture (also to .pdf or .svg), a video, or a folder of them")
    convert.add_argument("input", type=Path, metavar="IN", help="a file, a folder, or - for standard input")
    convert.add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
    convert.add_argument(
        "--aligned", action="store_true", help="inputs are 200x250 crops, eyes at (75,125) and (125,125)"
    )
    convert.add_argument("--force", action="store_true", help="replace existing outputs")
    flag = convert.add_argument_group("prints and plots").add_argument
    flag("--page", type=str.capitalize, choices=PAGES_MM, help="draw a page of this size, with margins")
    flag("--dpi", type=positive, metavar="N", help=f"(default: {DEFAULT_DPI} on a page, or the input's)")
    flag("--pen", type=float, metavar="MM", help=f"for .svg: the pen's width (default: {DEFAULT_PEN_MM})")
    flag("--minutes", type=float, metavar="N", help="for .svg: keep what can be plotted in this time")
    flag = convert.add_argument_group("folders").add_argument
    flag("--format", action="append", default=[], help="such as jpg, pdf, svg or webm (default: png and mp4)")
    flag("--recursive", action="store_true", help="draw the subfolders too")
    _add_drawing_flags(convert)

    compile_ = command("compile", "build and cache the TensorRT FP16 engines")
    compile_.add_argument(
        "--style", help="a style's name or folder (default: every shipped style that draws video)"
    )

    command("doctor", "check cameras, outputs and back ends, and measure the frame rate")
    return parser


def _add_source_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--source", help="a camera's index or name, a video file, a stream URL, or demo")
    parser.add_argument(
        "--size", type=frame_size, metavar="WxH", help="the camera's frame size (default: 1280x720)"
    )
    parser.add_argument(
        "--fps",
        type=positive,
        metavar="N",
        help="the camera's frame rate (default: 30), and the most to draw",
    )


def _add_live_flags(parser: argparse.ArgumentParser, outputs: str, about_outputs: str) -> None:
    _add_source_flags(parser)
    parser.add_argument("--output", action="append", metavar=outputs, help=about_outputs)
    parser.add_argument("--force", action="store_true", help="replace an existing recording")
    parser.add_argument("--pause", choices=PAUSES, help="begin paused (default: off)")
    parser.add_argument("--away-text", metavar="TEXT", help="what the sheet says under --pause away")
    _add_drawing_flags(parser)


def _add_drawing_flags(parser: argparse.ArgumentParser, on_white: bool = False) -> None:
    flag = parser.add_argument_group("drawing").add_argument
    flag(
        "--style",
        help="graphite (default), charcoal, pen, colour, chalk, pencil, ink, outline, fine, classic, "
        "residual, or a style folder",
    )
    flag(
        "--layout",
        choices=LAYOUTS,
        help="everyone in place (default), one person at 4:5, or following people",
    )
    flag("--darkness", type=float, help="of the strokes, 0.25 to 3 (default: 1)")
    if on_white:
        flag("--background", choices=["paper"], help="the booth never shows the room")
    else:
        flag("--background", help=f"{', '.join(BACKGROUNDS)}, '#rrggbb' or a picture (default: paper)")
        flag("--paper", choices=PAPERS, help="(default: white)")
        flag("--wash", type=float, help="colour from the camera, 0 to 1 (default: 0)")
    flag("--backend", choices=BACKENDS, default="auto", help="(default: auto)")
    flag("--threads", type=positive, metavar="N", help="most CPU threads to draw with")

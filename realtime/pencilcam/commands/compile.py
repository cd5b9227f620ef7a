"""`pencilcam compile`."""

import logging
from argparse import Namespace
from contextlib import closing

from pencilcam_engines.backends import gpu
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import VIDEO_STYLES, find_style

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    styles = [find_style(name) for name in (VIDEO_STYLES if arguments.style is None else [arguments.style])]
    try:
        with closing(gpu.open_tensorrt()) as backend:
            for style in styles:
                backend.wait(style)
    except (PencilcamError, RuntimeError) as error:
        raise PencilcamError(f"Cannot build TensorRT engines: {gpu.first_line(error)}") from error
    log.info("The engines are built and checked, in %s.", backend.cache.folder)

"""Drawing files: a picture, a video, or a folder of them."""

import os
from pathlib import Path

from pencilcam.convert.file import Job, prepare_file
from pencilcam.convert.folder import prepare_folder
from pencilcam.convert.options import FileOptions
from pencilcam_engines.errors import PencilcamError


def prepare(source: Path, target: Path, options: FileOptions) -> Job:
    """The work to do. What names and headers rule out is refused here, before a Sketcher is needed."""
    if not os.path.exists(source):  # noqa: PTH110 (pathlib raises on a name that is too long)
        raise PencilcamError(f"{source} does not exist.")
    if target == Path("-"):
        raise PencilcamError("Cannot write to standard output. Name the file or folder to write.")
    if source.is_dir():
        return prepare_folder(source, target, options)
    if not source.is_file():
        raise PencilcamError(f"{source} is not a file or a folder. For a camera, use pencilcam live.")
    if os.path.isdir(target):  # noqa: PTH112
        raise PencilcamError(
            f"{target} is a folder. Name the file to write, such as {target / 'sketch.png'}."
        )
    if set(options.formats) - {target.suffix.lower()}:
        raise PencilcamError(f"--format is for folders. For one file, end {target} in {options.formats[0]}.")
    return prepare_file(source, target, options)

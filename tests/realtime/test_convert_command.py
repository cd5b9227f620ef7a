"""`pencilcam convert` in a shell: pipes, signals and limits."""

import io
import os
import signal
import subprocess
import threading
from pathlib import Path

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError
from pencilcam.convert.memory import explained_out_of_memory
from pencilcam.convert.stdin import as_file
from support import PENCILCAM, PassThrough, convert, eventually, make_clip, read_clip


def test_closing_the_terminal_leaves_nothing_of_a_piped_video(tmp_path):
    clip = make_clip(tmp_path / "a.mp4", "-vf", "loop=500:2", "-preset", "ultrafast", frames=2)
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [PENCILCAM, "convert", "-", "-o", tmp_path / "out/a.gif"],
        stdin=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        process.stdin.write(clip.read_bytes())
        process.stdin.close()
        eventually(lambda: list(tmp_path.glob("out/.*partial*")), 120)
        process.send_signal(signal.SIGHUP)
    assert process.returncode == 130 and not [*tmp_path.glob("out/*"), *scratch.glob("pencilcam*")]


def piped(source, target):
    with as_file(source, target, force=False) as copy:
        convert(PassThrough(), copy, target)


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_standard_input_is_read_and_is_called_that(tmp_path, monkeypatch, name):
    def feed(content):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))

    feed(jpeg := cv2.imencode(".jpg", np.full((24, 32, 3), 90, np.uint8))[1].tobytes())
    piped(Path(name), tmp_path / "out.png")
    assert cv2.imread(str(tmp_path / "out.png")).mean() == pytest.approx(90, abs=1)
    for content, cause in ((b"", "it is empty"), (jpeg[:-9], "it is damaged")):
        feed(content)
        with pytest.raises(PencilcamError, match=f"^Cannot read standard input: {cause}"):
            piped(Path(name), tmp_path / "other.png")


def test_a_named_pipe_may_carry_a_video_whose_index_is_at_its_end(tmp_path):
    content = make_clip(tmp_path / "a.mp4", frames=3).read_bytes()
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[content], daemon=True).start()
    piped(pipe, tmp_path / "out.mp4")
    assert len(read_clip(tmp_path / "out.mp4")) == 3


@pytest.mark.parametrize(
    "allocate",
    [lambda: np.empty(1 << 58, np.uint8), lambda: cv2.resize(np.zeros((2, 2)), (1 << 27, 1 << 27))],
)
def test_running_out_of_memory_is_a_plain_error(allocate):
    with pytest.raises(PencilcamError, match=r"memory to draw a\.jpg"), explained_out_of_memory("a.jpg"):
        allocate()

import signal
import subprocess

import pytest

from pencilcam.media.devices import list_devices
from pencilcam.media.pictures import read_picture, write_picture
from support import PENCILCAM, colourful, eventually, place, read_clip, run

no_camera = pytest.mark.skipif(bool(list_devices()), reason="this machine has a camera")


def test_convert_says_only_what_it_chose(tmp_path):
    write_picture(tmp_path / "in.png", place())
    result = run(
        "convert", tmp_path / "in.png", "-o", tmp_path / "out.png", "--style", "ink", "--layout", "portrait"
    )
    assert (
        result.returncode == 0 and result.stderr.startswith("Back end: ") and result.stderr.count("\n") == 1
    )
    assert read_picture(tmp_path / "out.png").shape == (800, 640, 3)


def test_live_records_the_demo_and_contacts_nothing(tmp_path):
    calls = tmp_path / "calls"
    command = [PENCILCAM, "--source", "demo", "--output", tmp_path / "out.mp4", "--frames", "8"]
    # OpenVINO keeps quiet by itself where CI is set.
    subprocess.run(
        ["env", "-i", f"HOME={tmp_path}", "strace", "-f", "-e", "trace=%network", "-o", calls, *command],
        check=True,
    )
    frames = read_clip(tmp_path / "out.mp4")
    assert len(frames) == 8 and frames[0][0].shape == (720, 1280, 3) and not colourful(frames[0][0]).any()
    assert "AF_INET" not in calls.read_text() and not (tmp_path / "intel").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_recording_plays(tmp_path, stop):
    out = tmp_path / "out.mp4"
    with subprocess.Popen(
        [PENCILCAM, "--source", "demo", "--output", out], stderr=subprocess.PIPE, text=True
    ) as live:
        try:
            eventually(lambda: out.exists() and out.stat().st_size > 20_000)
            live.send_signal(stop)
            assert "Traceback" not in live.communicate(timeout=20)[1]
        finally:
            live.kill()
    assert live.returncode == (0 if stop == signal.SIGINT else -stop)
    assert read_clip(out)


@no_camera
def test_the_demo_never_stands_in_for_a_camera_in_a_recording(tmp_path):
    result = run("--output", tmp_path / "out.mp4")
    assert (
        result.returncode == 1 and "No camera found" in result.stderr and not (tmp_path / "out.mp4").exists()
    )


@pytest.mark.parametrize("environment", [{}, {"DISPLAY": ":977"}])
def test_no_display_names_the_alternatives(environment):
    result = run("--source", "demo", **environment)
    assert result.returncode == 1 and "no display" in result.stderr and "--output" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["convert", "missing.jpg", "-o", "out.png"], "missing.jpg"),
        (["convert", "x.jpg", "-o", "out.png", "--style", "crayon"], "pencil, ink"),
        (["--source", "demo", "--output", "windwo"], ".mp4"),
        (["--frames", "0"], "from 1 up"),
        (["kiosk", "--size", "1080p"], "1920x1080"),
        (["kiosk", "--background", "camera"], "paper"),
        (["paint"], "live"),
    ],
)
def test_a_failure_is_a_line_or_two(arguments, cause):
    result = run(*arguments)
    assert result.returncode and cause in result.stderr and result.stderr.count("\n") <= 2


def test_a_missing_system_library_is_named_with_its_package(tmp_path):
    (tmp_path / "libGL.so.1").touch()  # found first, and cannot be loaded
    result = run("doctor", LD_LIBRARY_PATH=str(tmp_path))
    assert result.returncode == 1 and result.stderr.endswith("apt-get install libgl1\n")


def test_doctor_reports_each_part():
    result = run("doctor")
    assert result.returncode == 0
    assert all(
        part in result.stdout
        for part in (
            "camera",
            "NO  window",
            "back end cuda",
            "ok  back end cpu",
            "fps at 720p",
            "kiosk storage",
        )
    )

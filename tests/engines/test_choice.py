import logging
import subprocess
import sys
from unittest.mock import Mock

import pytest
import torch

from pencilcam import PencilcamError, Sketcher
from pencilcam_engines.backends import gpu
from pencilcam_engines.backends.choose import BackendChoice
from pencilcam_engines.backends.cpu import CpuBackend
from pencilcam_engines.backends.torch_image_ops import TorchImageOps
from support import ROOT, difference, face_box, is_drawn, place, room


@pytest.fixture
def card(monkeypatch):
    def plug_in(present):
        driver = Mock(cuInit=lambda _: 0 if present else 100)
        monkeypatch.setattr(gpu, "ctypes", Mock(CDLL=lambda _: driver))
        if present:
            monkeypatch.setattr(gpu, "require_supported_card", lambda: None)

    return plug_in


@pytest.fixture
def cuda_on_the_cpu(monkeypatch, reference, card):
    card(True)
    monkeypatch.setattr(gpu, "open_cuda", lambda: reference)
    monkeypatch.setattr(gpu, "find_spec", lambda _: None)
    return reference


def test_auto_says_what_it_chose_and_why(card, caplog):
    card(False)
    with caplog.at_level(logging.INFO):
        assert BackendChoice("auto", 1).current.name == "cpu"
    assert caplog.messages == ["Back end: cpu, as no NVIDIA GPU and driver were found"]


def test_a_card_with_a_cpu_only_torch_gets_the_readmes_install_command(card, caplog, monkeypatch):
    card(True)
    monkeypatch.setattr(torch.version, "cuda", None)
    assert BackendChoice("auto", 1).current.name == "cpu"
    module = "-m pencilcam_engines.install_gpu"
    assert caplog.records[0].levelname == "WARNING" and f'"{sys.executable}" {module}' in caplog.text
    assert f"python {module}" in (ROOT / "README.md").read_text()


@pytest.mark.parametrize("name", ["cuda", "tensorrt", "metal"])
def test_a_named_back_end_that_cannot_run_is_an_error(card, name):
    card(False)
    with pytest.raises(PencilcamError, match=name):
        Sketcher(backend=name)


def test_a_fault_in_mid_stream_falls_back_under_auto_only(cuda_on_the_cpu, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError("CUDA error: unspecified launch failure\nand much more")

    with Sketcher() as auto, Sketcher(backend="cuda") as named:
        before = auto.draw(place(), 0)
        assert auto.backend == "cuda"
        monkeypatch.setattr(cuda_on_the_cpu, "run", fail)
        after = auto.draw(place(), 0.03)
        assert auto.backend == "cpu" and "launch failure" in caplog.text
        assert is_drawn(after[face_box()]) and difference(before, after) < 1
        with pytest.raises(
            PencilcamError, match=r"cuda failed: CUDA error: unspecified launch failure\. Use"
        ):
            named.draw(place(), 0)


@pytest.mark.parametrize(
    "options",
    [
        {"background": "sketch", "darkness": 1.5},
        {"background": "camera", "paper": "textured"},
        {"background": "transparent", "layout": "portrait"},
        {"background": "#204060", "wash": 0.7, "paper": "warm"},
    ],
)
def test_the_gpus_image_ops_finish_a_frame_as_opencv_does(sketcher, monkeypatch, options):
    for name, value in options.items():
        setattr(sketcher, name, value)
    frame = place(at=(1100, 300), scale=0.3, onto=place(at=(500, 300), scale=1.5, roll=20, onto=room()))
    expected = sketcher.draw(frame)
    monkeypatch.setattr(CpuBackend, "ops", TorchImageOps(torch.device("cpu")))
    finished = sketcher.draw(frame)
    assert finished.shape == expected.shape and 0 < difference(finished, expected) < 0.4


def test_the_gpu_check_runs_with_only_torch_numpy_opencv_and_safetensors():
    absent = ["mediapipe", "openvino", "PIL", "av", "platformdirs", "pillow_heif", "tqdm"]
    script = f"import runpy, sys; sys.modules.update(dict.fromkeys({absent}))\n"
    script += "runpy.run_path('check_gpu.py', run_name='__main__')"
    result = subprocess.run(
        [sys.executable, "-c", script, "--runs", "1"], cwd=ROOT / "scripts", capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    assert "| cpu | skipped: OpenVINO" in result.stdout and "| cuda |" in result.stdout


def test_the_gpu_check_times_the_cpu_too():
    result = subprocess.run(
        [ROOT / "scripts/check-gpu", "--runs", "1"], capture_output=True, text=True, check=True
    )
    assert result.stdout.splitlines()[-1].startswith("| cpu | ") and result.stdout.endswith("fps |\n")

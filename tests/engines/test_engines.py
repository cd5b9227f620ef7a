"""Every shipped folder's graphs in FP16, and through the real compile, save and load calls."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import torch

from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.probe import mean_error, probe_head, probe_inputs
from pencilcam_engines.networks.graphs import InBytes
from pencilcam_engines.styles import MANIFEST, RESIDUAL, SHIPPED, find_style, read_manifest

pytestmark = pytest.mark.engine

TORCH_TENSORRT = Path(sys.prefix, "torch-tensorrt")
FOLDERS = sorted(file.parent.name for file in SHIPPED.glob(f"*/{MANIFEST}") if file.parent.name != RESIDUAL)


def simulate(folder, scratch):
    # A temp folder whose name is not ASCII, and in which the default timing cache cannot be written.
    temp = scratch / "tëmp"
    temp.mkdir()
    (temp / "torch_tensorrt_engine_cache").touch()
    script, report = Path(__file__).with_name("simulated_gpu.py"), scratch / "report.json"
    result = subprocess.run(
        [sys.executable, script, TORCH_TENSORRT, SHIPPED / folder, scratch / "éngines", report],
        env=os.environ | {"TMPDIR": str(temp), "CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr[-5000:]
    return json.loads(report.read_text())


@pytest.fixture(scope="module")
def simulations(request, tmp_path_factory):
    """A future for each folder whose tests were selected. They run side by side, to save time."""
    if sys.platform != "linux":
        pytest.skip("scripts/setup installs torch-tensorrt on Linux only")
    assert TORCH_TENSORRT.is_dir(), "Run scripts/setup test."
    selected = {
        test.callspec.params["report"]
        for test in request.session.items
        if test.path == request.path and "report" in test.fixturenames
    }
    with ThreadPoolExecutor() as pool:
        return {folder: pool.submit(simulate, folder, tmp_path_factory.mktemp(folder)) for folder in selected}


@pytest.fixture(params=FOLDERS)
def report(request, simulations):
    return simulations[request.param].result() | {"style": find_style(SHIPPED / request.param)}


def test_each_graph_becomes_one_fp16_engine_that_passes_the_back_ends_check(report):
    count = len(probe_inputs(report["style"]))
    assert report["calls"] == [["tensorrt.execute_engine.default"]] * count
    assert report["convolution types"] == [["HALF"]] * count
    assert report["drawing with"] == "tensorrt"


def test_a_full_gpu_is_named_and_no_engine_is_built_again(report):
    assert "memory is full" in report["error when full"]
    assert report["builds"] == 1


class Peaks(torch.overrides.TorchFunctionMode):
    """Records the largest value of each float16 result."""

    def __init__(self):
        super().__init__()
        self.values = []

    def __torch_function__(self, function, types, arguments=(), keywords=None):
        result = function(*arguments, **keywords or {})
        if isinstance(result, torch.Tensor) and result.dtype == torch.float16:
            self.values.append(result.abs().max().item())
        return result


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize(("turn", "fill"), [*enumerate(["portrait", "noise", "black", "white"])])
def test_half_precision_neither_overflows_nor_drifts(reference, folder, turn, fill):
    head, styles = probe_head(), [*read_manifest(SHIPPED / folder).values()]
    noise = np.random.default_rng(0).integers(0, 256, head.shape, np.uint8)
    photo = {"portrait": head, "noise": noise, "black": head * 0, "white": head * 0 + 255}[fill]
    style = styles[turn % len(styles)]
    graphs, probes = CudaBackend("cpu", torch.float16).graphs(style), probe_inputs(style, photo)
    reference.load(style)
    # Float16 is slow on a CPU, so only the portrait is drawn at the largest shapes.
    pick = max if fill == "portrait" else min
    for name, graph in graphs.items():
        inputs = probes[pick(variant for variant in probes if variant[0] == name)]
        with Peaks() as peaks:
            drawn = InBytes(graph, torch.float16)(*map(torch.from_numpy, inputs))[0]
        assert mean_error(drawn.numpy(), reference.run(style, name, inputs)[0]) < 1
        assert len(peaks.values) > 10 and np.max(peaks.values) < torch.finfo(torch.float16).max / 8

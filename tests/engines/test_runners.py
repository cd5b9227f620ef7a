"""One set of runners for the process."""

import gc
import shutil
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file, save_file

from pencilcam import Sketcher
from pencilcam_engines.backends import cuda, gpu
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.backends.runner import Runner
from pencilcam_engines.styles import MANIFEST, WEIGHTS, find_style
from support import difference, place


@pytest.fixture
def style(tmp_path):
    """A style that this process has not loaded."""
    folder = shutil.copytree(find_style("pencil").folder, tmp_path / "style")
    manifest = (folder / MANIFEST).read_text()
    (folder / MANIFEST).write_text(manifest.replace('"pencil"', f'"{tmp_path.name}"'))
    return find_style(folder)


def draw_head(style, brightness=1.0):
    backend, (photo, *others) = CudaBackend("cpu", torch.float32), next(iter(probe_inputs(style).values()))
    backend.load(style)
    return backend.run(style, "head", [(photo * brightness).astype(np.uint8), *others])[0]


def test_sketchers_share_runners_that_outlive_them(style, monkeypatch):
    made = []

    def recorded(*arguments):
        made.append(weakref.ref(runner := Runner(*arguments)))
        return runner

    monkeypatch.setattr(cuda, "Runner", recorded)
    monkeypatch.setattr(gpu, "open_cuda", lambda: CudaBackend("cpu", torch.float32))
    for _ in range(2):
        with Sketcher(style.folder, backend="cuda") as sketcher:
            sketcher.draw(place((360, 640), (320, 150), 0.5))
    del sketcher
    gc.collect()
    assert len(made) == len(probe_inputs(style)) and all(runner() for runner in made)


def test_threads_that_share_a_runner_each_get_their_own_drawing(style):
    brightnesses = [1.0, 0.4] * 2
    with ThreadPoolExecutor(len(brightnesses)) as pool:
        together = list(pool.map(lambda brightness: draw_head(style, brightness), brightnesses))
    alone = [draw_head(style, brightness) for brightness in brightnesses[:2]]
    assert difference(*alone) > 1
    assert all(difference(*pair) < 0.01 for pair in zip(together, alone * 2, strict=True))


def test_a_folder_trained_again_in_place_draws_with_its_new_weights(style):
    before, file = draw_head(style), style.folder / WEIGHTS
    save_file({name: np.zeros_like(weights) for name, weights in load_file(file).items()}, file)
    assert difference(draw_head(style), before) > 1

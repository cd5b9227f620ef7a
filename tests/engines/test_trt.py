"""The cache, the background build and the check of each engine, with the compiler stood in for."""

import shutil
import sys
from threading import Event

import pytest
from torch import nn

from pencilcam_engines.backends import trt, trt_compiler
from pencilcam_engines.backends.engine_cache import EngineCache
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.backends.trt import TensorRtBackend
from pencilcam_engines.styles import LIVE_FOLDER, WEIGHTS, find_style
from support import eventually

STYLE = find_style("pencil")
MACHINE = {"gpu": "A 8.6", "tensorrt": "11.0"}
(HEAD, HEAD_INPUTS), *_, (SCENE, _) = probe_inputs(STYLE).items()


@pytest.fixture
def cache(tmp_path):
    return EngineCache(tmp_path / "engines", MACHINE)


class Engine(nn.Module):
    """Draws as the graph does, but `offset` grey levels darker."""

    def __init__(self, graphs, offset):
        super().__init__()
        self.graphs, self.offset, self.calls = graphs, offset, 0

    def forward(self, picture, *others):
        self.calls += 1
        return [
            out + self.offset
            for out in self.graphs["head" if picture.shape[3] == 3 else "scene"](picture, *others)
        ]


class Toolchain:
    def __init__(self, reference, cache, monkeypatch):
        self.graphs, self.cache = reference.graphs(STYLE), cache
        self.product, self.builds, self.loaded, self.may_build = b"0", 0, [], Event()
        self.may_build.set()
        monkeypatch.setattr(trt_compiler, "compile_engine", lambda *_: self.product)
        monkeypatch.setattr(trt_compiler, "load_engine", self.load)
        monkeypatch.setattr(TensorRtBackend, "_build", lambda _, style: self.build(style, reference))

    def build(self, style, reference):
        self.may_build.wait()
        self.builds += 1
        trt_compiler.build_missing(style, reference, self.cache)

    def load(self, engine):
        self.loaded.append(Engine(self.graphs, int(engine)))
        return self.loaded[-1]


@pytest.fixture
def toolchain(reference, cache, monkeypatch):
    return Toolchain(reference, cache, monkeypatch)


def test_the_key_holds_weights_shape_gpu_and_versions(cache, tmp_path):
    cache.write(STYLE, HEAD, b"engine")
    assert cache.read(find_style("ink"), HEAD) == b"engine", "the style is an input"
    assert cache.read(STYLE, SCENE) is None
    for change in ({"gpu": "B 9.0"}, {"tensorrt": "11.4"}):
        assert EngineCache(cache.folder, MACHINE | change).read(STYLE, HEAD) is None
    copy = shutil.copytree(LIVE_FOLDER, tmp_path / "copy")
    assert cache.read(find_style(copy), HEAD) == b"engine"
    (copy / WEIGHTS).write_bytes(b"other weights")
    assert cache.read(find_style(copy), HEAD) is None


def test_a_cut_or_foreign_file_is_a_miss(cache):
    cache.write(STYLE, HEAD, b"head engine")
    (head,) = cache.folder.iterdir()
    cache.write(STYLE, SCENE, b"scene engine")
    (scene,) = set(cache.folder.iterdir()) - {head}
    for content in (head.read_bytes()[:-1], scene.read_bytes(), b""):
        head.write_bytes(content)
        assert cache.read(STYLE, HEAD) is None


def test_cuda_draws_during_the_build_then_engines_take_over_and_are_kept(reference, cache, toolchain):
    toolchain.may_build.clear()
    backend = TensorRtBackend(reference, cache)
    backend.load(STYLE)
    meanwhile = backend.run(STYLE, "head", HEAD_INPUTS)[0]
    assert meanwhile.any() and backend.drawing_with == "cuda"

    toolchain.may_build.set()
    backend.wait(STYLE)
    assert backend.drawing_with == "tensorrt"
    calls = toolchain.loaded[0].calls
    assert (backend.run(STYLE, "head", HEAD_INPUTS)[0] == meanwhile).all() and toolchain.loaded[
        0
    ].calls == calls + 1
    backend.wait(find_style("fine"))
    TensorRtBackend(reference, cache).wait(STYLE)
    assert toolchain.builds == 1


@pytest.mark.parametrize("stale", [b"will not load", b"9"])
def test_a_bad_cached_engine_is_rebuilt(reference, cache, toolchain, stale):
    toolchain.build(STYLE, reference)
    cache.write(STYLE, SCENE, stale)
    TensorRtBackend(reference, cache).wait(STYLE)
    assert cache.read(STYLE, SCENE) == b"0"


def test_an_engine_that_draws_wrongly_is_never_used(reference, cache, toolchain):
    toolchain.product, backend = b"5", TensorRtBackend(reference, cache)
    with pytest.raises(RuntimeError, match="differs from PyTorch"):
        backend.wait(STYLE)
    with pytest.raises(backend.faults):
        backend.run(STYLE, "head", HEAD_INPUTS)
    assert cache.read(STYLE, HEAD) is None


def test_a_failed_build_gives_its_last_words(reference, cache, monkeypatch):
    monkeypatch.setattr(
        trt, "BUILD_COMMAND", [sys.executable, "-c", "raise MemoryError('out of GPU memory')"]
    )
    with pytest.raises(RuntimeError, match="failed: MemoryError: out of GPU memory"):
        TensorRtBackend(reference, cache).wait(STYLE)


def test_closing_stops_a_build(reference, cache, monkeypatch):
    monkeypatch.setattr(trt, "BUILD_COMMAND", [sys.executable, "-c", "import time; time.sleep(600)"])
    backend = TensorRtBackend(reference, cache)
    backend.load(STYLE)
    builder = eventually(lambda: backend._builders)[0]
    backend.close()
    assert builder.poll() and not any(thread.is_alive() for thread in backend._preparing.values())


def test_a_full_gpu_does_not_cost_the_cache(reference, cache, toolchain, monkeypatch):
    def load(_):
        raise RuntimeError("CUDA out of memory")

    toolchain.build(STYLE, reference)
    monkeypatch.setattr(trt_compiler, "load_engine", load)
    with pytest.raises(RuntimeError, match="out of memory"):
        TensorRtBackend(reference, cache).wait(STYLE)
    assert cache.read(STYLE, HEAD) and toolchain.builds == 1

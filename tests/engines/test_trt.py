"""The engine cache, the background build and the check of each engine, with a stand-in for the compiler."""

import shutil
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest
from torch import nn

from pencilcam.commands import compile as compile_command
from pencilcam_engines.backends import gpu, trt, trt_compiler
from pencilcam_engines.backends.engine_cache import EngineCache
from pencilcam_engines.backends.probe import probe_inputs
from pencilcam_engines.backends.trt import TensorRtBackend
from pencilcam_engines.styles import MANIFEST, VIDEO_STYLES, WEIGHTS, find_style
from support import eventually

STYLE = find_style("pencil")
MACHINE = {"gpu": "A 8.6", "tensorrt": "11.0"}
(HEAD, HEAD_INPUTS), *_, (SCENE, SCENE_INPUTS) = probe_inputs(STYLE).items()


@pytest.fixture(autouse=True)
def _two_variants(monkeypatch):
    """For speed. test_engines.py takes every variant through the same code."""
    for module in (trt, trt_compiler):
        monkeypatch.setattr(module, "probe_inputs", lambda _: {HEAD: HEAD_INPUTS, SCENE: SCENE_INPUTS})


@pytest.fixture
def cache(tmp_path):
    return EngineCache(tmp_path / "engines", MACHINE)


@pytest.fixture
def open_backend(reference, cache):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(TensorRtBackend(reference, cache)))


class Engine(nn.Module):
    """Draws as the graph does, but `offset` grey levels darker."""

    def __init__(self, graphs, offset):
        super().__init__()
        self.graphs, self.offset, self.calls = graphs, offset, 0

    def forward(self, picture, *others):
        self.calls += 1
        graph = self.graphs["head" if picture.shape[3] == 3 else "scene"]
        return [output + self.offset for output in graph(picture, *others)]


class Compiler:
    """Stands in for torch-tensorrt, and for the process that builds."""

    def __init__(self, reference, cache, monkeypatch):
        self.reference, self.cache, self.graphs = reference, cache, reference.graphs(STYLE)
        self.offset, self.builds, self.loaded, self.may_build = 0, 0, [], threading.Event()
        self.may_build.set()
        monkeypatch.setattr(trt_compiler, "compile_engine", lambda *_: self.engine(self.offset))
        monkeypatch.setattr(trt_compiler, "load_engine", self.load)
        builder = Mock(returncode=0, communicate=self.build, kill=self.may_build.set)
        monkeypatch.setattr(trt, "subprocess", Mock(Popen=lambda *_, **__: builder))

    def engine(self, offset):
        # Runners are shared by the engine's bytes, so each test has bytes of its own.
        return f"{offset} {self.cache.folder}".encode()

    def build(self):
        self.may_build.wait()
        self.builds += 1
        trt_compiler.build_missing(STYLE, self.reference, self.cache, Path())
        return "", ""

    def load(self, engine):
        self.loaded.append(Engine(self.graphs, int(engine.split()[0])))
        return self.loaded[-1]


@pytest.fixture
def compiler(reference, cache, monkeypatch):
    return Compiler(reference, cache, monkeypatch)


def builder_runs(monkeypatch, code):
    monkeypatch.setattr(trt, "BUILD_COMMAND", [sys.executable, "-c", code])


@pytest.mark.parametrize("file", [WEIGHTS, MANIFEST])
def test_the_key_holds_weights_settings_shape_gpu_and_versions(cache, tmp_path, file):
    cache.write(STYLE, HEAD, b"engine")
    assert cache.read(find_style("ink"), HEAD) == b"engine", "the style is an input"
    assert cache.read(STYLE, SCENE) is None
    for change in ({"gpu": "B 9.0"}, {"tensorrt": "11.4"}):
        assert EngineCache(cache.folder, MACHINE | change).read(STYLE, HEAD) is None
    copy = find_style(shutil.copytree(STYLE.folder, tmp_path / "copy"))
    assert cache.read(copy, HEAD) == b"engine"
    (copy.folder / file).write_bytes(b"something else")
    assert cache.read(copy, HEAD) is None


def test_a_damaged_or_misplaced_file_is_a_miss(cache):
    cache.write(STYLE, HEAD, b"head engine")
    (head,) = cache.folder.iterdir()
    cache.write(STYLE, SCENE, b"scene engine")
    (scene,) = set(cache.folder.iterdir()) - {head}
    for content in (head.read_bytes()[:-1], scene.read_bytes(), b""):
        head.write_bytes(content)
        assert cache.read(STYLE, HEAD) is None


def test_cuda_draws_during_the_build_then_engines_take_over(open_backend, compiler):
    compiler.may_build.clear()
    backend = open_backend()
    backend.load(STYLE)
    meanwhile = backend.run(STYLE, "head", HEAD_INPUTS)[0]
    assert meanwhile.any() and backend.drawing_with == "cuda"

    compiler.may_build.set()
    backend.wait(STYLE)
    assert backend.drawing_with == "tensorrt"
    calls = compiler.loaded[0].calls
    assert (backend.run(STYLE, "head", HEAD_INPUTS)[0] == meanwhile).all()
    assert compiler.loaded[0].calls == calls + 1


def test_a_later_back_end_draws_with_the_same_engines_at_once(open_backend, compiler):
    first, later = open_backend(), open_backend()
    first.wait(STYLE)
    first.close()
    later.load(find_style("fine"))
    assert later.drawing_with == "tensorrt" and later.run(STYLE, "head", HEAD_INPUTS)[0].any()
    assert compiler.builds == 1 and len(compiler.loaded) == 2


@pytest.mark.parametrize(("offset", "builds"), [(0, 0), (9, 1)])
def test_a_cached_engine_is_built_again_only_if_it_draws_wrongly(
    open_backend, cache, compiler, offset, builds
):
    cache.write(STYLE, HEAD, compiler.engine(0))
    cache.write(STYLE, SCENE, compiler.engine(offset))
    open_backend().wait(STYLE)
    assert cache.read(STYLE, SCENE) == compiler.engine(0) and compiler.builds == builds


def test_a_new_engine_that_draws_wrongly_is_never_used_or_built_again(open_backend, cache, compiler):
    compiler.offset = 5
    for backend in (open_backend(), open_backend()):
        with pytest.raises(RuntimeError, match="differs from PyTorch"):
            backend.wait(STYLE)
        with pytest.raises(backend.faults):
            backend.run(STYLE, "head", HEAD_INPUTS)
    assert cache.read(STYLE, HEAD) is None and compiler.builds == 1


def test_a_failed_build_reports_its_last_line(open_backend, monkeypatch):
    builder_runs(monkeypatch, "raise MemoryError('out of GPU memory')")
    with pytest.raises(RuntimeError, match="failed: MemoryError: out of GPU memory"):
        open_backend().wait(STYLE)


def test_closing_stops_a_build_and_a_waiting_back_end_takes_it_over(open_backend, monkeypatch):
    def builders():
        return [child for child in psutil.Process().children() if sleep in child.cmdline()]

    builder_runs(monkeypatch, sleep := "import time; time.sleep(600)")
    first, second = open_backend(), open_backend()
    first.load(STYLE)
    (builder,) = eventually(builders)
    scratch = Path(builder.cmdline()[-1])
    second.load(STYLE)
    assert scratch.is_dir()
    first.close()
    assert not builder.is_running() and not scratch.exists()
    assert eventually(builders)


def test_a_style_loaded_while_closing_starts_no_thread(open_backend, monkeypatch):
    backend, threads = open_backend(), []

    def thread(**_):
        threads.append(Mock(join=lambda: backend.load(find_style("classic"))))
        return threads[-1]

    monkeypatch.setattr(trt, "Thread", thread)
    backend.load(STYLE)
    backend.close()
    assert len(threads) == 1


@pytest.mark.parametrize(("flag", "names"), [(None, VIDEO_STYLES), ("classic", ["classic"])])
def test_compile_builds_every_shipped_folder_unless_one_is_named(monkeypatch, flag, names):
    monkeypatch.setattr(gpu, "open_tensorrt", Mock(return_value=(backend := Mock())))
    compile_command.run(Mock(style=flag))
    assert [call.args[0] for call in backend.wait.call_args_list] == [*map(find_style, names)]

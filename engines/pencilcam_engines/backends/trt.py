"""The `tensorrt` back end. It draws on `cuda` until its engines are built and have been checked."""

import atexit
import hashlib
import logging
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread

from numpy.typing import NDArray
from torch import nn

from pencilcam_engines.backends import trt_compiler
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.engine_cache import EngineCache, folder_digest
from pencilcam_engines.backends.probe import Variant, mean_error, probe_inputs
from pencilcam_engines.backends.runner import Runner
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.styles import Style

log = logging.getLogger(__name__)

MAX_ERROR_GREY_LEVELS = 1.0
# In another process, because compiling holds the GIL for seconds at a time.
# -P keeps files in the user's working folder from being imported.
BUILD_COMMAND = [sys.executable, "-P", "-m", trt_compiler.__name__]


class _BuildError(Exception):
    """Building has not, or not yet, given a correct engine."""


@dataclass
class _Engines:
    """One style folder's engines, shared by every back end in the process."""

    runners: dict[Variant, Runner] = field(default_factory=dict)  # empty until all have been checked
    build_failure: str = ""  # kept, so that a slow build that fails is not tried for each new back end


_shared_engines: dict[tuple[Path, str], _Engines] = {}
# Held while engines are built and checked, so that a second back end waits for the first one's.
_preparing_lock = Lock()


class TensorRtBackend(Backend):
    name = "tensorrt"
    faults = CudaBackend.faults

    def __init__(self, cuda: CudaBackend, cache: EngineCache) -> None:
        self._cuda, self.cache, self.ops = cuda, cache, cuda.ops
        self._engines: dict[Path, _Engines] = {}
        self._last_loaded = _Engines()
        self._failures: dict[Path, Exception] = {}
        # Once `_closed` is set under the lock, no thread or builder is added.
        self._lock, self._closed = Lock(), False
        self._threads: dict[Path, Thread] = {}
        self._builder: subprocess.Popen[str] | None = None
        # A daemon thread that is still inside PyTorch at exit aborts the process.
        atexit.register(self.close)

    @property
    def drawing_with(self) -> str:
        return self.name if self._last_loaded.runners else self._cuda.name

    def load(self, style: Style) -> None:
        self._cuda.load(style)
        with self._lock:
            if style.folder not in self._engines:
                engines = _shared_engines.setdefault((self.cache.folder, folder_digest(style)), _Engines())
                self._engines[style.folder] = engines
                if not engines.runners and not self._closed:
                    self._threads[style.folder] = Thread(target=self._prepare, args=(style,), daemon=True)
                    self._threads[style.folder].start()
            self._last_loaded = self._engines[style.folder]

    def wait(self, style: Style) -> None:
        """Block until the style's engines are ready to draw, or raise the reason why they are not."""
        self.load(style)
        if thread := self._threads.get(style.folder):
            thread.join()
        self._raise_failure(style)

    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        if runners := self._engines[style.folder].runners:
            return runners[graph, inputs[0].shape](inputs)
        self._raise_failure(style)
        return self._cuda.run(style, graph, inputs)

    def close(self) -> None:
        """Stop this back end's build. Another back end that is waiting for it builds the rest."""
        with self._lock:
            self._closed = True
            if self._builder:
                self._builder.kill()
        for thread in self._threads.values():
            thread.join()
        atexit.unregister(self.close)

    def _raise_failure(self, style: Style) -> None:
        if failure := self._failures.get(style.folder):
            raise RuntimeError(str(failure)) from failure

    def _raise_if_closed(self) -> None:
        if self._closed:
            raise RuntimeError("the back end was closed")

    def _prepare(self, style: Style) -> None:
        """The background thread's work."""
        while not _preparing_lock.acquire(timeout=0.1):
            if self._closed:
                return
        engines = self._engines[style.folder]
        try:
            if engines.build_failure:
                raise _BuildError(engines.build_failure)
            if not engines.runners:
                engines.runners = self._load_or_build(style)
                log.info("Drawing with TensorRT engines.")
        except Exception as error:
            self._failures[style.folder] = error
            if isinstance(error, _BuildError):
                engines.build_failure = str(error)
        finally:
            _preparing_lock.release()

    def _load_or_build(self, style: Style) -> dict[Variant, Runner]:
        try:
            return self._checked_runners(style)
        except _BuildError:
            self._build(style)
            return self._checked_runners(style)

    def _build(self, style: Style) -> None:
        log.info("Building TensorRT engines; CUDA draws meanwhile. `pencilcam compile` builds them ahead.")
        # Made here, because a builder that is killed cannot remove it.
        with TemporaryDirectory(prefix="pencilcam-") as scratch:
            command = [*BUILD_COMMAND, str(style.folder), str(self.cache.folder), scratch]
            with self._lock:
                self._raise_if_closed()
                self._builder = builder = subprocess.Popen(
                    command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace"
                )
            stderr = builder.communicate()[1].strip().splitlines()
        self._raise_if_closed()
        if builder.returncode:
            raise _BuildError(f"building its engines failed: {stderr[-1] if stderr else builder.returncode}")

    def _checked_runners(self, style: Style) -> dict[Variant, Runner]:
        """Checks every engine before it raises, so that one build replaces all the wrong ones."""
        runners, failures = {}, []
        for variant, inputs in probe_inputs(style).items():
            self._raise_if_closed()
            try:
                runners[variant] = self._checked_runner(style, variant, inputs)
            except _BuildError as failure:
                failures.append(failure)
        if failures:
            raise failures[0]
        return runners

    def _checked_runner(self, style: Style, variant: Variant, inputs: Sequence[NDArray]) -> Runner:
        """The cached engine, if it draws `inputs` as PyTorch does. One that does not is deleted."""
        if (engine := self.cache.read(style, variant)) is None:
            raise _BuildError("an engine is missing")
        key = variant, hashlib.sha256(engine).digest()
        runner = self._cuda.runner(key, lambda: self._load_engine(engine), inputs)
        difference = mean_error(runner(inputs)[0], self._cuda.run(style, variant[0], inputs)[0])
        if difference > MAX_ERROR_GREY_LEVELS:
            self.cache.discard(style, variant)
            raise _BuildError(f"an engine differs from PyTorch by {difference:.1f} grey levels")
        return runner

    def _load_engine(self, engine: bytes) -> nn.Module:
        try:
            return trt_compiler.load_engine(engine)
        except Exception as error:
            # The error does not tell the cause. The cache has shown that the file is whole and was built
            # for this GPU and these libraries, so it is kept.
            raise RuntimeError(
                "an engine will not load, most likely because the GPU's memory is full. "
                f"If it is not, delete {self.cache.folder}"
            ) from error

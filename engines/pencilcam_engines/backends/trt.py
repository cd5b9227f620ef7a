"""The `tensorrt` back end. It draws on `cuda` until its engines are built and have been checked."""

import atexit
import logging
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from threading import Lock, Thread

from numpy.typing import NDArray

from pencilcam_engines.backends import trt_compiler
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.cuda import CudaBackend
from pencilcam_engines.backends.engine_cache import EngineCache
from pencilcam_engines.backends.probe import Variant, mean_error, probe_inputs
from pencilcam_engines.backends.runner import Runner
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.styles import Style

log = logging.getLogger(__name__)

MOST_ERROR_GREY_LEVELS = 1.0
# In another process, because compiling holds the GIL for seconds at a time.
BUILD_COMMAND = [sys.executable, "-m", trt_compiler.__name__]
_PREPARING = Lock()


class _NeedsBuildError(Exception):
    pass


class TensorRtBackend(Backend):
    name = "tensorrt"
    faults = CudaBackend.faults

    def __init__(self, cuda: CudaBackend, cache: EngineCache) -> None:
        self._cuda, self.cache, self.ops = cuda, cache, cuda.ops
        self._preparing: dict[Path, Thread] = {}
        self._runners: dict[Path, dict[Variant, Runner]] = {}
        self._failure: Exception | None = None
        self._builders: list[subprocess.Popen[str]] = []
        self._closed, self._lock = False, Lock()
        # A daemon thread that is still inside PyTorch at exit aborts the process.
        atexit.register(self.close)

    @property
    def drawing_with(self) -> str:
        return self.name if self._runners else self._cuda.name

    def load(self, style: Style) -> None:
        self._cuda.load(style)
        if style.folder not in self._preparing:
            self._preparing[style.folder] = Thread(target=self._prepare, args=(style,), daemon=True)
            self._preparing[style.folder].start()

    def wait(self, style: Style) -> None:
        """Until the engines are the ones that draw."""
        self.load(style)
        self._preparing[style.folder].join()
        self._raise_failure()

    def run(self, style: Style, graph: str, inputs: Sequence[NDArray]) -> Sequence[Pixels]:
        self._raise_failure()
        if runners := self._runners.get(style.folder):
            return runners[graph, inputs[0].shape](inputs)
        return self._cuda.run(style, graph, inputs)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for builder in self._builders:
                builder.kill()
        for thread in self._preparing.values():
            thread.join()
        atexit.unregister(self.close)

    def _raise_failure(self) -> None:
        if self._failure:
            raise RuntimeError(str(self._failure)) from self._failure

    def _prepare(self, style: Style) -> None:
        # A second Sketcher waits for the first one's engines rather than building its own.
        while not _PREPARING.acquire(timeout=0.1):
            if self._closed:
                return
        try:
            try:
                runners = self._trusted_runners(style)
            except _NeedsBuildError:
                self._build(style)
                runners = self._trusted_runners(style)
            self._runners[style.folder] = runners
            log.info("Drawing with TensorRT engines.")
        except Exception as error:
            self._failure = error
        finally:
            _PREPARING.release()

    def _build(self, style: Style) -> None:
        log.info("Building TensorRT engines; CUDA draws meanwhile. `pencilcam compile` builds them ahead.")
        command = [*BUILD_COMMAND, str(style.folder), str(self.cache.folder)]
        with self._lock:
            if self._closed:
                raise RuntimeError("the back end was closed")
            builder = subprocess.Popen(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace"
            )
            self._builders.append(builder)
        complaints = builder.communicate()[1].strip().splitlines()
        if builder.returncode:
            raise RuntimeError(
                f"building its engines failed: {complaints[-1] if complaints else builder.returncode}"
            )

    def _trusted_runners(self, style: Style) -> dict[Variant, Runner]:
        runners, failures = {}, []
        for variant, inputs in probe_inputs(style).items():
            if self._closed:
                raise RuntimeError("the back end was closed")
            try:
                runners[variant] = self._trusted_runner(style, variant, inputs)
            except _NeedsBuildError as failure:
                self.cache.discard(style, variant)
                failures.append(failure)
        if failures:
            raise failures[0]
        return runners

    def _trusted_runner(self, style: Style, variant: Variant, inputs: Sequence[NDArray]) -> Runner:
        """The cached engine, once it has drawn the probe as PyTorch does."""
        if (engine := self.cache.read(style, variant)) is None:
            raise _NeedsBuildError("an engine is missing")
        try:
            module = trt_compiler.load_engine(engine)
        except Exception as error:
            if "memory" in str(error).lower():  # a full GPU is not the engine's fault
                raise
            raise _NeedsBuildError(f"an engine will not load: {error}") from error
        runner = self._cuda.runner(module, inputs)
        difference = mean_error(runner(inputs)[0], self._cuda.run(style, variant[0], inputs)[0])
        if difference > MOST_ERROR_GREY_LEVELS:
            raise _NeedsBuildError(f"an engine differs from PyTorch by {difference:.1f} grey levels")
        return runner

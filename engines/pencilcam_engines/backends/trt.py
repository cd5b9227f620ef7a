"""The `tensorrt` back end. It draws on `cuda` until its engines are built and have been checked."""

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


class TensorRtBackend(Backend):
    name = "tensorrt"
    faults = CudaBackend.faults

    def __init__(self, cuda: CudaBackend, cache: EngineCache) -> None:
        self._cuda, self.cache, self.easel = cuda, cache, cuda.easel
        self._preparing: dict[Path, Thread] = {}
        self._runners: dict[Path, dict[Variant, Runner]] = {}
        self._failure: Exception | None = None
        self._builders: list[subprocess.Popen[str]] = []
        self._closed, self._lock = False, Lock()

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

    def _raise_failure(self) -> None:
        if self._failure:
            raise RuntimeError(str(self._failure)) from self._failure

    def _prepare(self, style: Style) -> None:
        try:
            try:
                runners = self._trusted_runners(style)
            except Exception as error:  # a missing or bad engine, however it shows
                log.debug("Cached engines: %s", error)
                self._build(style)
                runners = self._trusted_runners(style)
            self._runners[style.folder] = runners
            log.info("Drawing with TensorRT engines.")
        except Exception as error:
            self._failure = error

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
        """Each cached engine, once it has drawn the probe as PyTorch does. Any that fails is discarded."""
        runners, failures = {}, []
        for variant, inputs in probe_inputs(style).items():
            try:
                if (engine := self.cache.read(style, variant)) is None:
                    raise RuntimeError("an engine is missing")
                runners[variant] = self._cuda.runner(trt_compiler.load_engine(engine), inputs)
                error = mean_error(runners[variant](inputs)[0], self._cuda.run(style, variant[0], inputs)[0])
                if error > MOST_ERROR_GREY_LEVELS:
                    raise RuntimeError(f"an engine differs from PyTorch by {error:.1f} grey levels")
            except Exception as failure:
                self.cache.discard(style, variant)
                failures.append(failure)
        if failures:
            raise failures[0]
        return runners

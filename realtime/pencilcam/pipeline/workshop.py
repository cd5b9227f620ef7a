"""The models and threads that a Sketcher owns, and the options with their files opened."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from pencilcam.core.options import Options
from pencilcam.pipeline.finish import Backdrop
from pencilcam.pipeline.jobs import Job
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam.vision.tracker import at_once
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.styles import Style

Result = TypeVar("Result")


@dataclass(frozen=True)
class RenderConfig:
    """How one frame is to be drawn."""

    options: Options
    style: Style
    backdrop: Backdrop | None
    backend: Backend


class Models:
    def __init__(self, threads: int) -> None:
        self.seconds: dict[str, float] = defaultdict(float)  # spent in each stage
        self._opened = ExitStack()
        self._helper = ThreadPoolExecutor(1, "pencilcam-scene") if threads > 1 else None

    @cached_property
    def finder(self) -> FaceFinder:
        return self._opened.enter_context(closing(FaceFinder()))

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter()

    def start(self, job: Callable[..., Result], *arguments: Any) -> Future[Result]:
        """Run `job` beside the caller, if there is a thread to spare."""
        return self._helper.submit(job, *arguments) if self._helper else at_once(job, *arguments)

    def share(self, jobs: Sequence[Job]) -> None:
        """Go through `jobs` in order. The helper joins in once it is free, and may still be at its last."""
        if self._helper:
            for job in jobs[1:]:
                self._helper.submit(job.attempt)
        for job in jobs:
            job.attempt()

    def wait(self) -> None:
        """Let the helper finish what a failed frame left it doing."""
        self.start(lambda: None).result()

    @contextmanager
    def timed(self, stage: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.seconds[stage] += time.perf_counter() - started

    def close(self) -> None:
        if self._helper:
            self._helper.shutdown()
        self._opened.close()

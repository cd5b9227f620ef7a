"""The models and threads that a Sketcher owns, and the options with their files opened."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from pencilcam.drawing.finish import Backdrop
from pencilcam.options import Options
from pencilcam.vision.faces import FaceFinder
from pencilcam.vision.segmenter import Segmenter
from pencilcam.vision.tracker import at_once
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.styles import Style

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Look:
    """How one frame is to be drawn."""

    options: Options
    style: Style
    backdrop: Backdrop | None
    backend: Backend


class Workshop:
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

    def share(self, job: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """`job` on every item. The helper joins in from the far end once it is free."""
        if not self._helper or len(items) < 2:
            return [job(item) for item in items]
        offers = [self._helper.submit(job, item) for item in reversed(items)][::-1]
        return [
            job(item) if offer.cancel() else offer.result() for item, offer in zip(items, offers, strict=True)
        ]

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

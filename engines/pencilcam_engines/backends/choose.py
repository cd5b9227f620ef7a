"""Choosing a back end, and under `auto`, falling back to the next when one fails."""

import logging
from collections.abc import Callable
from threading import RLock
from typing import TypeVar

from pencilcam_engines.backends import BACKENDS, gpu
from pencilcam_engines.backends.base import Backend
from pencilcam_engines.backends.cpu import CpuBackend
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import Style

log = logging.getLogger(__name__)
Result = TypeVar("Result")

BEST_FIRST = ("tensorrt", "cuda", "cpu")


def openers(threads: int) -> dict[str, Callable[[], Backend]]:
    return {"tensorrt": gpu.open_tensorrt, "cuda": gpu.open_cuda, "cpu": lambda: CpuBackend(threads)}


class BackendChoice:
    def __init__(self, name: str, threads: int) -> None:
        if name not in BACKENDS:
            raise PencilcamError(f"Unknown backend {name!r}. Use {', '.join(BACKENDS)}.")
        self._named, self._openers = name != "auto", openers(threads)
        self._untried = [name] if self._named else list(BEST_FIRST)
        self._lock = RLock()
        self.current = self._open_next([])

    def use(self, style: Style, job: Callable[[Backend], Result]) -> Result:
        """Do `job` with `style` loaded, again on the next back end if this one faults."""
        while True:
            backend = self.current
            try:
                backend.load(style)
                return job(backend)
            except backend.faults as fault:
                reason = f"{backend.name} failed: {gpu.first_line(fault)}"
                if self._named:
                    raise PencilcamError(f"Back end {reason}. Use --backend auto or cpu.") from fault
                with self._lock:
                    if self.current is backend:
                        backend.close()
                        self.current = self._open_next([reason])

    def _open_next(self, reasons: list[str]) -> Backend:
        level = logging.WARNING if reasons else logging.INFO
        while True:
            name = self._untried.pop(0)
            try:
                backend = self._openers[name]()
            except PencilcamError as error:
                if self._named:
                    raise PencilcamError(
                        f"Back end {name} cannot run: {error}\nUse --backend auto or cpu instead."
                    ) from error
                reasons.append(str(error))
                level = level if isinstance(error, gpu.NoCardError) else logging.WARNING
                continue
            if not self._named:
                log.log(
                    level,
                    "Back end: %s, as %s",
                    name,
                    "; ".join(dict.fromkeys(reasons)) or "it is the fastest",
                )
            return backend

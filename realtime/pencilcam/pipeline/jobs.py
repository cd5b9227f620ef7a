"""Work that two threads share."""

from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


class Job(Generic[Result]):
    """Done once, by whichever thread comes to it first. A job may ask for another's result."""

    def __init__(self, work: Callable[..., Result], *arguments: Any) -> None:
        self._work, self._arguments, self._busy = work, arguments, Lock()
        self._outcome: list[Result | Exception] = []

    def attempt(self) -> None:
        """Do it, unless another thread is doing it. An error is kept for `result`."""
        if not self._busy.locked():
            with suppress(Exception):
                self.result()

    def result(self) -> Result:
        with self._busy:
            if not self._outcome:
                try:
                    self._outcome.append(self._work(*self._arguments))
                except Exception as error:
                    self._outcome.append(error)
        if isinstance(outcome := self._outcome[0], Exception):
            raise outcome
        return outcome

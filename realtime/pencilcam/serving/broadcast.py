"""The server camera's newest sketch, offered to every viewer at its own pace."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from pencilcam.core.frame import Frame
from pencilcam.outputs.base import Output
from pencilcam.serving.packets import Encoded

MAX_VIEWERS = 32
# A page that is only reloading should not switch the camera off and on.
LINGER_S = 2.0
STALE_S = 1.0


class Broadcast(Output):
    """Fed from the loop's thread; watched from the event loop."""

    def __init__(self) -> None:
        self.always_wanted = self.closed = False
        self._newest: Encoded | None = None
        self._wakers: list[Callable[[], object]] = []
        self.sent_at = self._left_at = -float("inf")

    @property
    def viewers(self) -> int:
        return len(self._wakers)

    def send(self, sketch: Frame) -> None:
        self._newest, self.sent_at = Encoded(sketch), time.monotonic()
        for wake in tuple(self._wakers):
            wake()

    def poll(self) -> bool:
        """Whether anyone wants frames."""
        return self.always_wanted or bool(self._wakers) or time.monotonic() - self._left_at < LINGER_S

    def clear(self) -> None:
        self._newest = None

    def close(self) -> None:
        self.closed = True

    @contextmanager
    def watched(self) -> Iterator[asyncio.Event]:
        news, loop = asyncio.Event(), asyncio.get_running_loop()
        self._wakers.append(wake := lambda: loop.call_soon_threadsafe(news.set))
        try:
            yield news
        finally:
            self._left_at = time.monotonic()
            self._wakers.remove(wake)

    async def next(self, news: asyncio.Event) -> Encoded | None:
        """The newest frame that this viewer has not had, or None if the stream has stopped."""
        with suppress(TimeoutError):
            async with asyncio.timeout(STALE_S):
                await news.wait()
            news.clear()
            return self._newest
        return None

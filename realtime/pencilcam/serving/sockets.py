"""How every WebSocket begins and ends."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect

from pencilcam_engines.errors import PencilcamError

_POLICY_VIOLATION = 1008


@asynccontextmanager
async def conversation(socket: WebSocket) -> AsyncIterator[None]:
    """A PencilcamError is told to this client and ends only this connection."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            yield
        except (PencilcamError, KeyError) as error:
            # KeyError is how Starlette reports text where bytes were wanted, or the reverse.
            await socket.send_json(
                {"error": str(error) if isinstance(error, PencilcamError) else "Unexpected message."}
            )
            await socket.close(_POLICY_VIOLATION)
        else:
            await socket.close()


class Slots:
    """A limit on how many do something at once. Used only from the event loop."""

    def __init__(self, count: int, refusal: str) -> None:
        self._free, self._refusal = count, refusal

    @contextmanager
    def taken(self) -> Iterator[None]:
        if not self._free:
            raise PencilcamError(self._refusal)
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1

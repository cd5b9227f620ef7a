"""Converting an uploaded picture or video. Both files exist only while the connection does."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from fastapi import APIRouter, WebSocket

from pencilcam.serving.sockets import Slots, conversation
from pencilcam_engines.errors import PencilcamError

MAX_MEGABYTES = 500
CHUNK_BYTES = 1 << 20
SILENCE_S, PROGRESS_S = 30.0, 0.2

# Draws an upload, given the user's name for it and a function to tell the share done. Gives the result.
Convert = Callable[[Path, str, Callable[[float], None]], Path]


class _Progress:
    def __init__(self) -> None:
        self.share, self.cancelled = 0.0, Event()

    def advance(self, share: float) -> None:
        if self.cancelled.is_set():
            raise PencilcamError("Cancelled.")
        self.share = share


def upload_routes(convert: Convert) -> APIRouter:
    router, slots = APIRouter(), Slots(1, "Another file is being drawn. Try again when it is done.")

    @router.websocket("/ws/convert")
    async def upload_and_draw(socket: WebSocket, name: str, size: int) -> None:
        """The server asks for each chunk, reports progress, then sends the result in chunks.

        Any text from the client cancels it.
        """
        async with conversation(socket):
            if size > MAX_MEGABYTES * 1e6:
                raise PencilcamError(f"{name} is over {MAX_MEGABYTES} MB. Use pencilcam convert for it.")
            with slots.taken(), TemporaryDirectory(prefix="pencilcam-") as folder:
                # The client's name for the file is never part of a path.
                upload = Path(folder, "upload")
                await _receive(socket, upload, size)
                try:
                    result = await _drawn(socket, partial(convert, upload, name))
                except PencilcamError as error:
                    raise PencilcamError(str(error).replace(str(upload), name)) from error
                with result.open("rb") as file:
                    while chunk := file.read(CHUNK_BYTES):
                        await socket.send_bytes(chunk)
            await socket.send_json({"done": result.suffix})

    return router


async def _receive(socket: WebSocket, upload: Path, size: int) -> None:
    try:
        with upload.open("wb") as file:
            while file.tell() < size:
                await socket.send_json({"from": file.tell(), "to": min(size, file.tell() + CHUNK_BYTES)})
                file.write((await asyncio.wait_for(socket.receive_bytes(), SILENCE_S))[: size - file.tell()])
    except OSError as error:  # which a timeout is too
        raise PencilcamError(f"The upload failed: {error.strerror or 'it stalled'}.") from error


async def _drawn(socket: WebSocket, job: Callable[[Callable[[float], None]], Path]) -> Path:
    progress = _Progress()
    drawing = asyncio.create_task(asyncio.to_thread(job, progress.advance))
    cancel = asyncio.create_task(socket.receive_text())
    try:
        while not drawing.done():
            if cancel.done():
                cancel.result()  # raises if the page has gone
                raise PencilcamError("Cancelled.")
            await socket.send_json({"progress": progress.share})
            await asyncio.wait([drawing], timeout=PROGRESS_S)
        return drawing.result()
    finally:
        progress.cancelled.set()
        cancel.cancel()
        await asyncio.gather(drawing, cancel, return_exceptions=True)

"""Encoding what a studio records. The video goes back as it is made, and is never on the server's disk."""

import asyncio
import io
import struct
from contextlib import closing
from pathlib import Path

import cv2
from fastapi import APIRouter, WebSocket

from pencilcam.media.fitting import fitted
from pencilcam.media.video_writer import VideoWriter
from pencilcam.outputs.recording import NOMINAL_RATE, TIME_BASE
from pencilcam.serving.sockets import Slots, conversation
from pencilcam.studio.pictures import decode_jpeg, decode_mask
from pencilcam_engines.errors import PencilcamError

MAX_RECORDINGS, LONGEST_SIDE, LONGEST_TAKE_S = 2, 4096, 24 * 3600
# Seconds since the take began, and the length of the JPEG. A PNG mask may follow the JPEG.
_HEADER = struct.Struct(">dI")


class _Unsent(io.RawIOBase):
    """It cannot seek, so FFmpeg never goes back to bytes that have been sent."""

    def __init__(self) -> None:
        self._chunks: list[bytes] = []

    def writable(self) -> bool:
        return True

    def write(self, chunk: bytes) -> int:  # type: ignore[override]
        self._chunks.append(bytes(chunk))
        return len(chunk)

    def take(self) -> bytes:
        chunks, self._chunks = self._chunks, []
        return b"".join(chunks)


class _Take:
    """It keeps its first frame's size. If that has a mask it is a transparent WebM, and otherwise an MP4."""

    def __init__(self) -> None:
        self.unsent, self._shape = _Unsent(), (0, 0, 0)
        self._writer: VideoWriter | None = None

    def add(self, message: bytes) -> None:
        seconds, length = _HEADER.unpack_from(message.ljust(_HEADER.size))
        jpeg, mask = message[_HEADER.size :][:length], message[_HEADER.size + length :]
        picture = cv2.cvtColor(decode_jpeg(jpeg, LONGEST_SIDE), cv2.COLOR_BGR2BGRA)
        if not 0 <= seconds <= LONGEST_TAKE_S:
            raise PencilcamError("A recording can be at most a day long.")
        height, width = picture.shape[:2]
        if mask:
            picture[..., 3] = cv2.resize(decode_mask(mask, LONGEST_SIDE), (width, height))
        if self._writer is None:
            self._shape, name = (height, width, 4 if mask else 3), "take.webm" if mask else "take.mp4"
            self._writer = VideoWriter(Path(name), self._shape, NOMINAL_RATE, TIME_BASE, True, self.unsent)
        self._writer.write(fitted(picture, *self._shape[:2]), seconds)

    def close(self) -> None:
        if self._writer:
            self._writer.close()


def recording_routes() -> APIRouter:
    router = APIRouter()
    slots = Slots(MAX_RECORDINGS, f"There are already {MAX_RECORDINGS} recordings. Stop one.")

    @router.websocket("/ws/record")
    async def record(socket: WebSocket) -> None:
        """Each frame is answered by the video's next bytes. An empty message ends it."""
        async with conversation(socket):
            with slots.taken(), closing(take := _Take()):
                while message := await socket.receive_bytes():
                    await asyncio.to_thread(take.add, message)
                    await socket.send_bytes(take.unsent.take())
            await socket.send_bytes(take.unsent.take())
            await socket.send_json({"done": True})

    return router

"""Converting an uploaded picture or video. Both files exist only while the connection does."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from fastapi import APIRouter, WebSocket

from pencilcam.convert.picture import convert_picture
from pencilcam.convert.video import convert_video
from pencilcam.media.pictures import has_picture_suffix, is_picture
from pencilcam.media.video_reader import VideoReader
from pencilcam.serving.live_settings import Studio
from pencilcam.serving.sockets import Seats, conversation
from pencilcam_engines.errors import PencilcamError

MOST_MEGABYTES = 500
CHUNK_BYTES = 1 << 20
SILENCE_S, PROGRESS_S = 30.0, 0.2
# FFmpeg also reads playlists, which would let an upload name other files and URLs.
SELF_CONTAINED = "mov,matroska,avi,asf,mpegts,mpeg,flv,ogg,gif"


class _Job:
    def __init__(self, studio: Studio, upload: Path, name: Path) -> None:
        self._studio, self._upload, self._name = studio, upload, name
        self.share, self.abandoned = 0.0, Event()

    def run(self) -> Path:
        with self._studio.fixed_sketcher() as sketcher:
            if has_picture_suffix(self._name) or is_picture(self._upload):
                convert_picture(sketcher, self._upload, result := self._upload.with_name("sketch.png"))
                return result
            result = self._upload.with_name(
                "sketch.webm" if sketcher.background == "transparent" else "sketch.mp4"
            )
            with VideoReader(str(self._upload), SELF_CONTAINED) as reader:
                convert_video(sketcher, reader, result, self._advance)
            return result

    def _advance(self, share: float) -> None:
        if self.abandoned.is_set():
            raise PencilcamError("The page was closed.")
        self.share = share


def upload_routes(studio: Studio) -> APIRouter:
    router, seats = APIRouter(), Seats(1, "Another file is being drawn. Try again when it is done.")

    @router.websocket("/ws/convert")
    async def convert(socket: WebSocket, name: str, size: int) -> None:
        """The server asks for each chunk, reports progress, then sends the result in chunks."""
        async with conversation(socket):
            if size > MOST_MEGABYTES * 1e6:
                raise PencilcamError(f"That file is over {MOST_MEGABYTES} MB. Use pencilcam convert for it.")
            with seats.taken(), TemporaryDirectory(prefix="pencilcam-") as folder:
                # The client's name for the file is never part of a path.
                upload = Path(folder, "upload")
                await _receive(socket, upload, size)
                try:
                    result = await _drawn(socket, _Job(studio, upload, Path(name)))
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


async def _drawn(socket: WebSocket, job: _Job) -> Path:
    drawing = asyncio.create_task(asyncio.to_thread(job.run))
    try:
        while not drawing.done():
            await socket.send_json({"progress": job.share})
            await asyncio.wait([drawing], timeout=PROGRESS_S)
        return drawing.result()
    finally:
        job.abandoned.set()
        await asyncio.gather(drawing, return_exceptions=True)

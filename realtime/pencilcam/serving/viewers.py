"""The routes that watch the server's camera."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Any

from fastapi import APIRouter, WebSocket
from fastapi.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse

from pencilcam.serving.broadcast import MAX_VIEWERS
from pencilcam.serving.feed import Feed
from pencilcam.serving.live_settings import LiveSettings
from pencilcam.serving.packets import Encoded
from pencilcam.serving.sockets import conversation
from pencilcam_engines.errors import PencilcamError

# One frame on the wire while the browser paints another. More would only add delay.
IN_FLIGHT = 2
FULL = f"There are already {MAX_VIEWERS} viewers. Close one."


async def watch(
    socket: WebSocket,
    feed: Feed,
    pack: Callable[[Encoded], bytes],
    notes: Callable[[], dict[str, Any]] = dict,
) -> None:
    """The client answers each frame with any message, and gets the newest when it has room.

    `notes` go with the message that stands in for a frame when there is none.
    """
    broadcast = feed.broadcast
    async with conversation(socket):
        if broadcast.viewers >= MAX_VIEWERS:
            raise PencilcamError(FULL)
        unanswered = 0
        with broadcast.watched() as news:
            while True:
                if unanswered == IN_FLIGHT:
                    await socket.receive_text()
                    unanswered -= 1
                if frame := await broadcast.next(news):
                    await socket.send_bytes(await asyncio.to_thread(pack, frame))
                    unanswered += 1
                else:
                    await socket.send_json({"stopped": feed.problem or "Waiting for the camera."} | notes())


def health_report(feed: Feed, backend: str, **more: object) -> Response:
    state = feed.health
    report = {"state": state, "viewers": feed.broadcast.viewers, "backend": backend, "problem": feed.problem}
    return JSONResponse(report | more, 503 if state == "stalled" else 200)


def viewer_routes(settings: LiveSettings, feed: Feed) -> APIRouter:
    router, broadcast = APIRouter(), feed.broadcast

    @router.websocket("/ws/view")
    async def view(socket: WebSocket, stages: bool = False) -> None:
        await watch(socket, feed, lambda frame: frame.view_packet(stages, feed.drawer.backend))

    @router.websocket("/ws/overlay")
    async def overlay(socket: WebSocket) -> None:
        def pack(frame: Encoded) -> bytes:
            return frame.overlay_packet(settings.current.overlay, settings.current.overlay_colour)

        await watch(socket, feed, pack)

    @router.get("/stream.mjpg")
    async def mjpeg() -> Response:
        async def parts() -> AsyncIterator[bytes]:
            with broadcast.watched() as news:
                while not broadcast.closed:
                    if frame := await broadcast.next(news):
                        jpeg = await asyncio.to_thread(frame.part, "picture")
                        yield b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (
                            len(jpeg),
                            jpeg,
                        )

        if broadcast.viewers >= MAX_VIEWERS:
            return PlainTextResponse(FULL, 503)
        return StreamingResponse(parts(), media_type="multipart/x-mixed-replace; boundary=frame")

    return router

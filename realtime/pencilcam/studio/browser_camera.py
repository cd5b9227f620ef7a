"""Drawing a browser's own camera. Its frames stay in memory, and its sketches go back to it alone."""

import asyncio
import time
from contextlib import ExitStack

from fastapi import APIRouter, WebSocket

from pencilcam.core.frame import Frame
from pencilcam.core.pacing import RateLimit
from pencilcam.live.drawer import LiveDrawer
from pencilcam.live.pause import Pause
from pencilcam.serving.live_settings import LiveSettings
from pencilcam.serving.packets import Encoded
from pencilcam.serving.sockets import Slots, conversation
from pencilcam.studio.pictures import decode_jpeg

MAX_CAMERAS = 4
LONGEST_SIDE = 1920


def browser_camera_routes(settings: LiveSettings, fps: int | None) -> APIRouter:
    router = APIRouter()
    slots = Slots(MAX_CAMERAS, f"There are already {MAX_CAMERAS} browser cameras. Close one.")

    @router.websocket("/ws/camera")
    async def camera(socket: WebSocket, stages: bool = False) -> None:
        """Each JPEG that comes in is answered by its sketch."""
        async with conversation(socket):
            with slots.taken(), ExitStack() as stack:
                drawer = LiveDrawer(await asyncio.to_thread(stack.enter_context, settings.sketcher()))
                pause, limit = Pause(lambda: settings.current), RateLimit(fps)
                while True:
                    await asyncio.sleep(limit.delay(time.monotonic()))
                    jpeg = await socket.receive_bytes()
                    await socket.send_bytes(await asyncio.to_thread(_answer, drawer, pause, jpeg, stages))

    return router


def _answer(drawer: LiveDrawer, pause: Pause, jpeg: bytes, stages: bool) -> bytes:
    now = time.monotonic()
    frame = pause.still() or pause.remember(
        drawer.draw_frame(Frame(decode_jpeg(jpeg, LONGEST_SIDE), now, now))
    )
    return Encoded(frame).view_packet(stages, drawer.backend)

"""Drawing a browser's own camera. Its frames stay in memory, and its sketches go back to it alone."""

import asyncio
import io
import time
from contextlib import ExitStack

import cv2
import numpy as np
from fastapi import APIRouter, WebSocket
from PIL import Image

from pencilcam.core.frame import Frame
from pencilcam.live.drawer import LiveDrawer
from pencilcam.serving.live_settings import Studio
from pencilcam.serving.packets import Encoded
from pencilcam.serving.sockets import Seats, conversation
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

MOST_CAMERAS = 4
LONGEST_SIDE = 1920


def browser_camera_routes(studio: Studio, fps: int | None) -> APIRouter:
    router = APIRouter()
    seats = Seats(MOST_CAMERAS, f"There are already {MOST_CAMERAS} browser cameras. Close one.")

    @router.websocket("/ws/camera")
    async def camera(socket: WebSocket, stages: bool = False) -> None:
        """Each JPEG that comes in is answered by its sketch."""
        async with conversation(socket):
            with seats.taken(), ExitStack() as stack:
                drawer = LiveDrawer(await asyncio.to_thread(stack.enter_context, studio.sketcher()))
                while True:
                    jpeg, started = await socket.receive_bytes(), time.monotonic()
                    await socket.send_bytes(await asyncio.to_thread(_answer, drawer, jpeg, started, stages))
                    await asyncio.sleep(started + 1 / fps - time.monotonic() if fps else 0)

    return router


def _answer(drawer: LiveDrawer, jpeg: bytes, now: float, stages: bool) -> bytes:
    sketch = Encoded(drawer.draw_frame(Frame(_decoded(jpeg), now, now)))
    return sketch.packet(sketch.view_parts(stages), backend=drawer.backend)


def _decoded(jpeg: bytes) -> Pixels:
    try:
        picture = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
        if max(picture.size) > LONGEST_SIDE:
            raise PencilcamError(f"A frame can be at most {LONGEST_SIDE} pixels on a side.")
        return cv2.cvtColor(np.asarray(picture.convert("RGB")), cv2.COLOR_RGB2BGR)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise PencilcamError("That frame is not a usable JPEG.") from error

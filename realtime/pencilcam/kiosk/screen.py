"""The routes of the booth's own screen, which are for the browser on this machine."""

import math
import time
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, WebSocket
from fastapi.responses import FileResponse, JSONResponse, Response

from pencilcam.core.faults import SILENCE_S
from pencilcam.kiosk.booth import NO_MIRROR, Booth
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.designer import Designer
from pencilcam.kiosk.renderer import Portrait
from pencilcam.kiosk.visit import Action
from pencilcam.serving.feed import Feed
from pencilcam.serving.packets import Encoded
from pencilcam.serving.viewers import health_report, watch

STATIC = Path(__file__).parent / "static"


class Screen:
    """Whether the browser on this machine is alive. Its launcher restarts one that is not."""

    def __init__(self) -> None:
        self._heard_at = -math.inf

    def heard(self) -> None:
        self._heard_at = time.monotonic()

    @property
    def alive(self) -> bool:
        return time.monotonic() - self._heard_at < SILENCE_S


def screen_routes(booth: Booth, feed: Feed, designer: Designer, screen: Screen) -> APIRouter:
    router = APIRouter()

    def notes() -> dict[str, Any]:
        screen.heard()  # a page that has hung is sent no more
        # The example is new after a restart and after each change of design, so the page reloads both.
        common = {"design": designer.example.id, "sent_at": time.time()}
        return {**common, "paused": booth.paused or bool(feed.problem), **booth.state()}

    def pack(frame: Encoded) -> bytes:
        state = notes()
        drawn = not frame.sketch.fault and frame.sketch.image is not NO_MIRROR
        return frame.packet(
            ["picture"] if drawn and state["screen"] in ("mirror", "countdown") else [], **state
        )

    def portrait(name: str) -> Portrait:
        take = booth.shown_take()
        for found in (take and take.portrait, designer.example):
            if found and found.id == name:
                return found
        raise HTTPException(404)

    @router.get("/")
    async def page() -> Response:
        return FileResponse(STATIC / "booth.html")

    @router.get("/look.json")
    async def look() -> Response:
        return JSONResponse(_page_settings(booth.design.config))

    @router.get("/logo.png")
    async def logo() -> Response:
        return Response(designer.logo_png, 200 if designer.logo_png else 404, media_type="image/png")

    @router.websocket("/ws/booth")
    async def frames(socket: WebSocket) -> None:
        await watch(socket, feed, pack, notes)

    @router.post("/do/{action}", status_code=204)
    async def do(action: Action, style: str = "") -> None:
        booth.act(action, style)

    @router.get("/portraits/{name}/blank.jpg")
    async def blank(name: str) -> Response:
        return Response(portrait(name).blank, media_type="image/jpeg")

    @router.get("/portraits/{name}.jpg")
    async def picture(name: str) -> Response:
        return Response(portrait(name).picture, media_type="image/jpeg")

    @router.get("/portraits/{name}.json")
    async def strokes(name: str) -> Response:
        return Response(portrait(name).strokes, media_type="application/json")

    @router.get("/portraits/{name}.svg")
    async def plot(name: str) -> Response:
        return Response(portrait(name).svg, media_type="image/svg+xml")

    @router.get("/healthz")
    async def health() -> Response:
        printer = booth.jobs.printer
        return health_report(
            feed,
            booth.backend,
            on_screen=screen.alive,
            screen=booth.state()["screen"],
            paused=booth.paused,
            portraits=booth.portraits,
            storage_problem=booth.jobs.gallery.problem,
            printer_problem=printer.problem if printer else "",
            printed_today=printer.printed_today if printer else 0,
        )

    return router


def _page_settings(config: Config) -> dict[str, Any]:
    share, text = config.share, config.text
    # Not str.format: the operator's braces are text too.
    filled = {
        "privacy": text.privacy.replace("{hours}", f"{config.keep_hours:g}"),
        "wifi": share.wifi and text.wifi.replace("{name}", share.wifi),
        "wifi_password": share.wifi_password
        and text.wifi_password.replace("{password}", share.wifi_password),
    }
    return {
        "text": text.model_dump() | filled | {"title": config.title, "caption": config.caption},
        "styles": [[choice, config.label(choice)] for choice in config.choices],
        "seconds": config.seconds.model_dump(),
        "language": config.language,
        "orientation": config.orientation,
        "logo": bool(config.logo),
        "printer": bool(config.print.printer),
        "operator": bool(config.operator.pin),
    }

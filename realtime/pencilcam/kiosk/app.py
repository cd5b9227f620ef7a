"""The booth's own routes. They are for the browser on this machine."""

import math
import secrets
import time
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, WebSocket
from fastapi.responses import FileResponse, JSONResponse, Response

from pencilcam.core.faults import SILENCE_S
from pencilcam.kiosk.artist import Portrait
from pencilcam.kiosk.booth import NO_MIRROR, Booth
from pencilcam.kiosk.config import Config
from pencilcam.kiosk.visit import Action
from pencilcam.serving.feed import Feed
from pencilcam.serving.guard import Guard
from pencilcam.serving.packets import Encoded
from pencilcam.serving.static_files import mount_static
from pencilcam.serving.viewers import health_report, watch

STATIC = Path(__file__).parent / "static"


def make_app(booth: Booth, feed: Feed, example: Portrait, logo: bytes | None) -> Guard:
    app, run = FastAPI(openapi_url=None), secrets.token_hex(8)

    shown_at = -math.inf

    def notes() -> dict[str, Any]:
        nonlocal shown_at
        shown_at = time.monotonic()  # a page that has hung is sent no more
        return {"run": run, "sent_at": time.time(), "paused": bool(feed.problem), **booth.state()}

    def pack(frame: Encoded) -> bytes:
        state = notes()
        drawn = not frame.sketch.fault and frame.sketch.image is not NO_MIRROR
        return frame.packet(
            ["picture"] if drawn and state["screen"] in ("mirror", "countdown") else [], **state
        )

    def portrait(name: str) -> Portrait:
        sitting = booth.sitting
        if sitting and (found := sitting.portrait) and found.id == name:
            return found
        if name == "example":
            return example
        raise HTTPException(404)

    @app.get("/")
    async def page() -> Response:
        return FileResponse(STATIC / "booth.html")

    @app.get("/look.json")
    async def look() -> Response:
        return JSONResponse(_look(booth.config))

    @app.get("/logo.png")
    async def logo_picture() -> Response:
        return Response(logo, 200 if logo else 404, media_type="image/png")

    @app.websocket("/ws/booth")
    async def screen(socket: WebSocket) -> None:
        await watch(socket, feed, pack, notes)

    @app.post("/do/{action}", status_code=204)
    async def do(action: Action, style: str = "") -> None:
        booth.act(action, style)

    @app.get("/portraits/{name}.jpg")
    async def picture(name: str) -> Response:
        return Response(portrait(name).picture, media_type="image/jpeg")

    @app.get("/portraits/{name}.json")
    async def strokes(name: str) -> Response:
        return Response(portrait(name).strokes, media_type="application/json")

    @app.get("/portraits/{name}.svg")
    async def plot(name: str) -> Response:
        return Response(portrait(name).svg, media_type="image/svg+xml")

    @app.get("/portraits/{name}/qr")
    async def qr(name: str) -> Response:
        sitting = booth.sitting
        return JSONResponse(sitting.qr if sitting and sitting.portrait is portrait(name) else "")

    @app.get("/healthz")
    async def health() -> Response:
        printer = booth.desk.printer
        return health_report(
            feed,
            booth.backend,
            on_screen=time.monotonic() - shown_at < SILENCE_S,
            screen=booth.state()["screen"],
            portraits=booth.portraits,
            storage_problem=booth.desk.gallery.problem,
            printer_problem=printer.problem if printer else "",
            printed_today=printer.printed_today if printer else 0,
        )

    mount_static(app, "/kiosk", STATIC)
    return Guard(app, None)


def _look(config: Config) -> dict[str, Any]:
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
        "styles": [[s, config.style_names.get(s, Path(s).name.capitalize())] for s in config.styles],
        "seconds": config.seconds.model_dump(),
        "language": config.language,
        "orientation": config.orientation,
        "logo": bool(config.logo),
        "printer": bool(config.print.printer),
    }

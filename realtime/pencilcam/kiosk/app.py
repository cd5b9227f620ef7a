"""The web apps for the booth's own screen and for the operator's phone."""

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import JSONResponse, Response

from pencilcam.kiosk.screen import STATIC
from pencilcam.serving.guard import Guard
from pencilcam.serving.static_files import mount_static
from pencilcam_engines.errors import PencilcamError

# For a logo or a frame.
MOST_UPLOAD_BYTES = 30_000_000


def make_app(routers: list[APIRouter], token: str | None = None) -> Guard:
    app = FastAPI(openapi_url=None)
    for router in routers:
        app.include_router(router)

    @app.exception_handler(PencilcamError)
    async def refuse(_: Request, error: PencilcamError) -> Response:
        return JSONResponse({"detail": str(error)}, 422)

    mount_static(app, "/kiosk", STATIC)
    return Guard(app, token, MOST_UPLOAD_BYTES)

"""/api/settings: reading and changing the live settings."""

import asyncio
from dataclasses import asdict

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from pencilcam.serving.live_settings import LiveSettings
from pencilcam_engines.errors import PencilcamError


def settings_routes(settings: LiveSettings) -> APIRouter:
    router = APIRouter()

    @router.get("/api/settings")
    async def read() -> Response:
        return JSONResponse(asdict(settings.current))

    @router.patch("/api/settings")
    async def change(request: Request) -> Response:
        # Whatever its content type: hotkey tools and `curl -d` rarely say that it is JSON.
        try:
            changes = await request.json()
        except (ValueError, RecursionError):
            changes = None
        if not isinstance(changes, dict):
            return JSONResponse({"error": 'Send a JSON object, such as {"style": "ink"}.'}, 400)
        try:
            return JSONResponse(asdict(await asyncio.to_thread(settings.change, changes)))
        except PencilcamError as error:
            return JSONResponse({"error": str(error)}, 400)

    return router

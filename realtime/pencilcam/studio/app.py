"""The routes, put together behind the guard."""

import gradio
from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse, Response

from pencilcam.serving.feed import Feed
from pencilcam.serving.guard import Guard
from pencilcam.serving.live_settings import LiveSettings
from pencilcam.serving.settings_api import settings_routes
from pencilcam.serving.static_files import SHARED, mount_static
from pencilcam.serving.viewers import health_report, viewer_routes
from pencilcam.studio.browser_camera import browser_camera_routes
from pencilcam.studio.page import STATIC, THEME, make_page
from pencilcam.studio.recordings import recording_routes
from pencilcam.studio.thumbnails import Thumbnails
from pencilcam.studio.uploads import Convert, upload_routes


def make_app(settings: LiveSettings, feed: Feed, convert: Convert, token: str | None) -> Guard:
    app, thumbnails = FastAPI(openapi_url=None), Thumbnails(settings.choices["style"])
    for routes in (
        settings_routes(settings),
        viewer_routes(settings, feed),
        browser_camera_routes(settings, feed.fps),
        recording_routes(),
        upload_routes(convert),
    ):
        app.include_router(routes)

    @app.get("/overlay")
    async def overlay() -> Response:
        return FileResponse(STATIC / "overlay.html")

    @app.get("/healthz")
    async def health() -> Response:
        return health_report(feed, feed.drawer.backend, settings_problem=settings.problem)

    @app.get("/thumbnails/{style}.jpg")
    def thumbnail(style: str) -> Response:
        if not (jpeg := thumbnails.jpeg(style)):
            raise HTTPException(404)
        return Response(jpeg, media_type="image/jpeg")

    mount_static(app, "/studio", STATIC)
    gradio.mount_gradio_app(
        app,
        make_page(settings, token),
        "/",
        theme=THEME,
        css=(STATIC / "studio.css").read_text(encoding="utf-8"),
        favicon_path=str(SHARED / "icon.svg"),
        footer_links=[],
        run_history=False,
        ssr_mode=False,
        mcp_server=False,
        enable_monitoring=False,
        show_error=False,
    )
    return Guard(app, token)

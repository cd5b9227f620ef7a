"""The routes, put together behind the guard."""

import cv2
import gradio
from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse, Response

from pencilcam.serving.feed import Feed
from pencilcam.serving.guard import Guard
from pencilcam.serving.live_settings import Studio
from pencilcam.serving.static_files import SHARED, mount_static
from pencilcam.serving.viewers import health_report, viewer_routes
from pencilcam.sketcher import Sketcher
from pencilcam.sources.demo import demo_frame
from pencilcam.studio.browser_camera import browser_camera_routes
from pencilcam.studio.page import STATIC, THEME, make_page
from pencilcam.studio.uploads import upload_routes
from pencilcam_engines.styles import VIDEO_STYLES

THUMBNAIL_SIZE = (192, 240)


def make_app(studio: Studio, feed: Feed, token: str | None) -> Guard:
    app, thumbnails = FastAPI(openapi_url=None), _thumbnails()
    for routes in (
        viewer_routes(studio, feed),
        browser_camera_routes(studio, feed.fps),
        upload_routes(studio),
    ):
        app.include_router(routes)

    @app.get("/overlay")
    async def overlay() -> Response:
        return FileResponse(STATIC / "overlay.html")

    @app.get("/healthz")
    async def health() -> Response:
        return health_report(feed, feed.sketcher.backend)

    @app.get("/thumbnails/{style}.jpg")
    async def thumbnail(style: str) -> Response:
        if style not in thumbnails:
            raise HTTPException(404)
        return Response(thumbnails[style], media_type="image/jpeg")

    mount_static(app, "/studio", STATIC)
    gradio.mount_gradio_app(
        app,
        make_page(studio, token),
        "/",
        theme=THEME,
        css=(STATIC / "studio.css").read_text(),
        favicon_path=str(SHARED / "icon.svg"),
        footer_links=[],
        run_history=False,
        ssr_mode=False,
        mcp_server=False,
        enable_monitoring=False,
        show_error=False,
    )
    return Guard(app, token)


def _thumbnails() -> dict[str, bytes]:
    thumbnails = {}
    with Sketcher(layout="portrait", backend="cpu") as sketcher:
        for sketcher.style in VIDEO_STYLES:
            small = cv2.resize(sketcher.draw(demo_frame(0)), THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA)
            thumbnails[str(sketcher.style)] = cv2.imencode(".jpg", small)[1].tobytes()
    return thumbnails

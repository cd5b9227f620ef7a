"""`/operator`: the booth's state, the event's portraits, the pause switch and the design."""

import asyncio
import io
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Cookie, Depends, HTTPException, Request
from fastapi.responses import FileResponse, JSONResponse, Response, StreamingResponse
from PIL import Image

from pencilcam.kiosk.archive import zipped
from pencilcam.kiosk.booth import Booth
from pencilcam.kiosk.config import FOUR_STYLES
from pencilcam.kiosk.designer import Designer, Draft, Kind
from pencilcam.kiosk.gallery import Entry
from pencilcam.kiosk.links import qr_code
from pencilcam.kiosk.pin import PinGate
from pencilcam.kiosk.screen import STATIC, Screen
from pencilcam.media.pictures import encode_picture
from pencilcam.serving.feed import Feed
from pencilcam_engines.errors import PencilcamError

PATH, THUMBNAIL_PX = "/operator", 420
Session = Annotated[str, Cookie(alias="operator")]


def operator_routes(
    booth: Booth, feed: Feed, designer: Designer, screen: Screen | None, remote_link: Callable[[], str]
) -> APIRouter:
    """`screen` is given for the listener of the booth's own screen, and not for the one that phones reach."""
    gate, router = PinGate(booth.design.config.operator.pin), APIRouter(prefix=PATH)

    async def signed_in(session: Session = "") -> None:
        if not gate.admits(session):
            raise HTTPException(401, "Enter the PIN.")

    @router.get("")
    async def page(session: Session = "") -> Response:
        gate.sign_out(session)  # so that the browser's Back button lets nobody in
        return FileResponse(STATIC / "operator.html")

    @router.get("/booth")
    async def where() -> dict[str, Any]:
        return {"on_booth": screen is not None, "orientation": booth.design.config.orientation}

    @router.post("/session")
    async def sign_in(request: Request, pin: Annotated[str, Body(embed=True)]) -> Response:
        if token := gate.sign_in(pin):
            response = Response(status_code=204)
            secure = request.url.scheme == "https"
            response.set_cookie("operator", token, path=PATH, secure=secure, httponly=True, samesite="strict")
            return response
        if wait_s := gate.wait_s:
            detail = f"Too many wrong PINs. Wait {wait_s} s."
            raise HTTPException(429, detail, {"Retry-After": str(wait_s)})
        raise HTTPException(401, "That is not the PIN.")

    @router.delete("/session", status_code=204)
    async def sign_out(session: Session = "") -> None:
        gate.sign_out(session)

    for routes in (
        _state_routes(booth, feed, screen, remote_link),
        _portrait_routes(booth),
        _design_routes(booth, designer),
    ):
        router.include_router(routes, dependencies=[Depends(signed_in)])
    return router


def _state_routes(
    booth: Booth, feed: Feed, screen: Screen | None, remote_link: Callable[[], str]
) -> APIRouter:
    router, jobs = APIRouter(), booth.jobs

    @router.get("/state")
    async def state() -> dict[str, Any]:
        if screen:
            screen.heard()
            booth.suspend()
            with feed.broadcast.watched():  # keeps the camera on, so that its state is known
                pass
        config, printer = booth.design.config, jobs.printer
        entries = await asyncio.to_thread(jobs.gallery.entries)
        return {
            "paused": booth.paused,
            "camera": {"state": feed.health, "problem": feed.problem},
            "printer": printer
            and {"problem": printer.problem, "waiting": printer.waiting, "per_day": config.print.per_day},
            "storage": {
                "problem": jobs.gallery.problem,
                "used_mb": round(sum(entry.size for entry in entries) / 1e6),
                "most_mb": config.keep_megabytes,
                "free_mb": round(jobs.gallery.free_bytes() / 1e6),
                "keep_hours": config.keep_hours,
            },
            "today": {**jobs.counts.today, "printed": printer.printed_today if printer else 0},
            "sharing": jobs.link is not None,
            "gallery": str(hash(tuple((e.name, *e.versions) for e in entries))),  # changes as it does
        }

    @router.put("/paused", status_code=204)
    async def pause(paused: Annotated[bool, Body(embed=True)]) -> None:
        booth.paused = paused

    @router.get("/remote")
    def remote() -> dict[str, str]:
        url = remote_link()
        return {"url": url, "qr": qr_code(url)}

    return router


def _portrait_routes(booth: Booth) -> APIRouter:
    router, jobs, gallery = APIRouter(), booth.jobs, booth.jobs.gallery

    def entry_of(name: str) -> Entry:
        if not (entry := gallery.find(name)):
            raise HTTPException(404, "That portrait is no longer here.")
        return entry

    def png_of(name: str, version: int) -> bytes:
        if not (png := gallery.read(entry_of(name), version, "png")):
            raise HTTPException(404, "That picture is no longer here.")
        return png

    @router.get("/portraits")
    def listing() -> Response:
        return JSONResponse(
            [{"name": e.name, "made_at": e.made_at, "versions": e.versions} for e in gallery.entries()]
        )

    @router.get("/portraits.zip")
    def archive() -> Response:
        headers = {"Content-Disposition": 'attachment; filename="portraits.zip"'}
        return StreamingResponse(zipped(gallery), media_type="application/zip", headers=headers)

    @router.get("/portraits/{name}/{version}.jpg")
    def thumbnail(name: str, version: int) -> Response:
        with Image.open(io.BytesIO(png_of(name, version))) as page:
            page.thumbnail((THUMBNAIL_PX, THUMBNAIL_PX))
            return Response(encode_picture(page, ".jpg"), media_type="image/jpeg")

    @router.post("/portraits/{name}/{version}/print", status_code=202)
    def reprint(name: str, version: int) -> None:
        """Past the visitors' limits, and in any state: only a job shows that some faults are over."""
        if not jobs.print(name, png_of(name, version)):
            raise PencilcamError("There is no printer. Set kiosk.print.printer.")

    @router.post("/portraits/{name}/link")
    def share_again(name: str) -> dict[str, str]:
        entry = entry_of(name)
        if not (url := jobs.link and jobs.link(name)):
            raise PencilcamError("There is no link. Turn on kiosk.share, and join a network.")
        gallery.renew_link(entry)
        return {"url": url, "qr": qr_code(url)}

    @router.delete("/portraits/{name}", status_code=204)
    def delete(name: str) -> None:
        booth.delete(entry_of(name).name)

    return router


def _design_routes(booth: Booth, designer: Designer) -> APIRouter:
    router = APIRouter()

    @router.get("/design")
    async def design() -> dict[str, Any]:
        config = booth.design.config
        return {
            **config.model_dump(include={"title", "caption", "styles", "four_styles"}),
            "logo": "current" if config.logo else "none",
            "frame": "current" if config.frame else "none",
            "labels": [[choice, config.label(choice)] for choice in (*designer.styles, FOUR_STYLES)],
            "page": booth.design.layout.page.size(0.5),
        }

    @router.put("/design", status_code=204)
    def apply(draft: Draft) -> None:
        designer.apply(draft)

    @router.post("/design/preview")
    def preview(draft: Draft, style: str = "") -> Response:
        return Response(designer.preview(draft, style), media_type="image/jpeg")

    @router.put("/design/{kind}", status_code=204)
    async def upload(kind: Kind, name: str, request: Request) -> None:
        await asyncio.to_thread(designer.upload, kind, await request.body(), name)

    return router

"""The listener that visitors' phones reach. It is given the gallery and nothing else of the booth."""

import logging
import socket
from html import escape
from pathlib import Path
from string import Template

import psutil
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from pencilcam.kiosk.config import Config, Sharing
from pencilcam.kiosk.gallery import Gallery

log = logging.getLogger(__name__)

PAGE = Path(__file__).with_name("phone.html")
KINDS = {"png": "image/png", "svg": "image/svg+xml"}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_VIRTUAL_INTERFACES = ("lo", "docker", "br-", "veth", "virbr", "tun", "utun", "tailscale", "wg")


def make_share_app(config: Config, gallery: Gallery) -> Starlette:
    template, within_s = Template(PAGE.read_text(encoding="utf-8")), config.share.link_minutes * 60
    words = config.text.model_dump() | {"title": config.title, "language": config.language}
    words = {key: escape(value) for key, value in words.items()}
    head = template.template.partition("<main>")[0]
    gone = Template(head + '<p dir="auto">$expired</p>\n</html>\n').substitute(words)

    def not_found(*_: object) -> Response:
        return HTMLResponse(gone, 404, HEADERS)

    def serve(request: Request) -> Response:
        name, _, kind = request.path_params["file"].partition(".")
        content = gallery.fetch(name, kind or "png", within_s) if kind in ("", *KINDS) else None
        if content is None:
            return not_found()
        if kind:
            return Response(content, headers=HEADERS, media_type=KINDS[kind])
        return HTMLResponse(template.substitute(words, name=name), headers=HEADERS)

    app = Starlette(routes=[Route("/{file}", serve)], exception_handlers={404: not_found})
    app.router.redirect_slashes = False
    return app


def link(settings: Sharing, port: int, name: str) -> str:
    """Made afresh each time, since a booth often starts before its network does. Empty with no network."""
    if settings.base_url:
        return f"{settings.base_url}/{name}"
    host = _own_address() if settings.host in ("", "0.0.0.0", "::") else settings.host
    if not host:
        log.warning("There is no QR code, because this machine is on no network.")
    return host and f"http://{f'[{host}]' if ':' in host else host}:{port}/{name}"


def _own_address() -> str:
    """On Wi-Fi, if it has any."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (not name.lower().startswith(("wl", "wi-fi")), address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up
        and address.family == socket.AF_INET
        and not name.lower().startswith(_VIRTUAL_INTERFACES)
    ]
    return min(found)[1] if found else ""

"""The listener that visitors' phones reach. It serves the gallery's links and nothing else of the booth."""

import base64
import hashlib
import math
from collections.abc import Callable
from html import escape
from pathlib import Path
from string import Template

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from pencilcam.kiosk.config import Config
from pencilcam.kiosk.counts import DailyCounts
from pencilcam.kiosk.gallery import FILE, Gallery, file_name
from pencilcam.kiosk.text import Text

PAGE = Template(Path(__file__).with_name("phone.html").read_text(encoding="utf-8"))
SCRIPT = (Path(__file__).parent / "static/phone.js").read_text(encoding="utf-8")
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(SCRIPT.encode()).digest()).decode()
KINDS = {"png": "image/png", "svg": "image/svg+xml"}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; "
    f"connect-src 'self'; script-src 'sha256-{_SCRIPT_HASH}'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def make_share_app(current: Callable[[], Config], gallery: Gallery, counts: DailyCounts) -> Starlette:
    """`current` gives the settings in force, which the operator can change."""

    def page(status: str, figures: str = "") -> Response:
        config = current()
        words = {"title": config.title, "language": config.language, "status": status}
        html = PAGE.substitute(
            {key: escape(value) for key, value in words.items()}, figures=figures, script=figures and SCRIPT
        )
        return HTMLResponse(html, 200 if figures else 404, HEADERS)

    def gone(*_: object) -> Response:
        return page(current().text.expired)

    def serve(request: Request) -> Response:
        config, asked = current(), request.path_params["file"]
        file = FILE.fullmatch(asked)
        entry = gallery.find(file["name"] if file else asked)
        if not entry or (left_s := gallery.link_left_s(entry, config.share.link_minutes * 60)) <= 0:
            return gone()
        if entry.name not in gallery.opened:
            gallery.opened.add(entry.name)
            counts.add("scanned")
        if not file:
            figures = "".join(_figure(entry.name, version, config.text) for version in entry.versions[::-1])
            return page(config.text.link_lasts.replace("{minutes}", str(math.ceil(left_s / 60))), figures)
        content = gallery.read(entry, int(file["version"] or 1), file["kind"])
        return Response(content, headers=HEADERS, media_type=KINDS[file["kind"]]) if content else gone()

    app = Starlette(routes=[Route("/{file}", serve)], exception_handlers={404: gone})
    app.router.redirect_slashes = False
    return app


def _figure(name: str, version: int, text: Text) -> str:
    buttons = "".join(
        f'<a dir="auto" href="{file_name(name, version, kind)}" '
        f'download="{file_name("portrait", version, kind)}">{escape(words)}</a>'
        for kind, words in (("png", text.download), ("svg", text.download_svg))
        if words
    )
    return f'<figure><img src="{file_name(name, version, "png")}" alt="">{buttons}</figure>'

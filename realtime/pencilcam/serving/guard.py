"""Who may talk to the server. Every route, Gradio's included, is behind this."""

import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_HOST = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.I)
PAGES = ("/", "/overlay")
# Gradio's other routes run jobs, store uploads, serve files and fetch URLs. The studio uses none of them.
GRADIO_ROUTES = re.compile(r"/gradio_api/(info|app_id|startup-events|heartbeat/\w+)/?")
MOST_BODY_BYTES = 64 * 1024
HEADERS = {
    "Content-Security-Policy": "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str | None, most_body_bytes: int = MOST_BODY_BYTES) -> None:
        self._app, self._token, self._most_body_bytes = app, token, most_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        if refusal := self._refusal(request):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await PlainTextResponse(refusal[1], refusal[0])(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                if not scope["path"].startswith("/assets/"):  # a browser's cache would put frames on disk
                    headers["Cache-Control"] = "no-store"
                if self._token and "token" in request.query_params:
                    secure = "; Secure" if scope["scheme"] == "https" else ""
                    headers.append(
                        "Set-Cookie", f"pencilcam={self._token}; Path=/; HttpOnly; SameSite=Strict{secure}"
                    )
            await send(message)

        await self._app(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        headers, path = request.headers, request.scope["path"]
        host = headers.get("host", "")
        if self._token:
            given = request.query_params.get("token") or request.cookies.get("pencilcam", "")
            if not secrets.compare_digest(given.encode(), self._token.encode()):
                return 401, "Open the link that pencilcam printed, with its token."
        elif not LOOPBACK_HOST.fullmatch(host):  # DNS rebinding
            return 403, "Use localhost or 127.0.0.1, or start pencilcam with --host."

        foreign_origin = "origin" in headers and headers["origin"].partition("://")[2].lower() != host.lower()
        # Another page's <img> sends no Origin. A followed link is fine: its opener cannot see the result.
        followed_link = headers.get("sec-fetch-dest") == "document" and path in PAGES
        if foreign_origin or (
            headers.get("sec-fetch-site") in ("cross-site", "same-site") and not followed_link
        ):
            return 403, "Other web pages may not use pencilcam."
        if path.startswith("/gradio_api") and not GRADIO_ROUTES.fullmatch(path):
            return 404, "Not found."
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > self._most_body_bytes:
            return 413, "That request is too large."
        return None

"""`pencilcam set`. A hotkey waits for it, so it imports nothing heavy."""

import json
import ssl
import sys
from argparse import Namespace
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection

from pencilcam.core.folders import TOKEN_FILE, config_folder
from pencilcam_engines.errors import PencilcamError

HOST, TIMEOUT_S = "127.0.0.1", 30


def run(arguments: Namespace) -> None:
    changes, port = dict(arguments.changes), arguments.port
    try:
        status, reply = _patch(port, changes)
        if status == HTTPStatus.UNAUTHORIZED:  # the server was started with --host
            status, reply = _patch(port, changes, f"?token={_token()}")
        if status == HTTPStatus.BAD_REQUEST:
            raise PencilcamError(json.loads(reply)["error"])
        if status != HTTPStatus.OK:
            raise PencilcamError(f"The server on port {port} refused the change, with status {status}.")
        settings = json.loads(reply)
        report = "\n".join(f"{key}={settings[key]}" for key in changes or settings)
    except (OSError, OverflowError, HTTPException, ValueError, LookupError) as error:
        raise PencilcamError(
            f"pencilcam web does not answer on port {port}. Start it, or give its port with --port."
        ) from error
    # A pipe on Windows cannot take every letter.
    print(report.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _patch(port: int, changes: dict[str, str], query: str = "") -> tuple[int, bytes]:
    def exchange(connection: HTTPConnection) -> tuple[int, bytes]:
        with closing(connection):
            connection.request("PATCH", f"/api/settings{query}", json.dumps(changes).encode())
            response = connection.getresponse()
            return response.status, response.read()

    with suppress(ConnectionResetError):  # which is how an HTTPS server answers plain HTTP
        return exchange(HTTPConnection(HOST, port, TIMEOUT_S))
    # Nothing leaves this machine, and the server's certificate is for another name.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return exchange(HTTPSConnection(HOST, port, timeout=TIMEOUT_S, context=context))


def _token() -> str:
    with suppress(OSError):
        return (config_folder() / TOKEN_FILE).read_text().strip()
    return ""

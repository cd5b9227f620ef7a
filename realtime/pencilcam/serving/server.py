"""Listening: the address, its token and certificate, and the server's thread."""

import ipaddress
import logging
import secrets
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from threading import Thread
from typing import Self

import uvicorn
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from starlette.types import ASGIApp

from pencilcam.core.folders import TOKEN_FILE, config_folder
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.files import write_privately

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 4 << 20
CERTIFICATE_DAYS = 825  # the longest that Apple's systems accept


class Address:
    """A bound socket. Beyond loopback it has a token, which is kept so that OBS's URL goes on working."""

    def __init__(self, host: str, port: int, https: bool = False, certificate: Path | None = None) -> None:
        self.certificate = certificate or (_secret("certificate.pem", _self_signed) if https else None)
        if self.certificate:
            try:
                ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.certificate)
            except OSError as error:
                raise PencilcamError(
                    f"{self.certificate} is not a PEM file with a certificate and its key."
                ) from error
        try:
            self.socket = socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
        except (OSError, OverflowError) as error:
            raise PencilcamError(
                f"Cannot listen on {host} port {port}. Choose another with --port or --host."
            ) from error
        # Accepted sockets inherit this. Without it, the end of each frame waits for an acknowledgement.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # A phone that goes out of range never closes its connection.
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        self._ip = ipaddress.ip_address(self.socket.getsockname()[0])
        self.port: int = self.socket.getsockname()[1]

    @cached_property
    def token(self) -> str | None:
        if self._ip.is_loopback:
            return None
        return _secret(TOKEN_FILE, lambda: secrets.token_urlsafe(24).encode()).read_text().strip()

    def url(self, path: str) -> str:
        host = (
            socket.gethostname()
            if self._ip.is_unspecified
            else f"[{self._ip}]"
            if self._ip.version == 6
            else self._ip
        )
        query = f"?token={self.token}" if self.token else ""
        return f"{'https' if self.certificate else 'http'}://{host}:{self.port}{path}{query}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()


@contextmanager
def serving(app: ASGIApp, address: Address, most_connections: int | None = None) -> Iterator[None]:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        ssl_certfile=address.certificate,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # JPEG does not shrink
        limit_concurrency=most_connections,
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([address.socket],), name="pencilcam-web", daemon=True)
    thread.start()
    try:
        while not server.started:
            thread.join(0.02)
            if not thread.is_alive():
                raise PencilcamError("The web server did not start. Run again with --verbose to see why.")
        yield
    finally:
        server.should_exit = True
        thread.join()


def _secret(name: str, make: Callable[[], bytes]) -> Path:
    """A file in the config folder that only this user can read, made if it is missing or blank."""
    path = config_folder() / name
    if not path.exists() or not path.read_bytes().strip():
        write_privately(path, make())
    return path


def _self_signed() -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "pencilcam")])
    hosts = [x509.DNSName(host) for host in ("localhost", socket.gethostname().encode("idna").decode())]
    builder = x509.CertificateBuilder(
        name,
        name,
        key.public_key(),
        x509.random_serial_number(),
        now - timedelta(1),
        now + timedelta(CERTIFICATE_DAYS - 1),
    )
    certificate = builder.add_extension(x509.SubjectAlternativeName(hosts), critical=False).sign(
        key, hashes.SHA256()
    )
    pem = serialization.Encoding.PEM
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )

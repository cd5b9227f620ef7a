"""The addresses that phones are given, and their QR codes."""

import logging
import socket

import psutil
import segno

from pencilcam.kiosk.config import Sharing

log = logging.getLogger(__name__)

_VIRTUAL_INTERFACES = ("lo", "docker", "br-", "veth", "virbr", "tun", "utun", "tailscale", "wg")


def link(settings: Sharing, port: int, name: str) -> str:
    """Made afresh each time, since a booth often starts before its network does. Empty with no network."""
    if settings.base_url:
        return f"{settings.base_url}/{name}"
    host = reachable_host(settings.host)
    return host and f"http://{host}:{port}/{name}"


def reachable_host(listening_on: str) -> str:
    """As it is written in a URL. Empty with no network."""
    host = _own_address() if listening_on in ("", "0.0.0.0", "::") else listening_on
    if not host:
        log.warning("There is no QR code, because this machine is on no network.")
    return f"[{host}]" if ":" in host else host


def qr_code(url: str) -> str:
    """A data URL, or nothing for no `url`."""
    return url and segno.make_qr(url).svg_data_uri(omitsize=True, light="white")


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

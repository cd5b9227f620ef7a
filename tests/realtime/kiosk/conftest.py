import socket
import tempfile
from contextlib import closing

import pytest

from pencilcam.vision.faces import FaceFinder
from soak.cups import pdf_printer


@pytest.fixture(scope="package")
def finder():
    with closing(FaceFinder()) as opened:
        yield opened


@pytest.fixture
def systemd():
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.settimeout(40)
        yield listener


@pytest.fixture
def cups(monkeypatch):
    with pdf_printer() as server:
        monkeypatch.setenv("CUPS_SERVER", server.environment["CUPS_SERVER"])
        yield server

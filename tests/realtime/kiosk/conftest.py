import shutil
import socket
import tempfile

import pytest
from playwright.sync_api import expect, sync_playwright

from soak.browser import OFFLINE
from soak.cups import pdf_printer


@pytest.fixture
def page():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE) as browser,
    ):
        opened, errors = browser.new_page(viewport={"width": 960, "height": 600}), []
        opened.set_default_timeout(60_000)
        expect.set_options(timeout=40_000)
        opened.on("pageerror", lambda error: errors.append(error))
        yield opened
        assert not errors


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
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server

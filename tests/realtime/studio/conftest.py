import pytest

from serving import web


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    with web(tmp_path_factory.mktemp("web"), "--source", "demo", "--fps", "8") as running:
        yield running, running.settings()
        left = [
            path for name in ("tmp", "cwd") for path in (running.home / name).rglob("*") if path.is_file()
        ]
        assert not left


@pytest.fixture
def server(_shared_server):
    """One `pencilcam web` for all of these tests, put back to its first settings."""
    running, defaults = _shared_server
    if running.settings() != defaults:
        assert running.patch(**defaults).status == 200
    return running

import os
from pathlib import Path

import pytest

from pencilcam import Sketcher
from pencilcam.core.options import Options
from pencilcam.vision.faces import FaceFinder


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("PENCILCAM_DATA", "/nonexistent"))
    if not folder.is_dir():
        pytest.skip("set PENCILCAM_DATA to the research data's folder")
    return folder


@pytest.fixture(scope="session")
def _shared_sketcher():
    with Sketcher(backend="cpu") as sketcher:
        yield sketcher


@pytest.fixture
def sketcher(_shared_sketcher):
    """One set of models for every test, with default options and no memory."""
    for name, value in vars(Options()).items():
        setattr(_shared_sketcher, name, value)
    _shared_sketcher.reset()
    return _shared_sketcher


@pytest.fixture(scope="session")
def finder():
    return FaceFinder()


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))

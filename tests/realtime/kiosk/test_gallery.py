import os
import signal
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import psutil
import pytest
from starlette.testclient import TestClient

from pencilcam.kiosk.config import Config, Sharing
from pencilcam.kiosk.gallery import Gallery, new_name
from pencilcam.kiosk.share import link, make_share_app

KILLED_SAVE = """
import os, signal, sys
from pathlib import Path
from pencilcam.kiosk.gallery import Gallery
files = iter(range(2))
os.fsync = lambda _: next(files) == int(sys.argv[3]) and os.kill(os.getpid(), signal.SIGKILL)
Gallery(Path(sys.argv[1]), 1, 1).save(sys.argv[2], b"new png", b"new svg")
"""


@pytest.fixture
def gallery(tmp_path):
    return Gallery(tmp_path, keep_hours=2, keep_megabytes=1)


def add(gallery, minutes_ago=0, size=3):
    name = new_name()
    assert gallery.save(name, b"p" * size, b"svg")
    for path in gallery.folder.glob(f"*{name}*"):
        os.utime(path, (time.time() - minutes_ago * 60,) * 2)
    return name


def kept(gallery):
    return {path.stem.removeprefix("portrait-") for path in gallery.folder.iterdir()}


def test_old_sketches_go_and_the_operators_files_stay(gallery):
    (gallery.folder / "portrait-of-the-mayor.png").touch()
    os.utime(gallery.folder / "portrait-of-the-mayor.png", (0, 0))
    _, _, fresh = add(gallery, 121), add(gallery, -9999), add(gallery, 119)
    gallery.sweep()
    assert kept(gallery) == {fresh, "of-the-mayor"}


def test_the_oldest_make_room(gallery):
    names = [add(gallery, 9 - number, 300_000) for number in range(5)]
    assert kept(gallery) == set(names[2:])


@pytest.mark.parametrize("file", ["0", "1"])
def test_a_kill_in_the_middle_of_a_save_leaves_nothing_half_made(gallery, file):
    earlier, name = add(gallery), new_name()
    killed = subprocess.run([sys.executable, "-c", KILLED_SAVE, gallery.folder, name, file])
    assert killed.returncode == -signal.SIGKILL and list(gallery.folder.glob(".*partial*"))
    assert gallery.fetch(name, "png", 60) is gallery.fetch(name, "svg", 60) is None
    gallery.sweep()
    assert kept(gallery) == {earlier} and gallery.fetch(earlier, "png", 60) == b"ppp"


def test_a_full_disk_is_reported_and_passes(gallery, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", lambda _: open("/dev/full", "wb", 0).write(b"x"))  # noqa: PTH123, SIM115
        assert not gallery.save(new_name(), b"png", b"svg")
    assert "No space left" in gallery.problem and not kept(gallery)
    assert add(gallery) and not gallery.problem


def test_phones_get_fresh_sketches_and_nothing_else(gallery):
    title = "<script>$name & {0}"
    phone = TestClient(make_share_app(Config(title=title), gallery), follow_redirects=False)
    name, expired = add(gallery), add(gallery, 61)
    page = phone.get(f"/{name}")
    assert f'src="{name}.png"' in page.text and "&lt;script&gt;$name &amp; {0}" in page.text
    assert phone.get(f"/{name}.png").content == b"ppp" and phone.get(f"/{name}.svg").content == b"svg"
    others = ["", expired, f"{expired}.png", new_name(), name[:-1], f"{name}.txt", f"{name}/", "%00", "*.png"]
    for path in [*others, "healthz", "look.json", "docs", "stream.mjpg", "..%2Fprints.json"]:
        answer = phone.get(f"/{path}")
        assert answer.status_code == 404 and name not in answer.text, path
    assert phone.delete(f"/{name}").status_code == 405


def test_links_use_the_base_url_or_the_wifi_address(monkeypatch):
    assert link(Sharing(base_url="https://museum.example/booth/"), 1, "a") == "https://museum.example/booth/a"
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "wlan0": "192.168.4.1"}

    def each(describe):
        return lambda: {name: describe(address) for name, address in interfaces.items()}

    monkeypatch.setattr(psutil, "net_if_stats", each(lambda _: SimpleNamespace(isup=True)))
    monkeypatch.setattr(
        psutil, "net_if_addrs", each(lambda a: [SimpleNamespace(family=socket.AF_INET, address=a)])
    )
    assert link(Sharing(), 7871, "a") == "http://192.168.4.1:7871/a"
    del interfaces["eth0"], interfaces["wlan0"]
    assert link(Sharing(), 7871, "a") == ""

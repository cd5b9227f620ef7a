import errno
import io
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import psutil
import pytest
from starlette.testclient import TestClient

from pencilcam.kiosk.archive import zipped
from pencilcam.kiosk.config import Config, Sharing
from pencilcam.kiosk.counts import DailyCounts
from pencilcam.kiosk.gallery import Gallery, new_name
from pencilcam.kiosk.links import link
from pencilcam.kiosk.share import make_share_app

KILLED_SAVE = """
import os, signal, sys
from pathlib import Path
from pencilcam.kiosk.gallery import Gallery
files = iter(range(2))
os.fsync = lambda _: next(files) == int(sys.argv[3]) and os.kill(os.getpid(), signal.SIGKILL)
Gallery(Path(sys.argv[1]), 1, 1).save(sys.argv[2], 1, b"new png", b"new svg")
"""


@pytest.fixture
def gallery(tmp_path):
    (tmp_path / "sketches").mkdir()
    return Gallery(tmp_path / "sketches", keep_hours=2, keep_megabytes=1)


@pytest.fixture
def phone(gallery, tmp_path):
    def open_with(**settings):
        app = make_share_app(
            lambda: Config.model_validate(settings), gallery, DailyCounts(tmp_path / "counts.json")
        )
        return TestClient(app, follow_redirects=False)

    return open_with


def add(gallery, minutes_ago=0, size=3):
    name = new_name()
    assert gallery.save(name, 1, b"p" * size, b"svg")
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
    assert gallery.find(name) is None
    gallery.sweep()
    assert kept(gallery) == {earlier} and gallery.read(gallery.find(earlier), 1, "png") == b"ppp"


def test_a_full_disk_is_reported_without_the_link_and_passes(gallery, monkeypatch, caplog):
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", lambda _: open("/dev/full", "wb", 0).write(b"x"))  # noqa: PTH123, SIM115
        assert not gallery.save(name := new_name(), 1, b"png", b"svg")
    assert "No space left" in gallery.problem and not kept(gallery)
    assert "No space left" in caplog.text and name[:8] not in caplog.text + gallery.problem
    assert add(gallery) and not gallery.problem


def test_a_portrait_that_the_disk_will_not_delete_goes_offline_and_is_tried_again(
    gallery, phone, monkeypatch, caplog
):
    def refuse(path, missing_ok):
        raise OSError(errno.EROFS, "Read-only file system", str(path))

    gallery.revoke(name := add(gallery))
    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "unlink", refuse)
        gallery.sweep()
    assert phone().get(f"/{name}").status_code == 404 and kept(gallery) == {name}
    assert "Read-only" in gallery.problem and name[:8] not in caplog.text
    gallery.sweep()
    assert not kept(gallery)


def test_a_link_says_how_long_it_lasts_and_can_be_renewed(gallery, phone):
    young, old = add(gallery, 15), add(gallery, 100)
    assert "another 45 min" in phone().get(f"/{young}").text
    assert "no longer here" in phone().get(f"/{old}").text
    gallery.renew_link(gallery.find(old))
    assert "another 20 min" in phone().get(f"/{old}").text  # when its files go


def test_an_empty_text_hides_its_button(gallery, phone):
    page = phone(text={"download": ""}).get(f"/{(name := add(gallery))}").text
    assert re.findall(r'<a [^>]*href="(\S+)"', page) == [f"{name}.svg"]


def test_the_zip_has_every_version_and_no_links(gallery):
    older, newer = add(gallery, 5), add(gallery, size=4)
    gallery.save(older, 2, b"second", b"lines")
    with ZipFile(io.BytesIO(content := b"".join(zipped(gallery)))) as archive:
        pictures = {name: archive.read(name) for name in archive.namelist() if name.endswith(".png")}
        assert len(archive.namelist()) == 6 and newer.encode() not in content
    assert pictures == {
        "portrait-0001.png": b"ppp",
        "portrait-0001-2.png": b"second",
        "portrait-0002.png": b"pppp",
    }


def test_the_days_counts_outlive_a_restart_but_not_the_day(gallery, phone, tmp_path):
    name, path = add(gallery), tmp_path / "counts.json"
    assert all(phone().get(f"/{name}{end}").status_code == 200 for end in ("", ".png"))
    assert DailyCounts(path).today == {"portraits": 0, "scanned": 1, "deleted": 0}
    path.write_text(path.read_text().replace(time.strftime('"%Y-'), '"1999-'))
    assert DailyCounts(path).today["scanned"] == 0


def test_phones_get_fresh_sketches_and_nothing_else(gallery, phone):
    phone = phone(title="<script>$name & {0}")
    name, expired = add(gallery), add(gallery, 61)
    page = phone.get(f"/{name}")
    assert f'src="{name}.png"' in page.text and "&lt;script&gt;$name &amp; {0}" in page.text
    assert phone.get(f"/{name}.png").content == b"ppp" and phone.get(f"/{name}.svg").content == b"svg"
    others = ["", expired, f"{expired}.png", new_name(), name[:-1], f"{name}.txt", f"{name}/", "%00", "*.png"]
    for path in [
        *others,
        f"{name}-2.png",
        "operator",
        "healthz",
        "look.json",
        "docs",
        "stream.mjpg",
        "..%2Fprints.json",
    ]:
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

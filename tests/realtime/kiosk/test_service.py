import os
import subprocess

import pytest
from starlette.applications import Starlette

from pencilcam.kiosk import service
from pencilcam.serving.server import Address, serving
from support import ROOT


def test_the_watchdog_hears_nothing_while_the_booth_is_stuck(systemd, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", systemd.getsockname())
    monkeypatch.setattr(service, "WATCHDOG_INTERVAL_S", 0.02)
    working = []
    with (
        Address("127.0.0.1", 0) as address,
        serving(Starlette(), address),
        service.watchdog(address.port, lambda: bool(working)),
    ):
        assert systemd.recv(99) == b"READY=1"
        systemd.settimeout(0.4)
        with pytest.raises(TimeoutError):
            systemd.recv(99)
        systemd.settimeout(40)
        working.append(True)
        assert systemd.recv(99) == b"WATCHDOG=1"


def test_logs_rotate(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    with service.logged():
        for _ in range(70):
            service.log.warning("x" * 100_000)
    sizes = [path.stat().st_size for path in service.log_file().parent.iterdir()]
    assert len(sizes) == 5 and max(sizes) <= 1_000_000


@pytest.mark.parametrize(("folder", "profile"), [("snap/bin", "snap/chromium/common"), ("usr/bin", "run")])
def test_the_browsers_profile_is_where_it_may_write(tmp_path, folder, profile):
    (tools := tmp_path / folder).mkdir(parents=True)
    for name, body in {"chromium": 'echo "$@"', "curl": "", "sleep": "/bin/sleep 0.05"}.items():
        (tools / name).write_text(f"#!/bin/sh\n{body}\n")
        (tools / name).chmod(0o755)
    variables = {
        "PATH": f"{tools}:{os.environ['PATH']}",
        "HOME": tmp_path,
        "XDG_RUNTIME_DIR": tmp_path / "run",
    }
    done = subprocess.run(
        [ROOT / "scripts/systemd/kiosk-browser"], env=variables, capture_output=True, text=True
    )
    assert f"--user-data-dir={tmp_path / profile}/pencilcam-browser " in done.stdout

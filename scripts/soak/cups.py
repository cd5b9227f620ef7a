"""A CUPS server of our own, on a socket in a temporary folder, with a printer that makes PDF files."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PRINTER = "Booth"
PATH = f"{os.environ['PATH']}:/usr/sbin"
DRIVER = "/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd"
SERVER = """Listen {address}
Browsing No
WebInterface No
<Policy default>
  <Limit Cancel-Job>
    Require user @OWNER
    Order deny,allow
  </Limit>
  <Limit All>
    Order deny,allow
  </Limit>
</Policy>
"""
FILES = """ServerRoot {folder}
RequestRoot {folder}/spool
TempDir {folder}/spool
CacheDir {folder}/cache
StateDir {folder}/cache
ServerBin {folder}/bin
AccessLog {folder}/access.log
ErrorLog {folder}/error.log
PageLog {folder}/page.log
Printcap {folder}/printcap
"""
# The last link of CUPS's filter chain. With no arguments, a back end lists its devices. While the printer
# has a fault it gives the reason and waits, as CUPS's own back ends do.
BACKEND = """#!/bin/sh
[ $# = 0 ] && exit
cd {folder}
if reason=$(cat fault 2>/dev/null); then
    [ "$reason" = abort ] && exit 1
    echo "STATE: +$reason" >&2
    while [ -e fault ]; do sleep 0.1; done
    echo "STATE: -$reason" >&2
fi
cat ${{6:+"$6"}} > tray/$1.part && mv tray/$1.part tray/$1.pdf
"""
FAULTS = {
    "switched off": "connecting-to-device",
    "jammed": "media-jam-error",
    "out of paper": "media-empty-warning",
}


class Cups:
    def __init__(self, folder: Path, port: int) -> None:
        self.folder, address = folder, f"127.0.0.1:{port}" if port else str(folder / "socket")
        # With no system bus, nothing here finds the machine's real printers.
        self.environment = {"CUPS_SERVER": address, "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/no-bus"}
        folder.chmod(0o755)  # under root, filters run as another user
        for name in ("spool", "cache", "tray", "bin", "bin/backend"):
            (folder / name).mkdir()
        (folder / "tray").chmod(0o777)
        for name in ("filter", "daemon"):
            (folder / "bin" / name).symlink_to(f"/usr/lib/cups/{name}")
        for name, text in (("cupsd.conf", SERVER), ("files.conf", FILES), ("bin/backend/tray", BACKEND)):
            (folder / name).write_text(text.format(folder=folder, address=address))
        (folder / "bin/backend/tray").chmod(0o755)
        self.start()

    def start(self) -> None:
        files = "-c", self.folder / "cupsd.conf", "-s", self.folder / "files.conf"
        self.process = subprocess.Popen(
            [shutil.which("cupsd", path=PATH) or "cupsd", "-f", *files], env=os.environ | self.environment
        )
        while " is running" not in self.run("lpstat", "-r", check=False):
            if self.process.poll() is not None:
                raise RuntimeError(f"cupsd did not start. {(self.folder / 'error.log').read_text()}")
            time.sleep(0.05)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def run(self, *command: str, check: bool = True) -> str:
        variables = os.environ | self.environment | {"PATH": PATH, "LC_ALL": "C"}
        return subprocess.run(command, env=variables, capture_output=True, text=True, check=check).stdout

    def set_fault(self, reason: str) -> None:
        """An IPP state reason for the next job to meet, `abort` to fail it, or nothing for no fault."""
        if reason:
            (self.folder / "fault").write_text(reason)
        else:
            (self.folder / "fault").unlink(missing_ok=True)

    def queued(self) -> list[str]:
        return [line.split()[0] for line in self.run("lpstat", "-o").splitlines()]

    def printed(self) -> list[Path]:
        return sorted((self.folder / "tray").glob("*.pdf"), key=lambda path: int(path.stem))


@contextmanager
def pdf_printer(port: int = 0) -> Iterator[Cups]:
    """With a `port`, it listens there on loopback, as a network printer would."""
    with tempfile.TemporaryDirectory(prefix="cups") as folder:
        cups = Cups(Path(folder), port)
        try:
            cups.run("lpadmin", "-p", PRINTER, "-E", "-v", "tray:/", "-P", DRIVER)
            yield cups
        finally:
            cups.set_fault("")
            cups.stop()

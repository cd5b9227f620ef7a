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
SERVER = """Listen {folder}/socket
Browsing No
WebInterface No
<Policy default>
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
# The last link of CUPS's filter chain. With no arguments, a back end lists its devices.
BACKEND = """#!/bin/sh
[ $# = 0 ] || {{ cat ${{6:+"$6"}} > {folder}/tray/$1.part && mv {folder}/tray/$1.part {folder}/tray/$1.pdf; }}
"""


class Cups:
    def __init__(self, folder: Path) -> None:
        self.folder, self.environment = folder, {"CUPS_SERVER": str(folder / "socket")}
        folder.chmod(0o755)  # under root, filters run as another user
        for name in ("spool", "cache", "tray", "bin", "bin/backend"):
            (folder / name).mkdir()
        (folder / "tray").chmod(0o777)
        for name in ("filter", "daemon"):
            (folder / "bin" / name).symlink_to(f"/usr/lib/cups/{name}")
        for name, text in (("cupsd.conf", SERVER), ("files.conf", FILES), ("bin/backend/tray", BACKEND)):
            (folder / name).write_text(text.format(folder=folder))
        (folder / "bin/backend/tray").chmod(0o755)
        self.start()

    def start(self) -> None:
        files = "-c", self.folder / "cupsd.conf", "-s", self.folder / "files.conf"
        self.process = subprocess.Popen([shutil.which("cupsd", path=PATH) or "cupsd", "-f", *files])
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

    def printed(self) -> list[Path]:
        return sorted((self.folder / "tray").glob("*.pdf"), key=lambda path: int(path.stem))


@contextmanager
def pdf_printer() -> Iterator[Cups]:
    with tempfile.TemporaryDirectory(prefix="cups") as folder:
        cups = Cups(Path(folder))
        try:
            cups.run("lpadmin", "-p", PRINTER, "-E", "-v", "tray:/", "-P", DRIVER)
            yield cups
        finally:
            cups.stop()

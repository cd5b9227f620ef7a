"""The memory, threads and file handles that a process holds, and how far they may grow."""

from contextlib import suppress
from pathlib import Path

import psutil

MOST_GROWTH = 0.05
# Threads or handles: a count can be caught with a connection or a print under way.
MOST_EXTRA = 2


def usage(name: str, pid: int, with_children: bool) -> dict[str, float]:
    root, totals = psutil.Process(pid), [0.0, 0.0, 0.0]
    for process in [root, *(root.children(recursive=True) if with_children else [])]:
        with suppress(psutil.NoSuchProcess, FileNotFoundError, ProcessLookupError):
            # Resident memory less mapped files, which every one of Chromium's processes would count again.
            status = dict(
                line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines()
            )
            kilobytes = sum(int(status.get(kind, "0").split()[0]) for kind in ("RssAnon", "RssShmem"))
            own = kilobytes * 1024 / 1e6, process.num_threads(), process.num_fds()
            totals = [total + part for total, part in zip(totals, own, strict=True)]
    return dict(zip((f"{name} MB", f"{name} threads", f"{name} files"), totals, strict=True))

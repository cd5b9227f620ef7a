"""Talking to CUPS. States are read over IPP, whose keywords are the same in every language."""

import asyncio
import getpass
import re
import subprocess
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlsplit

import aiohttp
from pyipp import IPP, IPPConnectionError, IPPError
from pyipp.enums import IppJobState, IppOperation, IppPrinterState, IppStatus, IppTag
from pyipp.tags import ATTRIBUTE_TAG_MAP

from pencilcam_engines.errors import PencilcamError

TIMEOUT_S = 10
NO_ANSWER = "CUPS does not answer. Restart it."
# The library leaves out any attribute that is not in its table, and this one is CUPS's own.
ATTRIBUTE_TAG_MAP["purge-job"] = IppTag.BOOLEAN


@dataclass(frozen=True)
class PrinterState:
    state: IppPrinterState = IppPrinterState.IDLE
    reasons: tuple[str, ...] = ()
    accepting: bool = True
    device: str = ""  # its URI


@dataclass(frozen=True)
class JobState:
    state: IppJobState
    reasons: tuple[str, ...] = ()


def submit(printer: str, paper: str, pdf: bytes) -> str:
    """Returns the job's name, as in Booth-12. `lp` applies the printer's options, and finds network ones."""
    options = "-o", f"media={paper}", "-o", "fit-to-page", "-t", "pencilcam portrait"
    answer = _command("lp", f"-d{printer}", *options, document=pdf)
    if not (found := re.search(rf"{re.escape(_queue(printer))}-\d+", answer, re.IGNORECASE)):
        raise PencilcamError(f"lp named no job: {answer.strip()}")
    return found[0]


def cancel(printer: str, job: str, purge: bool = False) -> None:
    """With `purge`, CUPS also deletes its copy of the page, even of a job that has ended."""
    _ask(*_queue_address(printer), IppOperation.CANCEL_JOB, {"job-id": _number(job), "purge-job": purge})


def queue_state(printer: str) -> PrinterState:
    if found := _printer_state(*_queue_address(printer)):
        return found
    # A network printer that CUPS has only discovered gets its queue with the first job.
    if printer.casefold() in _command("lpstat", "-e").casefold().split():
        return PrinterState()
    raise PencilcamError(f"There is no printer '{printer}'. `lpstat -e` lists the names.")


def device_state(uri: str) -> PrinterState | None:
    """What a network printer says of itself. CUPS asks it only while a job is printing.

    None for a printer that cannot be asked: one on USB, or one known only by its DNS-SD name.
    """
    address = urlsplit(uri)
    if address.scheme not in ("ipp", "ipps") or "._tcp" in address.netloc:
        return None
    try:
        return _printer_state(address._replace(query="").geturl(), None)
    except _UnreachableError:
        return PrinterState(reasons=("offline",))
    except PencilcamError:  # it is on, and wants a password or another version of IPP
        return None


def job_state(printer: str, job: str) -> JobState | None:
    """None for a job that CUPS has forgotten."""
    about = {"job-id": _number(job), "requested-attributes": ["job-state", "job-state-reasons"]}
    answer = _ask(*_queue_address(printer), IppOperation.GET_JOB_ATTRIBUTES, about)
    if not answer:
        return None
    found = answer["jobs"][0]
    return JobState(found["job-state"], _keywords(found.get("job-state-reasons")))


class _UnreachableError(PencilcamError):
    pass


def _number(job: str) -> int:
    return int(job.rpartition("-")[2])


def _queue(printer: str) -> str:
    """Without the instance, which names a saved set of options."""
    return printer.partition("/")[0]


def _queue_address(printer: str) -> tuple[str, str | None]:
    """The queue's URI, and the path of the server's socket if it has one."""
    server, path = _command("lpstat", "-H").strip(), f"/printers/{quote(_queue(printer))}"
    return (f"ipp://localhost{path}", server) if server.startswith("/") else (f"ipp://{server}{path}", None)


def _printer_state(uri: str, socket: str | None) -> PrinterState | None:
    wanted = ["printer-state", "printer-state-reasons", "printer-is-accepting-jobs", "device-uri"]
    if not (
        answer := _ask(uri, socket, IppOperation.GET_PRINTER_ATTRIBUTES, {"requested-attributes": wanted})
    ):
        return None
    found = answer["printers"][0]
    return PrinterState(
        found["printer-state"],
        _keywords(found.get("printer-state-reasons")),
        found.get("printer-is-accepting-jobs", True),
        found.get("device-uri", ""),
    )


def _ask(
    uri: str, socket: str | None, operation: IppOperation, about: dict[str, Any]
) -> dict[str, Any] | None:
    """None if there is no such printer or job."""
    attributes = {
        "attributes-natural-language": "en",  # CUPS refuses the library's "en-US" for its capitals
        "requesting-user-name": getpass.getuser(),
        **about,
    }

    async def request() -> dict[str, Any]:
        connector = aiohttp.UnixConnector(socket) if socket else None
        async with aiohttp.ClientSession(connector=connector) as session:
            client = IPP(uri, session=session, request_timeout=TIMEOUT_S)
            # The library's own timeout does not cover reading the answer.
            async with asyncio.timeout(TIMEOUT_S):
                return await client.execute(operation, {"operation-attributes-tag": attributes})

    try:
        return asyncio.run(request())
    except (IPPConnectionError, TimeoutError, aiohttp.ClientError) as error:
        raise _UnreachableError(NO_ANSWER) from error
    except IPPError as error:
        if {"status-code": IppStatus.ERROR_NOT_FOUND} in error.args:
            return None
        raise PencilcamError(f"CUPS refuses {operation.name}. Its error log says why.") from error


def _keywords(value: str | list[str] | None) -> tuple[str, ...]:
    return tuple(word for word in ([value] if isinstance(value, str) else value or []) if word != "none")


def _command(*command: str, document: bytes = b"") -> str:
    try:
        done = subprocess.run(command, input=document, capture_output=True, timeout=TIMEOUT_S)
    except subprocess.TimeoutExpired as error:
        raise PencilcamError(NO_ANSWER) from error
    except OSError as error:
        raise PencilcamError(f"Cannot run {command[0]}. On Debian or Ubuntu, install cups.") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0].rstrip(".")
        raise PencilcamError(f"Cannot print: {reason}. `lpstat -t` shows CUPS and its printers.")
    return done.stdout.decode(errors="replace")

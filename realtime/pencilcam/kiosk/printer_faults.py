"""What a printer's IPP state means for the booth."""

import re
from dataclasses import dataclass

from pyipp.enums import IppPrinterState

from pencilcam.kiosk.cups import PrinterState, device_state

_OFF = "is switched off, or cannot be reached"
# Reasons that stop printing whatever severity they carry: CUPS's back ends call most of them warnings.
_REASONS = {
    "media-jam": "is jammed",
    "media-empty": "is out of paper",
    "media-needed": "is out of paper",
    "input-tray-missing": "has no paper tray",
    "output-area-full": "has a full output tray",
    "toner-empty": "is out of toner",
    "marker-supply-empty": "is out of ink or ribbon",
    "cover-open": "has a cover open",
    "door-open": "has a door open",
    "offline": _OFF,
    "shutdown": _OFF,
    "timed-out": _OFF,
}
# Every job has this reason for a moment. It is a fault only when it lasts this long.
CONNECTING, CONNECT_S = "connecting-to-device", 5.0
# Some printers say this of a spare tray, and print well.
_MAYBE_HARMLESS = "media-empty-report"


@dataclass(frozen=True)
class Fault:
    message: str
    # False for one that may be over. CUPS keeps a printer's last reasons until another job is sent.
    certain: bool = True


def find_fault(name: str, queue: PrinterState, long_connecting: bool) -> Fault | None:
    busy = queue.state != IppPrinterState.IDLE
    device = device_state(queue.device)
    reasons = [*(device.reasons if device else ()), *(queue.reasons if busy or not device else ())]
    stopped = queue.state == IppPrinterState.STOPPED or not queue.accepting
    cure = " Then run cupsenable and cupsaccept on it." if stopped else ""
    for reason in sorted(reasons, key=lambda reason: reason == _MAYBE_HARMLESS):
        keyword = re.sub("-(report|warning|error)$", "", reason)
        if keyword in _REASONS or reason.endswith("-error"):
            certain = stopped or ((busy or bool(device)) and reason != _MAYBE_HARMLESS)
            trouble = _REASONS.get(keyword, "has a fault")
            return Fault(f"Printer {name} {trouble} ({reason}).{cure}", certain)
    if stopped:
        return Fault(f"Printer {name} is stopped. Check its paper and cable.{cure}")
    if device and (device.state == IppPrinterState.STOPPED or not device.accepting):
        return Fault(f"Printer {name} has stopped. Look at its own panel.")
    return Fault(f"Printer {name} {_OFF} ({CONNECTING}).") if long_connecting else None

"""Against a real CUPS server."""

import json
import os
import signal
import socket
import subprocess
import time

import cv2
import numpy as np
import pytest
from PIL import Image

from pencilcam import PencilcamError
from pencilcam.core.settings_file import SettingsFile
from pencilcam.kiosk import cups as ipp
from pencilcam.kiosk import printer as printing
from pencilcam.kiosk.checks import kiosk_checks
from pencilcam.kiosk.config import Config, Printing
from pencilcam.kiosk.page import PageLayout, as_pdf
from pencilcam.kiosk.printer import Printer
from pencilcam.media.pictures import encode_picture
from soak.cups import FAULTS, PRINTER, pdf_printer
from support import eventually


def black_page(paper="4x6", wide=False):
    sheet = PageLayout(Config(print=Printing(paper=paper)), None, None).sheet(wide)
    page = sheet.compose([Image.new("RGB", (sheet.area.width, sheet.area.height))])
    return as_pdf(encode_picture(page, ".png"))


@pytest.fixture(scope="module")
def pdf():
    return black_page()


@pytest.fixture
def printer(tmp_path):
    """Each call is a restart of the booth."""
    return lambda **settings: Printer(Printing(**{"printer": PRINTER} | settings), tmp_path / "prints.json")


def send(printer, pdf, *sketches):
    jobs = [printer.print(sketch, lambda: pdf) for sketch in sketches or "a"]
    printer.close()
    return jobs[-1]


def polled(printer, condition):
    return eventually(lambda: printer.poll() or condition())


def doctor():
    SettingsFile().path.parent.mkdir(parents=True, exist_ok=True)
    SettingsFile().path.write_text(f'[kiosk.print]\nprinter = "{PRINTER}"')
    try:
        return kiosk_checks()["kiosk printer"]()
    except PencilcamError as error:
        return f"NO {error}"


@pytest.mark.parametrize(
    ("paper", "wide", "millimetres"), [("A6", False, (148, 105)), ("A5", True, (210, 148))]
)
def test_a_print_fills_one_sheet_of_the_chosen_paper(cups, printer, paper, wide, millimetres):
    send(printer(paper=paper), black_page(paper, wide))
    (printed,) = eventually(cups.printed)
    subprocess.run(["pdftoppm", "-gray", "-r", "25.4", printed, printed.with_name("sheet")], check=True)
    (sheet,) = (cv2.imread(str(path), 0) for path in printed.parent.glob("sheet*"))
    assert np.allclose(sheet.shape, millimetres, atol=2) and (sheet < 128).mean() > 0.5
    assert min(sheet[0].min(), sheet[-1].min(), sheet[:, 0].min(), sheet[:, -1].min()) > 200


def test_the_days_cap_outlives_a_restart_but_not_the_day_and_a_double_tap_counts_once(
    cups, printer, pdf, tmp_path
):
    send(printer(), pdf, "a", "a", "b")
    assert printer(per_day=2).spent and not printer(per_day=3).spent
    ledger = tmp_path / "prints.json"
    ledger.write_text(ledger.read_text().replace(time.strftime('"%Y-'), '"1999-'))
    assert not printer(per_day=2).spent


def test_stale_and_deleted_jobs_are_cancelled_and_refunded_and_other_peoples_are_left(cups, printer, pdf):
    cups.run("cupsdisable", PRINTER)
    cups.run("lp", "-d", PRINTER, __file__)
    send(printer(), pdf, "a", "b")
    (patient := printer(per_day=2)).poll()
    assert cups.queued() == ["Booth-1", "Booth-2", "Booth-3"] and "stopped" in patient.problem
    assert patient.spent and patient.printed_today == 0 and "cupsenable" in doctor()
    patient.withdraw("b")
    patient.close()
    assert cups.queued() == ["Booth-1", "Booth-2"] and not patient.spent
    (hasty := printer(stale_minutes=1e-6, per_day=1)).poll()
    assert cups.queued() == ["Booth-1"] and not hasty.spent


def test_deleting_a_printed_portrait_removes_cupss_copy_and_still_counts(cups, printer, pdf):
    send(printer(), pdf)
    polled(booth := printer(), lambda: booth.printed_today == 1)
    assert list((cups.folder / "spool").glob("d0*"))
    booth.withdraw("a")
    booth.close()
    assert not list((cups.folder / "spool").glob("d0*")) and booth.printed_today == 1 and not booth.problem


def test_the_first_releases_record_of_jobs_is_followed(cups, printer, tmp_path):
    cups.run("cupsdisable", PRINTER)
    cups.run("lp", "-d", PRINTER, __file__)
    jobs = {"Booth-1": {"sketch": "a", "sent_at": time.time()}}
    (tmp_path / "prints.json").write_text(json.dumps({"day": time.strftime("%F"), "count": 7, "jobs": jobs}))
    (booth := printer(stale_minutes=1e-6)).poll()
    assert not cups.queued() and booth.printed_today == 6


def test_a_fault_that_a_job_meets_is_reported_in_any_language_until_it_prints(
    cups, printer, pdf, monkeypatch
):
    monkeypatch.setenv("LC_MESSAGES", "de_DE.UTF-8")
    monkeypatch.setattr(printing, "CONNECT_S", 0.2)
    monkeypatch.setattr("pencilcam.kiosk.checks.CONNECT_S", 0)
    for count, (words, reason) in enumerate(FAULTS.items(), 1):
        cups.set_fault(reason)
        job = send(booth := printer(), pdf)
        polled(booth, lambda booth=booth: not booth.ready)
        assert words in booth.problem and words in doctor() and job.status == "sending"
        cups.set_fault("")
        polled(booth, lambda job=job: job.status == "printed")
        assert booth.ready and not booth.problem and booth.printed_today == count
    assert "takes jobs" in doctor()


def test_a_reason_left_on_an_idle_queue_is_reported_but_does_not_stop_printing_for_ever(
    cups, printer, monkeypatch
):
    cups.run("lpadmin", "-p", PRINTER, "-o", "printer-state-reasons=media-empty-error")
    (booth := printer()).poll()
    assert "out of paper" in booth.problem and not booth.ready
    monkeypatch.setattr(printing, "DOUBT_S", 0)
    assert booth.ready and booth.problem


def test_a_network_printer_is_asked_itself_before_any_job(cups, printer):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with pdf_printer(port) as device:
        (cups.folder / "bin/backend/ipp").symlink_to("/usr/lib/cups/backend/ipp")
        cups.run("lpadmin", "-p", PRINTER, "-v", f"ipp://127.0.0.1:{port}/printers/{PRINTER}")
        (booth := printer()).poll()
        assert booth.ready
        device.run("lpadmin", "-p", PRINTER, "-o", "printer-state-reasons=toner-low-report,media-jam-error")
        booth.poll()
        assert not booth.ready and "jammed" in booth.problem
    booth.poll()
    assert not booth.ready and "switched off" in booth.problem and "switched off" in doctor()


def test_a_server_that_hangs_or_has_gone_is_a_message_and_costs_no_print(cups, printer, pdf, monkeypatch):
    booth = printer(per_day=1)
    with monkeypatch.context() as hurried:
        hurried.setattr(ipp, "TIMEOUT_S", 0.3)
        os.kill(cups.process.pid, signal.SIGSTOP)
        try:
            booth.poll()
            assert not booth.ready and "does not answer" in booth.problem
        finally:
            os.kill(cups.process.pid, signal.SIGCONT)
    cups.stop()
    assert send(booth, pdf).status == "failed" and not booth.spent
    cups.start()
    booth.poll()
    assert booth.ready


def test_a_printers_name_is_only_a_name(cups, printer, pdf, tmp_path):
    for name in (f"{PRINTER}; touch {tmp_path}/ran", f"$(touch {tmp_path}/ran)", "-n9"):
        assert send(booth := printer(printer=name), pdf).status == "failed" and "no printer" in booth.problem
    assert not (tmp_path / "ran").exists() and not cups.run("lpstat", "-W", "all", "-o")

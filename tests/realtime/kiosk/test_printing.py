"""Against a real CUPS server."""

import os
import signal
import subprocess
import time

import cv2
import numpy as np
import pytest

from pencilcam import PencilcamError
from pencilcam.core.settings_file import SettingsFile
from pencilcam.kiosk import printer as printing
from pencilcam.kiosk.card import Card, as_pdf
from pencilcam.kiosk.checks import kiosk_checks
from pencilcam.kiosk.config import Config, Printing
from pencilcam.kiosk.printer import Printer
from soak.cups import PRINTER
from support import eventually


def black_page(aspect=0.8, **settings):
    card = Card(Config(**settings))
    height = card.sketch_height(aspect)
    return card.lay_out(np.zeros((height, round(height * aspect), 3), np.uint8))


@pytest.fixture(scope="module")
def pdf():
    return as_pdf(black_page())


@pytest.fixture
def printer(tmp_path):
    return lambda **settings: Printer(Printing(**{"printer": PRINTER} | settings), tmp_path / "prints.json")


@pytest.mark.parametrize(
    ("paper", "aspect", "millimetres"), [("A6", 0.8, (148, 105)), ("A5", 1.5, (210, 148))]
)
def test_a_print_fills_one_sheet_of_the_chosen_paper(cups, printer, paper, aspect, millimetres):
    assert printer(paper=paper).print("a", as_pdf(black_page(aspect, print=Printing(paper=paper))))
    (printed,) = eventually(cups.printed)
    subprocess.run(["pdftoppm", "-gray", "-r", "25.4", printed, printed.with_name("sheet")], check=True)
    (sheet,) = (cv2.imread(str(path), 0) for path in printed.parent.glob("sheet*"))
    assert np.allclose(sheet.shape, millimetres, atol=2) and (sheet < 128).mean() > 0.4
    assert min(sheet[0].min(), sheet[-1].min(), sheet[:, 0].min(), sheet[:, -1].min()) > 200


def test_the_days_cap_outlives_a_restart_but_not_the_day(cups, printer, pdf, tmp_path):
    assert [printer(per_day=2).print("a", pdf) for _ in range(3)] == [True, True, False]
    ledger = tmp_path / "prints.json"
    ledger.write_text(ledger.read_text().replace(time.strftime('"%Y-'), '"1999-'))
    assert printer(per_day=2).print("a", pdf)


def test_stale_and_deleted_jobs_are_cancelled_and_other_peoples_are_not(cups, printer, pdf):
    def queue():
        return [line.split()[0] for line in cups.run("lpstat", "-o").splitlines()]

    cups.run("cupsdisable", PRINTER)
    cups.run("lp", "-d", PRINTER, __file__)
    assert printer().print("a", pdf) and printer().print("b", pdf)
    (patient := printer()).tend()
    assert queue() == ["Booth-1", "Booth-2", "Booth-3"] and "stopped" in patient.problem
    patient.withdraw("b")
    assert queue() == ["Booth-1", "Booth-2"]
    printer(stale_minutes=1e-6).tend()
    assert queue() == ["Booth-1"]


def test_a_server_that_hangs_or_has_gone_is_a_message_and_costs_no_print(cups, printer, pdf, monkeypatch):
    booth = printer()
    with monkeypatch.context() as hurried:
        hurried.setattr(printing, "PATIENCE_S", 0.3)
        os.kill(cups.process.pid, signal.SIGSTOP)
        try:
            assert not booth.print("a", pdf) and "does not answer" in booth.problem
        finally:
            os.kill(cups.process.pid, signal.SIGCONT)
    cups.stop()
    assert not booth.print("a", pdf) and booth.printed_today == 0
    cups.start()
    booth.tend()
    assert not booth.problem


def test_a_printers_name_is_only_a_name(cups, printer, pdf, tmp_path):
    for name in (f"{PRINTER}; touch {tmp_path}/ran", f"$(touch {tmp_path}/ran)", "-n9"):
        assert not printer(printer=name).print("a", pdf)
    assert not (tmp_path / "ran").exists() and not cups.run("lpstat", "-W", "all", "-o")


def test_the_caption_is_lettered_in_its_own_script_or_refused():
    for caption in ("Café $(date) <b>", "Привет", "مرحبا"):
        assert np.asarray(black_page(caption=caption))[-210:].min() < 100
    with pytest.raises(PencilcamError, match="No installed font"):
        black_page(caption="\U0010fffd")
    with pytest.raises(PencilcamError, match=r"gone\.ttf"):
        black_page(caption="x", font="gone.ttf")


def test_doctor_finds_a_stopped_printer(cups):
    SettingsFile().path.parent.mkdir(parents=True)
    SettingsFile().path.write_text(f'[kiosk.print]\nprinter = "{PRINTER}"')
    assert "takes jobs" in kiosk_checks()["kiosk printer"]()
    cups.run("cupsdisable", PRINTER)
    with pytest.raises(PencilcamError, match="cupsenable"):
        kiosk_checks()["kiosk printer"]()

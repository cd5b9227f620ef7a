import re

import pytest

from pencilcam import PencilcamError
from pencilcam.core.settings import Settings
from pencilcam.core.settings_file import SettingsFile
from pencilcam.kiosk.config import Config, load_config
from support import ROOT, run

TEXT = 'style = "ink"\n[kiosk]\ntitle = "似顔絵"\nlogo = "logo.png"\ncaption = """a\nb"""\n'
TEXT += "[kiosk.seconds]\ncountdown = 5\n"


@pytest.fixture
def path():
    path = SettingsFile().path
    path.parent.mkdir(parents=True)
    return path


def test_by_default_nothing_is_shared_or_printed_and_there_is_no_operator():
    assert (
        not load_config().operator.pin and not load_config().share.enabled and not load_config().print.printer
    )


def test_a_windows_editors_file_reads_the_same(path):
    path.write_text(TEXT, encoding="utf-8")
    clean = load_config()
    assert (clean.title, clean.seconds.countdown, clean.logo) == (
        "似顔絵",
        5,
        str(path.with_name("logo.png")),
    )
    path.write_text(TEXT, encoding="utf-8-sig", newline="\r\n")
    assert load_config() == clean


def test_the_studio_and_the_booth_share_the_file(path):
    path.write_text(TEXT, encoding="utf-8")
    SettingsFile().save({"darkness": 2})
    assert SettingsFile().load() == Settings(style="ink", darkness=2) and load_config().title == "似顔絵"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[kiosk]\ntitel = "x"', "'kiosk.titel'"),
        ("[kiosk.print]\nper_dya = 3", "'kiosk.print.per_dya'"),
        ("[kiosc]", "'kiosc'"),
        ('[kiosk.share]\nenabled = "no"', "kiosk.share.enabled"),
        ('[kiosk.share]\nbase_url = "booth.example"', "https://"),
        ('[kiosk.print]\npaper = "A4 -o x"', "'Letter'"),
        ("[kiosk]\nkeep_hours = nan", "kiosk.keep_hours"),
        ("[kiosk]\nstyles = []", "kiosk.styles"),
        ('[kiosk.operator]\npin = "12"', "4 to 12 digits"),
        ('[kiosk]\ncaption = "a\\nb\\nc\\nd"', "three lines"),
        ("kiosk = 3", "kiosk cannot be 3"),
        ("[kiosk", "TOML"),
    ],
)
def test_a_fault_is_named(path, text, cause):
    path.write_text(text)
    with pytest.raises(PencilcamError) as refusal:
        load_config()
    assert cause in str(refusal.value) and str(path) in str(refusal.value) and "\n" not in str(refusal.value)


def test_the_booth_does_not_start_on_a_faulty_file(path):
    path.write_text("[kiosk]\nkeep_huors = 1")
    result = run("kiosk", "--source", "demo", "--port", "0")
    assert result.returncode == 1 and "keep_huors" in result.stderr and result.stderr.count("\n") == 1


def test_the_guide_gives_every_key_with_its_default(path):
    guide = (ROOT / "docs/kiosk.md").read_text(encoding="utf-8")
    path.write_text("\n".join(re.findall(r"```toml\n(.*?)```", guide, re.S)), encoding="utf-8")
    assert load_config().model_dump(exclude_unset=True) == Config().model_dump()

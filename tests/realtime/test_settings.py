import pytest

from pencilcam.core.settings import Settings, SettingsFile
from pencilcam.media.pictures import write_picture
from support import place, read_clip, run


@pytest.fixture
def file():
    file = SettingsFile()
    file.path.parent.mkdir(parents=True)
    return file


def test_version_1_as_a_windows_editor_saves_it(file):
    text = 'version = 1\nstyle = "ink"\nlayout = "portrait"\nbackground = "#102030"\ndarkness = 2\n'
    text += 'paper = "warm"\nwash = 0.5\noverlay = "strokes"\noverlay_colour = "#ff0000"\n'
    file.path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert file.load() == Settings("ink", "portrait", "#102030", 2, "warm", 0.5, "strokes", "#ff0000")


def test_saving_keeps_comments_and_other_keys(file):
    file.path.write_text('# for Tuesdays\nstyle = "ink"\n')
    file.save("darkness", 1.5)
    assert "# for Tuesdays" in file.path.read_text() and file.load() == Settings(style="ink", darkness=1.5)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'style = "ink', "TOML"),
        ('style = "ink"'.encode("utf-16"), "UTF-8"),
        (b'stlye = "ink"', "'stlye'"),
        (b"darkness = 99", "darkness"),
        (b'background = "gone.png"', "gone.png"),
        (b"version = 2", "newer"),
    ],
)
def test_a_damaged_file_is_reported_and_kept(file, caplog, content, cause):
    file.path.write_bytes(content)
    assert file.load() == Settings() and cause in caplog.text and str(file.path) in caplog.text
    file.save("style", "fine")
    assert file.path.read_bytes() == content and "not being saved" in file.problem


def test_live_reads_the_file_and_flags_override_it(file, tmp_path):
    file.path.write_text(text := 'layout = "portrait"\nbackground = "#ff0000"\n')
    run("--source", "demo", "--output", tmp_path / "out.mp4", "--frames", "2", "--background", "#0000ff")
    picture = read_clip(tmp_path / "out.mp4")[0][0]
    assert picture.shape == (800, 640, 3) and picture[5, 5].argmax() == 0 and file.path.read_text() == text


def test_a_saved_path_works_from_any_folder(file, tmp_path, monkeypatch):
    write_picture(tmp_path / "back.png", place())
    monkeypatch.chdir(tmp_path)
    file.save("background", "back.png")
    monkeypatch.chdir("/")
    assert file.load().background == str(tmp_path / "back.png")

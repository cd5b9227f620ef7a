import tomllib

import pytest

from pencilcam import PencilcamError
from pencilcam.commands.flags import open_named_file
from pencilcam.core.settings import Settings
from pencilcam.core.settings_file import SettingsFile
from pencilcam.kiosk.config import load_config
from pencilcam.media.pictures import write_picture
from support import place, read_clip, run


@pytest.fixture
def file():
    file = SettingsFile()
    file.path.parent.mkdir(parents=True)
    return file


def loaded(file, text):
    file.path.write_text(text, encoding="utf-8-sig", newline="\r\n")  # as a Windows editor saves it
    return file.load(open_named_file)


def test_every_key_of_the_first_release(file):
    text = 'version = 1\nstyle = "ink"\nlayout = "portrait"\nbackground = "#102030"\ndarkness = 2\n'
    text += 'paper = "warm"\nwash = 0.5\noverlay = "strokes"\noverlay_colour = "#ff0000"\n'
    assert loaded(file, text) == Settings("ink", "portrait", "#102030", 2, "warm", 0.5, "strokes", "#ff0000")
    assert not file.problem


def test_values_as_people_type_them(file):
    write_picture(picture := file.path.parent / "pictures" / "Beach.png", place((40, 60)))
    text = (
        'version = "1"\nstyle = "Ink"\npaper = " WARM "\ndarkness = "1.5"\nbackground = "pictures/Beach.png"'
    )
    assert loaded(file, text) == Settings("ink", background=str(picture), darkness=1.5, paper="warm")
    assert not file.problem


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('stlye = "ink"', "'stlye'"),
        ("darkness = 99", "from 0.25 to 3"),
        ("darkness = true", "true or false"),
        ("darkness = 1,5", "numbers as 1.5"),
        ("style = ink", "quotes"),
        ('style = "ink', "quotes"),
        ('style = "residual"', "only stills"),
        ("style = 3", "a name or a path"),
        ('background = "gone.png"', "gone.png"),
        ('background = "settings.toml"', "not a picture"),
        (r'background = "D:\booth\new"', "backslashes"),
        (r'background = "C:\Users\me.png"', "backslashes"),
    ],
)
def test_one_bad_value_is_reported_and_kept_and_the_rest_apply(file, caplog, line, cause):
    assert loaded(file, f'paper = "warm"\n{line}\nwash = 1\n') == Settings(paper="warm", wash=1)
    assert cause in caplog.text and str(file.path) in caplog.text
    file.save({"layout": "portrait"})
    assert line in file.path.read_text() and cause in file.problem


@pytest.mark.parametrize("line", [r'folder = "D:\booth\new"', r'logo = "C:\Users\logo.png"'])
def test_the_kiosk_refuses_a_path_with_backslashes_in_double_quotes(file, line):
    file.path.write_text(f"[kiosk]\n{line}\n")
    with pytest.raises(PencilcamError, match="backslashes"):
        load_config()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"[kiosk", "TOML"), ('style = "ink"'.encode("utf-16"), "UTF-8"), (b"version = 2\nwash = 1", "newer")],
)
def test_an_unreadable_file_is_reported_and_never_written_over(file, caplog, content, cause):
    file.path.write_bytes(content)
    assert file.load() == Settings() and cause in caplog.text
    assert not file.save({"style": "fine"})
    assert file.path.read_bytes() == content and "not being saved" in file.problem


def test_saving_keeps_comments_and_other_keys_and_mends_a_bad_value(file):
    loaded(file, '# for Tuesdays\ndarkness = 99\n[kiosk]\ntitle = "Fair"\n')
    assert file.save({"darkness": 1.5, "style": "ink", "kiosk": {"caption": "2030"}}) and not file.problem
    assert "# for Tuesdays" in (text := file.path.read_text())
    assert tomllib.loads(text) == {
        "darkness": 1.5,
        "style": "ink",
        "kiosk": {"title": "Fair", "caption": "2030"},
    }


def test_live_reads_the_file_and_flags_override_it(file, tmp_path):
    file.path.write_text(text := 'layout = "portrait"\nbackground = "#ff0000"\n')
    run("--source", "demo", "--output", tmp_path / "out.mp4", "--frames", "2", "--background", "#0000ff")
    picture = read_clip(tmp_path / "out.mp4")[0][0]
    assert picture.shape == (800, 640, 3) and picture[5, 5].argmax() == 0 and file.path.read_text() == text


def test_a_saved_path_works_from_any_folder(file, tmp_path, monkeypatch):
    write_picture(tmp_path / "back.png", place())
    monkeypatch.chdir(tmp_path)
    file.save({"background": "back.png"})
    monkeypatch.chdir("/")
    assert file.load().background == str(tmp_path / "back.png")

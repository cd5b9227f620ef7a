"""Folders of pictures and videos."""

import pytest
from PIL import Image

from pencilcam import PencilcamError
from support import PassThrough, convert, ffmpeg, read_clip


@pytest.fixture
def album(tmp_path, caplog):
    caplog.set_level("INFO")
    for name in ("a.jpg", "trip/a.jpg", "trip/day 2/b.png", ".thumbnails/c.png"):
        (path := tmp_path / "album" / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (32, 24), "grey").save(path)
    return tmp_path / "album"


def listed(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_second_run_draws_only_what_is_new_and_says_so(album, tmp_path, caplog):
    convert(PassThrough(), album, out := tmp_path / "out")
    (out / "a.png").write_text("retouched")
    Image.new("RGB", (8, 8)).save(album / "new.jpg")
    convert(PassThrough(), album, out)
    assert listed(out) == {"a.png", "new.png"} and (out / "a.png").read_text() == "retouched"
    assert "Skipped 1 " in caplog.text and "ERROR" not in caplog.text
    convert(PassThrough(), album, out, force=True)
    assert (out / "a.png").read_bytes().startswith(b"\x89PNG")


def test_subfolders_are_mirrored_and_the_output_is_not_drawn_again(album):
    (album / "trip/circle").symlink_to(album)
    for _ in range(2):
        convert(PassThrough(), album, album / "out", recursive=True, formats=(".jpg",))
        assert listed(album / "out") == {"a.jpg", "trip/a.jpg", "trip/day 2/b.jpg"}


def test_an_output_never_lands_on_another_input(album):
    (album / "album").mkdir()
    Image.new("RGB", (8, 8)).save(album / "album/a.png")
    content = (album / "a.jpg").read_bytes()
    with pytest.raises(PencilcamError, match="one of the inputs"):
        convert(PassThrough(), album, album.parent, recursive=True, force=True, formats=(".jpg",))
    assert (album / "a.jpg").read_bytes() == content


@pytest.mark.parametrize(
    ("formats", "picture", "video"),
    [((), ".png", ".mp4"), ((".pdf", ".webm"), ".pdf", ".webm"), ((".gif",), ".jpg.gif", ".mov.gif")],
)
def test_videos_are_drawn_too_and_other_files_are_named(album, tmp_path, caplog, formats, picture, video):
    ffmpeg("-f", "lavfi", "-i", "testsrc2=s=32x32:r=10:d=0.3", album / "a.mov")
    (album / "notes.txt").write_text("FFmpeg would play this as a video.\n" * 500)
    (album / "list.ffconcat").write_text("ffconcat version 1.0\nfile a.mov\n")
    convert(PassThrough(), album, out := tmp_path / "out", formats=formats)
    assert listed(out) == {f"a{picture}", f"a{video}"} and len(read_clip(out / f"a{video}")) == 3
    assert "list.ffconcat, notes.txt" in caplog.text


@pytest.mark.parametrize(
    ("source", "out", "formats", "advice"),
    [
        ("", "all.svg", (), "all --format svg"),
        ("", "out", (".docx",), "Unknown format 'docx'"),
        ("a.jpg", "out.png", (".jpg",), "is for folders"),
    ],
)
def test_a_format_in_the_wrong_place_is_refused(album, tmp_path, source, out, formats, advice):
    with pytest.raises(PencilcamError, match=advice):
        convert(PassThrough(), album / source, tmp_path / out, formats=formats)
    assert list(tmp_path.iterdir()) == [album]

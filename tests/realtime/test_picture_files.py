"""Pictures as cameras, phones and editors really save them."""

import shutil
import struct
import zlib

import cv2
import pytest
from PIL import Image, ImageCms

from pencilcam import PencilcamError
from pencilcam.convert import prepare
from pencilcam.convert.options import FileOptions
from pencilcam.media.pictures import WRITE_SUFFIXES, read_picture
from pencilcam_engines.files import refuse_to_overwrite, write_privately, written_whole
from support import PassThrough, convert, difference, make_clip, place, run

PLAIN = place((120, 96), (48, 45), 0.25)
PHOTO = Image.fromarray(PLAIN[..., ::-1])


def tags(orientation):
    exif = Image.Exif()
    exif[0x0112], exif[0x8825] = orientation, {1: "N", 2: (48.0, 51.0, 3.0)}
    return exif.tobytes()


ON_ITS_SIDE = PHOTO.rotate(90, expand=True)
TWO_FRAMES = {"save_all": True, "append_images": [PHOTO.rotate(180)]}
SAVED = {
    "a.bmp": (PHOTO, {}),
    "stereo.mpo": (PHOTO, TWO_FRAMES),
    "animated.gif": (PHOTO, TWO_FRAMES),
    "grey.jpg": (PHOTO.convert("L"), {}),
    "palette.png": (PHOTO.quantize(), {}),
    "lab.tif": (PHOTO.convert("LAB"), {}),
    "bad profile.jpg": (PHOTO, {"icc_profile": b"junk" * 40}),
    "bad tags.jpg": (PHOTO, {"exif": b"Exif\0\0II*\0\xff\xff\0\0junk"}),
    "turned grey.tif": (ON_ITS_SIDE.convert("L"), {"tiffinfo": {0x0112: 6}}),
    **{f"turned.{kind}": (ON_ITS_SIDE, {"exif": tags(6)}) for kind in ("avif", "heic", "tiff", "webp")},
}


def saved(folder, name):
    picture, options = SAVED[name]
    picture.save(folder / name, **options)
    return folder / name


@pytest.mark.parametrize("name", SAVED)
def test_every_format_reads_as_the_same_upright_picture(tmp_path, name):
    greys = (
        cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in (PLAIN, read_picture(saved(tmp_path, name)))
    )
    assert difference(*greys) < 4


@pytest.mark.parametrize("name", SAVED)
def test_a_cut_or_empty_picture_is_named(tmp_path, name):
    content = saved(tmp_path, name).read_bytes()
    for size in (0, 30, len(content) // 3):
        (tmp_path / name).write_bytes(content[:size])
        with pytest.raises(PencilcamError, match=f"Cannot read .*{name}"):
            convert(PassThrough(), tmp_path / name, tmp_path / "out.png")
    assert not (tmp_path / "out.png").exists()


def test_a_colour_profile_is_applied(tmp_path):
    """The profile is sRGB's with red and blue exchanged, under another name."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for old, new in (
        (b"rXYZ", b"swap"),
        (b"bXYZ", b"rXYZ"),
        (b"swap", b"bXYZ"),
        (b"\0s\0R\0G", b"\0a\0B\0G"),
    ):
        profile = profile.replace(old, new)
    Image.fromarray(PLAIN).save(tmp_path / "a.png", icc_profile=profile)
    assert difference(read_picture(tmp_path / "a.png"), PLAIN) < 1


@pytest.mark.parametrize("name", ["no suffix", "a.mp4", "a.PNG", "写真 50%d ;.txt"])
def test_the_content_decides_and_not_the_name(tmp_path, name):
    PHOTO.save(tmp_path / name, "JPEG", quality=95)
    convert(PassThrough(), tmp_path / name, tmp_path / "новая папка/OUT.PNG")
    assert difference(read_picture(tmp_path / "новая папка/OUT.PNG"), PLAIN) < 4
    with pytest.raises(PencilcamError, match="A picture needs a name"):
        convert(PassThrough(), tmp_path / name, tmp_path / "out.mp4")


def test_a_video_is_told_what_it_can_become(tmp_path):
    clip = make_clip(tmp_path / "a.mp4", frames=2)
    for name in ("out.png", "out.svg"):
        with pytest.raises(PencilcamError, match="A video needs a name"):
            convert(PassThrough(), clip, tmp_path / name)


@pytest.mark.parametrize("suffix", [suffix for suffix in WRITE_SUFFIXES if suffix != ".pdf"])
def test_every_output_holds_the_picture_and_no_location(tmp_path, suffix):
    PHOTO.save(tmp_path / "in.png", exif=tags(1))
    convert(PassThrough(), tmp_path / "in.png", out := tmp_path / f"out{suffix}")
    assert difference(read_picture(out), PLAIN) < 4
    with Image.open(out) as picture:
        assert 0x8825 not in picture.getexif()


def test_a_folder_takes_misnamed_pictures_and_names_what_it_leaves(tmp_path, caplog):
    (folder := tmp_path / "in").mkdir()
    PHOTO.save(folder / "A.jpg")
    for name in ("a.JPG", "download", "._A.jpg"):
        shutil.copy(folder / "A.jpg", folder / name)
    (folder / "notes.txt").write_text("mine")
    with caplog.at_level("INFO"):
        convert(PassThrough(), folder, tmp_path / "out")
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"A.jpg.png", "a.JPG_.png", "download.png"}
    assert "notes.txt" in caplog.text


def claiming(path, width, height):
    """A PNG whose header alone has that size."""
    PHOTO.save(path, "PNG")
    content = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    path.write_bytes(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])
    return path


@pytest.mark.parametrize("side", [11000, 60000])
def test_too_many_pixels_are_refused_from_the_header_alone(tmp_path, side):
    with pytest.raises(PencilcamError, match=r"vast\.png is over 120 megapixels"):
        read_picture(claiming(tmp_path / "vast.png", side, side))


@pytest.mark.parametrize("out", ["out.png", "out.gif", "out.svg"])
@pytest.mark.parametrize(
    ("size", "limit"), [((60000, 60000), "120 megapixels"), ((32001, 9), "32000 pixels")]
)
def test_the_limit_is_named_whatever_the_files_are_called(tmp_path, size, limit, out):
    with pytest.raises(PencilcamError, match=f"vast is over {limit}"):
        prepare(claiming(tmp_path / "vast", *size), tmp_path / out, FileOptions())


@pytest.mark.parametrize("name", ["missing.jpg", "empty.jpg", "empty.mp4", "empty folder"])
def test_an_input_with_nothing_in_it_is_refused_with_no_sketcher(tmp_path, name):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "empty folder").mkdir()
    with pytest.raises(PencilcamError, match=name):
        prepare(tmp_path / name, tmp_path / f"out {name}", FileOptions())


def test_the_command_refuses_before_it_chooses_a_back_end(tmp_path):
    result = run("convert", claiming(tmp_path / "vast.png", 11000, 11000), "-o", tmp_path / "out.png")
    assert result.returncode == 1 and "120 megapixels" in result.stderr and "Back end" not in result.stderr


def test_a_picture_that_only_ffmpeg_reads_is_told_what_to_do(tmp_path):
    PHOTO.save(tmp_path / "a.ppm")
    with pytest.raises(PencilcamError, match=r"a\.ppm is a picture, save it as JPEG"):
        convert(PassThrough(), tmp_path / "a.ppm", tmp_path / "out.png")


@pytest.mark.parametrize(("out", "cause"), [("new/..", "of their own"), ("x" * 300, "1 of 1")])
def test_a_folder_with_an_unusable_output_is_left_alone(tmp_path, out, cause):
    PHOTO.save(photo := tmp_path / "a.png")
    content = photo.read_bytes()
    with pytest.raises(PencilcamError, match=cause):
        convert(PassThrough(), tmp_path, tmp_path / out)
    assert list(tmp_path.iterdir()) == [photo] and photo.read_bytes() == content


def test_two_writers_with_like_names_keep_apart_and_a_failed_one_keeps_the_old_file(tmp_path):
    first, second = (tmp_path / f"{'x' * 60}{number}.txt" for number in (1, 2))
    with written_whole(first) as one, written_whole(second) as other:
        one.write_text("first")
        other.write_text("second")
    with pytest.raises(KeyboardInterrupt), written_whole(first) as partial:
        partial.write_text("half")
        raise KeyboardInterrupt
    assert {path: path.read_text() for path in tmp_path.iterdir()} == {first: "first", second: "second"}


def test_a_way_round_through_a_new_folder_does_not_reach_the_input(tmp_path):
    (photo := tmp_path / "a.png").write_bytes(b"mine")
    with pytest.raises(PencilcamError, match="is the input"):
        refuse_to_overwrite(tmp_path / "new/../a.png", photo, force=True)
    with pytest.raises(PencilcamError, match="exists"):
        refuse_to_overwrite(tmp_path / "new/../a.png", None, force=False)


@pytest.mark.parametrize("mode", [0o600, 0o440, 0o664])
def test_a_replaced_file_keeps_its_permissions_and_is_private_until_then(tmp_path, mode):
    (path := tmp_path / "a.png").touch()
    path.chmod(mode)
    with written_whole(path) as partial:
        partial.write_text("new")
        assert partial.stat().st_mode & 0o077 == 0
    assert path.stat().st_mode & 0o777 == mode and path.read_text() == "new"
    write_privately(path, b"secret")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_video_as_a_background_is_called_a_video(sketcher, tmp_path):
    with pytest.raises(PencilcamError, match="is a video"):
        sketcher.background = make_clip(tmp_path / "beach.mp4", frames=2)

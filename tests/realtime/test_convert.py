import shutil
import subprocess

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from pencilcam import PencilcamError
from pencilcam.media.pictures import read_picture, write_picture
from pencilcam.media.video_reader import VideoReader
from support import PassThrough, convert, difference, is_drawn, make_clip, place, probe, read_clip

TONE = ("-f", "lavfi", "-i", "sine=duration=0.4")


@pytest.fixture
def photo(tmp_path):
    path = tmp_path / "in" / "фото 1.JPG"
    write_picture(path, place((400, 320), (160, 150), 0.7))
    return path


def test_a_picture_is_drawn_upright_and_loses_its_location(sketcher, photo, tmp_path):
    tags = Image.Exif()
    tags[0x0112], tags[0x8825] = 6, {1: "N", 2: (1.0, 2.0, 3.0)}
    Image.open(photo).rotate(90, expand=True).save(tmp_path / "turned.png", exif=tags)
    convert(sketcher, tmp_path / "turned.png", tmp_path / "out.jpg")
    assert difference(read_picture(tmp_path / "out.jpg"), sketcher.draw(read_picture(photo))) < 1.5
    assert not Image.open(tmp_path / "out.jpg").getexif()


def test_every_saved_form_of_one_photo_reads_the_same(data):
    plain = read_picture(data / "formats/face_exif1.jpg")[150:400, 120:330]
    for path in (data / "formats").iterdir():
        greys = (
            cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in (plain, read_picture(path)[150:400, 120:330])
        )
        assert difference(*greys) < 4, path.name


def test_nothing_is_overwritten_unasked(sketcher, photo, tmp_path):
    original, out = photo.read_bytes(), tmp_path / "out.png"
    out.write_text("mine")
    with pytest.raises(PencilcamError, match="is the input"):
        convert(sketcher, photo, photo, force=True)
    with pytest.raises(PencilcamError, match="--force"):
        convert(sketcher, photo, out)
    with pytest.raises(PencilcamError, match="of their own"):
        convert(sketcher, photo.parent, photo.parent, force=True)
    assert photo.read_bytes() == original and out.read_text() == "mine"
    convert(sketcher, photo, out, force=True)
    assert read_picture(out).shape == (400, 320, 3)


def test_a_folder_survives_a_bad_file_and_clashing_stems(sketcher, photo, tmp_path, caplog):
    for name in ("a.jpg", "a.png"):
        shutil.copy(photo, photo.with_name(name))
    photo.with_name("cut.jpg").write_bytes(photo.read_bytes()[:2000])
    with pytest.raises(PencilcamError, match="1 of 4"):
        convert(sketcher, photo.parent, tmp_path / "out")
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"a.jpg.png", "a.png.png", "фото 1.png"}
    assert "cut.jpg" in caplog.text


def test_aligned_takes_only_200_by_250(sketcher, photo, tmp_path):
    write_picture(tmp_path / "crop.png", place((250, 200), (100, 125), 50 / 86))
    convert(sketcher, tmp_path / "crop.png", tmp_path / "out.png", aligned=True)
    sketch = read_picture(tmp_path / "out.png")
    assert sketch.shape == (250, 200, 3) and is_drawn(sketch[105:190, 60:140])
    with pytest.raises(PencilcamError, match=r"1\.JPG.*200x250"):
        convert(sketcher, photo, tmp_path / "other.png", aligned=True)


@pytest.mark.parametrize(
    ("name", "options", "out", "audio"),
    [
        ("a.mp4", TONE, "out.mp4", "aac"),
        ("a:b.avi", (*TONE, "-c:a", "pcm_s16le"), "out.mp4", "aac"),
        ("phone.avi", (*TONE, "-c:a", "mp3", "-ar", "8000"), "out.mp4", "aac"),
        ("a.ts", TONE, "out.mov", "aac"),
        ("a.mp4", TONE, "out.webm", "opus"),
    ],
)
def test_video_keeps_frames_rate_and_sound(sketcher, tmp_path, name, options, out, audio):
    convert(sketcher, make_clip(tmp_path / name, *options, rate="30000/1001"), tmp_path / out)
    frames, streams = read_clip(tmp_path / out), probe(tmp_path / out)
    assert len(frames) == 12 and is_drawn(frames[-1][0][50:110, 150:190])
    assert streams["video"]["r_frame_rate"] == "30000/1001" and streams["video"]["pix_fmt"] == "yuv420p"
    assert streams["audio"]["codec_name"] == audio
    assert abs(float(streams["audio"]["start_time"]) - frames[0][1]) < 0.07
    assert frames[0][0][0, 0].min() >= 253, "paper stays white"


def test_variable_frame_rate_and_odd_sizes(sketcher, tmp_path):
    uneven = (
        "-vf",
        "settb=1/1000,setpts=N*N*10+N*30",
        "-fps_mode",
        "passthrough",
        "-enc_time_base",
        "1/1000",
    )
    clip = make_clip(tmp_path / "a.mkv", *uneven, "-c:v", "ffv1", size=(181, 321))
    convert(sketcher, clip, tmp_path / "out.mp4")
    frames = read_clip(tmp_path / "out.mp4")
    assert [time for _, time in frames] == pytest.approx([time for _, time in read_clip(clip)])
    assert frames[0][0].shape == (182, 322, 3)


def test_a_rotation_tag_is_obeyed_as_ffmpeg_obeys_it(tmp_path):
    clip, tagged = make_clip(tmp_path / "a.mp4"), tmp_path / "tagged.mp4"
    with av.open(str(clip)) as source, av.open(str(tagged), "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(90)
        for packet in source.demux():
            packet.stream = stream
            if packet.size:
                target.mux(packet)
    subprocess.run(
        ["ffmpeg", "-v", "error", "-i", tagged, "-frames:v", "1", tmp_path / "shown.png"], check=True
    )
    with VideoReader(str(tagged)) as reader:
        frame = next(reader.frames())[0]
    assert frame.shape == (320, 180, 3) and difference(frame, read_picture(tmp_path / "shown.png")) < 4


def test_a_video_with_nobody_is_refused_and_an_empty_stretch_is_reported(sketcher, tmp_path, caplog):
    empty = make_clip(tmp_path / "empty.mp4", "-vf", "drawbox=c=gray:t=fill", frames=3, rate="5")
    with pytest.raises(PencilcamError, match=r"Nobody .*empty\.mp4.*--background sketch"):
        convert(sketcher, empty, tmp_path / "out.mp4")
    assert list(tmp_path.iterdir()) == [empty]
    late = make_clip(
        tmp_path / "late.mp4", "-vf", "drawbox=c=gray:t=fill:enable='lt(n,2)'", frames=5, rate="5"
    )
    convert(sketcher, late, tmp_path / "out.mp4")
    assert "0.40 s of the 1.00 s" in caplog.text
    sketcher.background = "sketch"
    convert(sketcher, empty, tmp_path / "room.mp4")
    assert len(read_clip(tmp_path / "room.mp4")) == 3


def test_gif_keeps_its_greys(sketcher, tmp_path):
    convert(sketcher, make_clip(tmp_path / "a.mp4"), tmp_path / "out.gif")
    with Image.open(tmp_path / "out.gif") as gif:
        assert gif.n_frames == 12 and len(np.unique(gif.convert("L"))) > 30


@pytest.mark.parametrize(("name", "decoder"), [("out.mov", "qtrle"), ("out.webm", "libvpx-vp9")])
def test_transparent_video_has_alpha(sketcher, tmp_path, name, decoder):
    sketcher.background = "transparent"
    clip = make_clip(tmp_path / "a.mp4")
    with pytest.raises(PencilcamError, match=r"\.mov, \.webm"):
        convert(sketcher, clip, tmp_path / "out.mp4")
    convert(sketcher, clip, tmp_path / name)
    subprocess.run(
        [
            "ffmpeg",
            "-v",
            "error",
            "-c:v",
            decoder,
            "-i",
            tmp_path / name,
            "-frames:v",
            "1",
            tmp_path / "f.png",
        ],
        check=True,
    )
    alpha = np.asarray(Image.open(tmp_path / "f.png"))[..., 3]
    assert alpha[5, 5] < 5 and alpha[80, 160] > 250


def test_a_bad_or_interrupted_video_leaves_no_file(sketcher, tmp_path, monkeypatch):
    clip = make_clip(tmp_path / "a.mp4", "-movflags", "faststart", frames=40)
    for name, content in (("empty.mp4", b""), ("cut.mp4", clip.read_bytes()[: clip.stat().st_size * 3 // 4])):
        (tmp_path / name).write_bytes(content)
        with pytest.raises(PencilcamError, match=name):
            convert(sketcher, tmp_path / name, tmp_path / "out/out.mp4")

    def sketch(image, timestamp):
        if timestamp > 0.5:
            raise KeyboardInterrupt
        return PassThrough().sketch(image)

    monkeypatch.setattr(sketcher, "sketch", sketch)
    with pytest.raises(KeyboardInterrupt):
        convert(sketcher, clip, tmp_path / "out/out.mp4")
    assert not list((tmp_path / "out").iterdir())


def test_what_a_format_cannot_hold_is_refused(tmp_path):
    Image.fromarray(np.ones((8, 8), np.float32)).save(tmp_path / "float.tif")
    with pytest.raises(PencilcamError, match="32-bit"):
        read_picture(tmp_path / "float.tif")
    for name in ("wide.webp", "x" * 300 + ".png"):
        with pytest.raises(PencilcamError, match="Cannot write"):
            write_picture(tmp_path / name, np.zeros((2, 17000, 3), np.uint8))

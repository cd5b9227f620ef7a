"""Video as cameras, phones and editors really save it."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from pencilcam import PencilcamError
from pencilcam.convert.video import QUEUE_LENGTH, convert_video
from pencilcam.media.pictures import read_picture
from pencilcam.media.video_reader import VideoReader
from pencilcam.media.video_writer import CONTAINERS, VideoWriter
from support import PassThrough, convert, difference, ffmpeg, probe, read_clip

FLASH = "color=gray:s=64x48:r=30000/1001:d=2,noise=alls=20:allf=t,drawbox=c=white:t=fill:enable='gte(t,1)'"
BEEP = "aevalsrc='if(gte(t,1.001),sin(2000*t),0)':d=2:s=44100"
PATTERN = ("-f", "lavfi", "-i", "testsrc2=s=96x64:d=0.1")
PHONE = ("-c:v", "libx265", "-x265-params", "log-level=0", "-pix_fmt", "yuv420p10le", "-tag:v", "hvc1")


def clapper(path, *options):
    """Two seconds at 29.97, with a flash and a beep together in the middle."""
    return ffmpeg("-f", "lavfi", "-i", FLASH, "-f", "lavfi", "-i", BEEP, *options, path)


def copied(source, name="out.mp4"):
    convert(PassThrough(), source, source.with_name(name))
    return source.with_name(name)


def beep_after_flash(path):
    flash = next(time for frame, time in read_clip(path) if frame.mean() > 220)
    with av.open(str(path)) as container:
        for frame in container.decode(audio=0):
            if (loud := np.abs(frame.to_ndarray()[0]) > 0.2).any():
                return frame.time + loud.argmax() / frame.sample_rate - flash
    raise AssertionError("no beep")


def first_frame(path):
    with VideoReader(str(path)) as reader:
        return next(reader.frames())[0]


@pytest.mark.parametrize(
    ("name", "options", "out", "delay"),
    [
        ("iphone.MOV", PHONE, "out.mp4", 0),
        ("camcorder.mts", ("-c:v", "libx264", "-c:a", "ac3", "-ac", "6"), "out.mp4", 0),
        ("milliseconds.mkv", ("-c:a", "flac"), "out.mp4", 0),
        ("late sound.mkv", ("-af", "asetpts=PTS+0.5/TB", "-c:a", "pcm_s16le"), "out.mov", 0.5),
        ("a.mp4", (), "out.webm", 0),
    ],
)
def test_sound_stays_in_step_and_the_rate_is_exact(tmp_path, name, options, out, delay):
    result = copied(clapper(tmp_path / name, *options), out)
    assert len(read_clip(result)) == 60 and probe(result)["video"]["avg_frame_rate"] == "30000/1001"
    assert beep_after_flash(result) == pytest.approx(delay, abs=0.01)


def test_sound_whose_timestamps_overlap(tmp_path):
    """As in WMA from Windows' own recorders: now and then a packet starts before the last has ended."""
    overlap = "setts=ts='PTS-if(eq(mod(N,8),3),40,0)'"
    source = clapper(tmp_path / "a.wmv", "-c:a", "wmav2", "-bsf:a", overlap)
    with av.open(str(source)) as container:
        spans = np.array(
            [(frame.time, frame.samples / frame.rate) for frame in container.decode(audio=0) if frame.pts]
        )
    assert (spans[:-1].sum(axis=1) - spans[1:, 0]).max() > 0.03
    result = copied(source)
    assert beep_after_flash(result) == pytest.approx(0, abs=0.01)
    assert float(probe(result)["audio"]["duration"]) == pytest.approx(spans[:, 1].sum(), abs=0.1)


@pytest.mark.parametrize("sounds", [[("aac", "2"), ("aac", "2")], [("ac3", "2"), ("ac3", "6")]])
def test_joined_recordings_play_one_after_the_other(tmp_path, sounds):
    parts = [clapper(tmp_path / f"{n}.ts", "-c:a", codec, "-ac", ac) for n, (codec, ac) in enumerate(sounds)]
    (tmp_path / "joined.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    streams = probe(copied(tmp_path / "joined.ts"))
    assert [float(stream["duration"]) for stream in streams.values()] == pytest.approx([4, 4], abs=0.15)


def test_joined_recordings_keep_their_own_rates(tmp_path):
    parts = [ffmpeg("-f", "lavfi", "-i", f"color=s=32x32:r={r}:d=2", tmp_path / f"{r}.ts") for r in (25, 50)]
    (tmp_path / "joined.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    assert read_clip(copied(tmp_path / "joined.ts"))[-1][1] == pytest.approx(4, abs=0.1)


@pytest.mark.parametrize("out", ["out.mp4", "out.mkv"])
def test_sound_that_was_trimmed_off_stays_off(tmp_path, out):
    trimmed = ffmpeg("-ss", "0.6", "-i", clapper(tmp_path / "a.mp4"), "-c", "copy", tmp_path / "trimmed.mp4")
    result = copied(trimmed, out)
    assert read_clip(result)[0][1] < 0.1 and beep_after_flash(result) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(
    ("name", "out"),
    [("a.png", "out.mp4"), ("a.png", "out.webm"), ("a.gif", "out.gif"), ("a.webp", "out.gif")],
)
def test_an_animation_is_on_white_and_keeps_its_last_pause(tmp_path, name, out):
    frames = [Image.new("RGBA", (32, 32)) for _ in range(3)]
    for number, frame in enumerate(frames):
        frame.paste("black", (0, 16, 8 + number * 8, 32))
    frames[0].save(tmp_path / name, save_all=True, append_images=frames[1:], duration=[100, 100, 2000])
    first = read_clip(result := copied(tmp_path / name, out))[0][0]
    assert first[:8].min() > 245 and first[24:, :4].max() < 10
    with av.open(str(result)) as container:
        assert container.duration / av.time_base == pytest.approx(2.2, abs=0.02)


@pytest.mark.parametrize("name", ["a.webp", "a.avif", "a.mjpeg", "raw"])
def test_every_kind_of_animation_keeps_its_frames(tmp_path, name, caplog):
    frames = [Image.new("RGB", (32, 32), (grey,) * 3) for grey in (0, 60, 120, 180)]
    with (tmp_path / name).open("wb") as file:
        if name in ("a.mjpeg", "raw"):
            for frame in frames:
                frame.save(file, "JPEG")
        else:
            frames[0].save(file, save_all=True, append_images=frames[1:], duration=100)
    greys = [frame.mean() for frame, _ in read_clip(copied(tmp_path / name))]
    assert greys == pytest.approx([0, 60, 120, 180], abs=4)
    with caplog.at_level("INFO"):
        assert read_picture(copied(tmp_path / name, "out.png")).max() < 4 and "first frame" in caplog.text


def test_a_photo_with_a_gain_map_is_no_video(tmp_path):
    with (tmp_path / "photo").open("wb") as file:
        for side in (64, 16):
            Image.new("RGB", (side, side)).save(file, "JPEG")
    assert read_picture(copied(tmp_path / "photo", "out.gif")).shape == (64, 64, 3)
    with pytest.raises(PencilcamError, match="A picture needs"):
        copied(tmp_path / "photo")


def test_the_default_tracks_are_kept_and_not_the_first(tmp_path):
    unwanted = ("-f", "lavfi", "-i", "color=s=32x32:d=2", "-f", "lavfi", "-i", "anullsrc=d=2")
    tracks = ("-map", "2", "-map", "0", "-map", "3", "-map", "1")
    defaults = [f"-disposition:{n} {'default' if n % 2 else 0}".split() for n in range(4)]
    source = clapper(tmp_path / "a.mkv", *unwanted, *tracks, *np.ravel(defaults), "-c:a", "flac")
    assert beep_after_flash(copied(source)) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("order", ["tff", "bff"])
def test_interlaced_video_loses_its_comb_and_keeps_its_frames_and_colours(tmp_path, order):
    bar = "color=red:s=96x64:r=50:d=0.4[a];color=white:s=16x64:r=50[b];[a][b]overlay=x=n*4:shortest=1"
    fields = ("-vf", f"interlace={order}:lowpass=0", "-flags", "+ilme+ildct", "-colorspace", "bt709")
    source = ffmpeg("-f", "lavfi", "-i", bar, *fields, "-c:v", "libx264", "-crf", "5", tmp_path / "a.mkv")
    before, after = read_clip(source), read_clip(copied(source))
    assert [time for _, time in after] == pytest.approx([time for _, time in before])
    combed, clean = (
        max(difference(f[::2, :, 1], f[1::2, :, 1]) for f, _ in clip) for clip in (before, after)
    )
    assert combed > 10 and clean < 2
    assert difference(after[0][0][:, 60:], before[0][0][:, 60:]) < 3


def test_a_slow_disk_is_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr("pencilcam.media.video_reader.NETWORK_TIMEOUT_S", 0.01)
    content = ffmpeg(*PATTERN, tmp_path / "a.mkv").read_bytes()
    os.mkfifo(slow := tmp_path / "slow")

    def trickle():
        with slow.open("wb", buffering=0) as file:
            for part in (content[:100], content[100:200], content[200:]):
                threading.Event().wait(0.05)
                file.write(part)

    threading.Thread(target=trickle, daemon=True).start()
    assert first_frame(slow).shape == (64, 96, 3)


def test_b_frames_in_avi_come_evenly(tmp_path):
    times = [time for _, time in read_clip(copied(clapper(tmp_path / "a.avi", "-c:v", "libx264")))]
    assert np.diff(times) == pytest.approx([1001 / 30000] * 59)


def test_a_screen_recording_keeps_its_length_and_its_white(tmp_path):
    """Frames come only when something changes."""
    with closing(VideoWriter(tmp_path / "a.mp4", (64, 64, 3), Fraction(30), Fraction(1, 1000))) as writer:
        for seconds in (0, 0.03, 0.06, 0.1, 0.13, 0.16, 0.2, 3, 6, 9):
            writer.write(np.full((64, 64, 3), 255, np.uint8), seconds)
    assert float(probe(tmp_path / "a.mp4")["video"]["duration"]) == pytest.approx(9, abs=0.1)
    assert first_frame(tmp_path / "a.mp4").min() == 255


def test_a_title_in_an_old_code_page_does_no_harm(tmp_path):
    source = clapper(tmp_path / "a.avi", "-metadata", "title=Caf?", "-metadata:s:v", "title=Caf?")
    source.write_bytes(source.read_bytes().replace(b"Caf?", "Café".encode("cp1252")))
    assert b"Caf\xe9" in source.read_bytes() and len(read_clip(copied(source))) == len(read_clip(source)) > 50


def test_mp4_suits_browsers_and_has_no_location(tmp_path):
    source = clapper(tmp_path / "a.mov", "-metadata", "location=+48.85+002.29/", "-pix_fmt", "yuv444p")
    content, streams = copied(source).read_bytes(), probe(tmp_path / "out.mp4")
    assert b"+48.85" in source.read_bytes() and b"+48.85" not in content and b"loci" not in content
    assert content.index(b"moov") < content.index(b"mdat")
    assert [streams["video"][key] for key in ("codec_name", "pix_fmt")] == ["h264", "yuv420p"]


@pytest.mark.parametrize(("degrees", "mirrored"), [(180, False), (270, False), (0, True), (90, True)])
def test_turned_and_mirrored_clips_are_shown_as_ffmpeg_shows_them(tmp_path, degrees, mirrored):
    clip, tagged = ffmpeg(*PATTERN, tmp_path / "a.mp4"), tmp_path / "tagged.mp4"
    with av.open(str(clip)) as source, av.open(str(tagged), "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(degrees, hflip=mirrored)
        for packet in source.demux():
            packet.stream = stream
            if packet.size:
                target.mux(packet)
    shown = read_picture(ffmpeg("-i", tagged, "-frames:v", "1", tmp_path / "shown.png"))
    assert difference(first_frame(tagged), shown) < 4


def test_hdr_keeps_its_colours(tmp_path):
    Image.new("RGB", (64, 64), (200, 120, 90)).save(tmp_path / "skin.png")
    to_hlg = "zscale=tin=bt709:pin=bt709:min=gbr:rin=pc:t=arib-std-b67:p=bt2020:m=bt2020nc:r=tv:npl=203"
    tags = ("-color_trc", "arib-std-b67", "-color_primaries", "bt2020", "-colorspace", "bt2020nc")
    clip = ffmpeg(
        "-i", tmp_path / "skin.png", "-vf", f"format=gbrp,{to_hlg}", *PHONE, *tags, tmp_path / "a.mov"
    )
    assert (
        difference(first_frame(clip), (90, 120, 200)) < 12 < difference(read_clip(clip)[0][0], (90, 120, 200))
    )


def test_a_fast_clip_makes_a_gif_that_browsers_play_at_speed(tmp_path):
    clip = ffmpeg("-f", "lavfi", "-i", "testsrc2=s=64x48:r=120:d=0.5", tmp_path / "a.mp4")
    times = [time for _, time in read_clip(copied(clip, "out.gif"))]
    assert np.diff(times).min() > 0.019 and times[-1] == pytest.approx(0.49, abs=0.02)
    assert [time for _, time in read_clip(copied(tmp_path / "out.gif"))] == pytest.approx(times)


@pytest.mark.parametrize("name", ["a.mkv", "a.avi", "a.flv", "a.gif"])
def test_a_cut_file_is_named_and_leaves_nothing(tmp_path, name):
    clip = clapper(tmp_path / name)
    clip.write_bytes(clip.read_bytes()[: clip.stat().st_size // 2])
    with pytest.raises(PencilcamError, match=f"Cannot read .*{name}"):
        copied(clip)
    assert list(tmp_path.iterdir()) == [clip]
    assert not [thread for thread in threading.enumerate() if thread.name.endswith("code_0")]


def test_cover_art_is_no_video(tmp_path):
    Image.new("RGB", (64, 64)).save(tmp_path / "cover.png")
    song = ffmpeg("-f", "lavfi", "-i", BEEP, "-i", tmp_path / "cover.png", tmp_path / "song.mp3")
    with pytest.raises(PencilcamError, match="holds no video"):
        copied(song)


@pytest.mark.parametrize("width", [9000, 16000])
def test_past_8k_is_refused(tmp_path, width):
    with av.open(str(tmp_path / "big.avi"), "w") as container:
        stream = container.add_stream("mjpeg", 30, width=width, height=6000, pix_fmt="yuvj420p")
        packet = av.Packet(b"\xff\xd8 no frame need be decoded")
        packet.stream, packet.pts, packet.dts = stream, 0, 0
        container.mux(packet)
    with pytest.raises(PencilcamError, match=r"big\.avi is larger than 8K"):
        copied(tmp_path / "big.avi")


def test_a_slow_encoder_holds_the_decoder_back(tmp_path, monkeypatch):
    decoded, written, ahead, write = [], [], [], VideoWriter.write

    def slowly(writer, picture, seconds):
        threading.Event().wait(0.005)
        ahead.append(len(decoded) - len(written))
        written.append(seconds)
        write(writer, picture, seconds)

    monkeypatch.setattr(VideoWriter, "write", slowly)
    with VideoReader(str(clapper(tmp_path / "a.mp4", "-an"))) as reader:
        items = (decoded.append(item[1]) or item for item in reader.read())
        monkeypatch.setattr(reader, "read", lambda with_audio: items)
        convert_video(PassThrough(), reader, tmp_path / "out.mp4", lambda share: None)
    assert written == decoded == [Fraction(1001 * number, 30000) for number in range(60)]
    assert max(ahead) <= 2 * QUEUE_LENGTH + 2


RECORD_THEN_DIE = """
import os, signal, sys, numpy as np
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from pencilcam.media.video_writer import VideoWriter
writers = [
    VideoWriter(Path(name), (48, 64, 4 if "alpha" in name else 3), Fraction(30), Fraction(1, 1000), live=True)
    for name in sys.argv[1:]
]
for number in range(60):
    for writer, name in zip(writers, sys.argv[1:]):
        pixel = np.uint8([number * 4] * 3 + [255] * ("alpha" in name))
        writer.write(np.tile(pixel, (48, 64, 1)), number / 30)
os.kill(os.getpid(), signal.SIGKILL)
"""


def test_a_killed_recording_plays_to_its_last_half_second(tmp_path):
    paths = [
        tmp_path / name for name in (*(f"a{suffix}" for suffix in CONTAINERS), "alpha.mov", "alpha.webm")
    ]
    assert subprocess.run([sys.executable, "-c", RECORD_THEN_DIE, *paths]).returncode == -signal.SIGKILL
    for path in paths:
        with VideoReader(str(path)) as reader:
            greys = [frame.mean() for frame, _ in reader.frames()]
        assert len(greys) >= 44 and greys == pytest.approx(range(0, 4 * len(greys), 4), abs=4), path.name

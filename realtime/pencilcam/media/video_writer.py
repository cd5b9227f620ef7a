"""Video files, encoded by PyAV with each frame's own timestamp."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from PIL import Image

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError


@dataclass(frozen=True)
class Codec:
    name: str
    pixels: str
    options: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Container:
    opaque: Codec
    alpha: Codec | None = None
    # Audio in one of these codecs is copied; any other is encoded to the first.
    audio: tuple[str, ...] = ()


_H264 = Codec("libx264", "yuv420p", {"crf": "19", "preset": "superfast"})
_VP9 = {"crf": "26", "b": "0", "deadline": "realtime", "cpu-used": "8"}
CONTAINERS = {
    ".mp4": Container(_H264, audio=("aac", "mp3")),
    ".mov": Container(_H264, Codec("qtrle", "argb"), ("aac", "mp3")),
    ".mkv": Container(_H264, audio=("aac", "mp3", "opus", "vorbis", "flac")),
    ".webm": Container(
        Codec("libvpx-vp9", "yuv420p", _VP9), Codec("libvpx-vp9", "yuva420p", _VP9), ("opus", "vorbis")
    ),
    ".gif": Container(Codec("gif", "pal8")),
}
# Written in pieces, a recording plays up to the moment it was cut off.
_IN_PIECES = {
    "movflags": "empty_moov+default_base_moof",
    "frag_duration": "500000",
    "cluster_time_limit": "500",
    "flush_packets": "1",
}
_BT709 = 1


def check_video_name(path: Path, alpha: bool = False) -> None:
    suffixes = [suffix for suffix, container in CONTAINERS.items() if container.alpha or not alpha]
    if path.suffix.lower() not in suffixes:
        kind = "A transparent video" if alpha else "A video"
        raise PencilcamError(f"Cannot write {path}. {kind} needs a name that ends in {', '.join(suffixes)}.")


class VideoWriter:
    """Takes frames of one `shape`: BGR, or BGRA where the container has alpha."""

    def __init__(
        self, path: Path, shape: tuple[int, ...], rate: Fraction, time_base: Fraction, live: bool = False
    ) -> None:
        self._kind = CONTAINERS[path.suffix.lower()]
        self._codec = self._kind.alpha if shape[2] == 4 and self._kind.alpha else self._kind.opaque
        self._container = av.open(
            f"file:{path}", "w", container_options=_IN_PIECES if live else {"movflags": "faststart"}
        )
        options = self._codec.options | ({"tune": "zerolatency"} if live and self._codec is _H264 else {})
        video = self._container.add_stream(self._codec.name, rate, options)
        assert isinstance(video, av.VideoStream)
        self._yuv = self._codec.pixels.startswith("yuv")
        # Chroma at half size needs even sides.
        video.height, video.width = (side + side % 2 * self._yuv for side in shape[:2])
        video.pix_fmt, video.time_base, video.codec_context.time_base = (
            self._codec.pixels,
            time_base,
            time_base,
        )
        if self._yuv:
            video.codec_context.colorspace = video.codec_context.color_primaries = (
                video.codec_context.color_trc
            ) = _BT709
        self._video, self._time_base, self._last_tick = video, time_base, -1
        self._audio: av.AudioStream | None = None
        self._audio_end = Fraction(0)
        self._copy_audio, self._audio_start = False, Fraction(0)

    def add_audio(self, source: av.AudioStream, start: Fraction) -> None:
        """Call before the first frame. `start` is the source's time zero."""
        if not self._kind.audio:
            return
        # MP4 cannot hold MP3 at telephone rates.
        self._copy_audio = source.codec.canonical_name in self._kind.audio and source.rate >= 16000
        self._audio_start = start
        if self._copy_audio:
            self._audio = self._container.add_stream_from_template(source)
        else:
            stream = self._container.add_stream(
                {"opus": "libopus"}.get(self._kind.audio[0], self._kind.audio[0]), 48000
            )
            assert isinstance(stream, av.AudioStream)
            self._audio = stream

    def write(self, picture: Pixels, seconds: Fraction | float) -> None:
        rows, columns = self._video.height - picture.shape[0], self._video.width - picture.shape[1]
        if rows or columns:
            picture = cv2.copyMakeBorder(picture, 0, rows, 0, columns, cv2.BORDER_REPLICATE)
        frame = (
            _paletted(picture)
            if self._codec.pixels == "pal8"
            else av.VideoFrame.from_ndarray(picture, "bgra" if picture.shape[2] == 4 else "bgr24")
        )
        if self._yuv:
            frame = frame.reformat(
                format=self._codec.pixels, dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
            )
        self._last_tick = max(round(seconds / self._time_base), self._last_tick + 1)
        frame.pts, frame.time_base = self._last_tick, self._time_base
        self._container.mux(self._video.encode(frame))

    def write_audio(self, packet: av.Packet) -> None:
        if self._audio is None:
            return
        if not self._copy_audio:
            for frame in packet.decode():
                assert isinstance(frame, av.AudioFrame)
                if frame.pts is not None and frame.time_base:
                    # WMA's timestamps overlap, and a muxer refuses sound that goes backwards.
                    start = max(frame.pts * frame.time_base - self._audio_start, self._audio_end)
                    self._audio_end = start + Fraction(frame.samples, frame.sample_rate)
                    frame.pts, frame.time_base = (
                        round(start * frame.sample_rate),
                        Fraction(1, frame.sample_rate),
                    )
                self._container.mux(self._audio.encode(frame))
        elif packet.dts is not None and packet.pts is not None and packet.time_base:
            ticks = round(self._audio_start / packet.time_base)
            packet.pts, packet.dts, packet.stream = packet.pts - ticks, packet.dts - ticks, self._audio
            self._container.mux(packet)

    def close(self) -> None:
        with self._container:
            self._container.mux(self._video.encode(None))
            if self._audio and not self._copy_audio:
                self._container.mux(self._audio.encode(None))


def _paletted(picture: Pixels) -> av.VideoFrame:
    """FFmpeg's fixed GIF palette has four greys. A palette made for the frame has all it needs."""
    indexed = Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)).quantize(128)
    palette = np.full((256, 4), 255, np.uint8)
    colours = np.reshape(indexed.getpalette() or [], (-1, 3))
    palette[: len(colours), 1:] = colours
    return av.VideoFrame.from_ndarray((np.asarray(indexed), palette), "pal8")  # type: ignore[arg-type]

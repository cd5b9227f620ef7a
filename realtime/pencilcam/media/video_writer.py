"""Video files, encoded by PyAV with each frame's own timestamp."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from io import RawIOBase
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from PIL import Image

from pencilcam.media.sound import CopiedSound, EncodedSound, open_sound
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError


@dataclass(frozen=True)
class Codec:
    name: str
    pixels: str
    options: dict[str, str] = field(default_factory=dict)
    # These stop the encoder from buffering frames, which a killed recording would lose.
    live_options: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Container:
    opaque: Codec
    alpha: Codec | None = None
    # Audio in one of these codecs is copied; any other is encoded to the first.
    audio: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    # These write a recording in fragments, so that it plays up to the moment it was cut off.
    live_options: dict[str, str] = field(default_factory=dict)


# With B-frames, an MP4 whose last frames are far apart states too short a length.
_H264 = Codec("libx264", "yuv420p", {"crf": "19", "preset": "superfast", "bf": "0"}, {"tune": "zerolatency"})
_VP9 = Codec(
    "libvpx-vp9",
    "yuv420p",
    {"crf": "26", "b": "0", "deadline": "realtime", "cpu-used": "8"},
    {"lag-in-frames": "0"},
)
_QUICKTIME = (
    {"movflags": "faststart"},
    {"movflags": "empty_moov+default_base_moof", "frag_duration": "500000"},
)
_MATROSKA = {"cluster_time_limit": "500"}
CONTAINERS = {
    ".mp4": Container(_H264, None, ("aac", "mp3"), *_QUICKTIME),
    ".mov": Container(_H264, Codec("qtrle", "argb"), ("aac", "mp3"), *_QUICKTIME),
    ".mkv": Container(_H264, audio=("aac", "mp3", "opus", "vorbis", "flac"), live_options=_MATROSKA),
    ".webm": Container(_VP9, replace(_VP9, pixels="yuva420p"), ("opus", "vorbis"), live_options=_MATROSKA),
    ".gif": Container(Codec("gif", "pal8")),
}
_BT709 = 1
# A GIF counts in hundredths of a second, and browsers stretch a frame of one hundredth to ten.
_GIF_TICK_S, _LEAST_GIF_TICKS = Fraction(1, 100), 2


def check_video_name(path: Path, alpha: bool = False) -> None:
    suffixes = [suffix for suffix, container in CONTAINERS.items() if container.alpha or not alpha]
    if path.suffix.lower() not in suffixes:
        kind = "A transparent video" if alpha else "A video"
        raise PencilcamError(f"Cannot write {path}. {kind} needs a name that ends in {', '.join(suffixes)}.")


class VideoWriter:
    """Takes frames of one `shape`: BGR, or BGRA where the container has alpha."""

    def __init__(
        self,
        path: Path,
        shape: tuple[int, ...],
        rate: Fraction,
        time_base: Fraction,
        live: bool = False,
        into: RawIOBase | None = None,
    ) -> None:
        """A `live` MP4 or WebM can go `into` a stream. `path` then only names its kind."""
        self._kind = CONTAINERS[path.suffix.lower()]
        self._codec = self._kind.alpha if shape[2] == 4 and self._kind.alpha else self._kind.opaque
        muxing = self._kind.live_options | {"flush_packets": "1"} if live else self._kind.options
        self._container = av.open(
            into or f"file:{path}", "w", path.suffix[1:] if into else None, container_options=muxing
        )
        self._gif = self._codec.name == "gif"
        time_base = _GIF_TICK_S if self._gif else time_base
        options = self._codec.options | (self._codec.live_options if live else {})
        video = self._container.add_stream(self._codec.name, rate, options)
        assert isinstance(video, av.VideoStream)
        self._yuv = self._codec.pixels.startswith("yuv")
        self._encoder = encoder = video.codec_context
        # Chroma at half size needs even sides.
        encoder.height, encoder.width = (side + side % 2 * self._yuv for side in shape[:2])
        encoder.pix_fmt, encoder.time_base, video.time_base = self._codec.pixels, time_base, time_base
        if self._yuv:
            encoder.colorspace = encoder.color_primaries = encoder.color_trc = _BT709
        self._video, self._time_base, self._last_tick = video, time_base, -_LEAST_GIF_TICKS
        self._reformatter = VideoReformatter()
        self._sound: CopiedSound | EncodedSound | None = None

    def add_audio(self, source: av.AudioStream, start: Fraction) -> None:
        """Call before the first frame. `start` is the source's time zero."""
        if self._kind.audio:
            self._sound = open_sound(self._container, self._kind.audio, source, start)

    def write(self, picture: Pixels, seconds: Fraction | float) -> None:
        tick = max(0, round(seconds / self._time_base))
        if self._gif and tick < self._last_tick + _LEAST_GIF_TICKS:
            return
        frame = _paletted(picture) if self._gif else self._frame(picture)
        self._last_tick = max(tick, self._last_tick + 1)
        frame.pts, frame.time_base = self._last_tick, self._time_base
        self._container.mux(self._video.encode(frame))

    def write_audio(self, packet: av.Packet) -> None:
        if self._sound:
            self._sound.write(packet)

    def close(self) -> None:
        with self._container:
            self._container.mux(self._video.encode(None))
            if self._sound:
                self._sound.finish()

    def _frame(self, picture: Pixels) -> av.VideoFrame:
        rows, columns = self._encoder.height - picture.shape[0], self._encoder.width - picture.shape[1]
        if rows or columns:
            picture = cv2.copyMakeBorder(picture, 0, rows, 0, columns, cv2.BORDER_REPLICATE)
        frame = av.VideoFrame.from_numpy_buffer(
            np.ascontiguousarray(picture), "bgra" if picture.shape[2] == 4 else "bgr24"
        )
        if not self._yuv:
            return frame
        return self._reformatter.reformat(
            frame,
            format=self._codec.pixels,
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            interpolation=Interpolation.BILINEAR | Interpolation.ACCURATE_RND,  # or white turns greenish
            threads=1,
        )


def _paletted(picture: Pixels) -> av.VideoFrame:
    """FFmpeg's fixed GIF palette has four greys. A palette made for the frame has all it needs."""
    blue, green, red = cv2.split(picture)
    if np.array_equal(blue, green) and np.array_equal(green, red):  # several times quicker
        indices, colours = green >> 2, np.linspace(0, 255, 64).round()[:, None]
    else:
        indexed = Image.fromarray(cv2.merge([red, green, blue])).quantize(128)
        indices, colours = np.asarray(indexed), np.reshape(indexed.getpalette() or [], (-1, 3))
    palette = np.full((256, 4), 255, np.uint8)
    palette[: len(colours), 1:] = colours
    return av.VideoFrame.from_ndarray((indices, palette), "pal8")

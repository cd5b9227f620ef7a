"""Video files and streams, decoded by PyAV into upright BGR frames."""

import itertools
import logging
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Self

import av

from pencilcam.core.urls import is_url, stream_name
from pencilcam.media.clock import Clock, as_fraction
from pencilcam.media.deinterlace import Deinterlacer, TimedFrame
from pencilcam.media.frame_converter import FrameConverter
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

log = logging.getLogger(__name__)

MAX_PIXELS = 8192 * 4320
NETWORK_TIMEOUT_S = 5.0
# These containers state their length. In others it is an estimate, and proves nothing.
FORMATS_WITH_DURATION = {"mov", "matroska", "avi", "flv"}
SHORTFALL_S = 0.25
# Demuxers that read only the file they are given. FFmpeg also plays playlists, and even plain text.
SELF_CONTAINED = "mov,matroska,avi,asf,mpegts,mpeg,flv,ogg,mxf,dv,gif,apng,webp_anim,jpeg_pipe,mjpeg"
_REPAIR_ADVICE = "Copy it again, or save what is there with: ffmpeg -i IN -c copy OUT"


def has_several_frames(path: Path, formats: str) -> bool:
    """Whether it opens as one of `formats`, with two frames of one size. A photo's gain map is smaller."""
    with suppress(PencilcamError), VideoReader(str(path), formats) as reader:
        shapes = [picture.shape for picture, _ in itertools.islice(reader.frames(), 2)]
        return len(shapes) == 2 and shapes[0] == shapes[1]
    return False


def _is_default(stream: av.stream.Stream) -> bool:
    """A player takes the first track that is marked so, or else the first."""
    return bool(stream.disposition & av.stream.Disposition.default)


class VideoReader:
    def __init__(self, location: str, formats: str | None = None) -> None:
        """`formats`, if given, are the only FFmpeg demuxers that may be used."""
        self.name = stream_name(location) if is_url(location) else location
        try:
            # The prefix stops FFmpeg from taking a colon in a file's name for a protocol.
            self._container = av.open(
                location if is_url(location) else f"file:{location}",
                # Opening decodes a frame or two, which at any size could take gigabytes.
                options={"max_pixels": str(2 * MAX_PIXELS)}
                # Without a limit, FFmpeg searches a silent FLV stream for its sound for five seconds.
                | ({"analyzeduration": "1000000"} if is_url(location) else {})
                | ({"format_whitelist": formats} if formats else {}),
                timeout=NETWORK_TIMEOUT_S if is_url(location) else None,  # a disk may need longer to spin up
            )
        except av.FFmpegError as error:
            raise self._unreadable(error.strerror) from error
        streams = self._container.streams
        videos = [
            stream
            for stream in streams.video
            if stream.codec_context and not stream.disposition & av.stream.Disposition.attached_pic
        ]
        if not videos:
            self.close()
            raise self._unreadable("it holds no video")
        # An animated AVIF holds a still of its first frame, ahead of the animation.
        self._video = max(videos, key=lambda stream: (stream.frames != 1, _is_default(stream)))
        pixel_aspect = as_fraction(self._video.sample_aspect_ratio) or Fraction(1)
        decoder = self._video.codec_context
        if decoder.width * decoder.height * max(Fraction(1), pixel_aspect) > MAX_PIXELS:
            self.close()
            raise PencilcamError(f"{self.name} is larger than 8K. Make it smaller first.")
        if not decoder.width and not is_url(location):  # FFmpeg forgets a size that is over max_pixels
            self.close()
            raise PencilcamError(f"{self.name} is larger than 8K, or damaged.")
        decoder.options = {"max_pixels": str(2 * MAX_PIXELS)}  # the size may change later
        self._converter = FrameConverter(pixel_aspect)
        self.sound_tracks = len(streams.audio)
        self.audio = max(
            (track for track in streams.audio if track.codec_context), key=_is_default, default=None
        )
        self.start = Fraction(self._container.start_time or 0, av.time_base)
        self._format = self._container.format.name.split(",")[0]
        self._clock = Clock(self._video, self.start, use_pts=self._format != "avi")
        self.rate, self.time_base = self._clock.rate, self._clock.time_base
        self._remote, self._damaged = is_url(location), False
        # Segmented streams are live too, but arrive in bursts.
        self.paced_by_sender = (
            self._remote and not self._container.duration and self._format not in ("hls", "dash")
        )
        self.duration = (self._container.duration or 0) / av.time_base

    def read(self, with_audio: bool = False) -> Iterator[tuple[Pixels, Fraction] | av.Packet]:
        """Each frame with its time in seconds from the start; between them, audio packets if asked for."""
        reached, frame, deinterlacer = Fraction(0), None, Deinterlacer()
        try:
            for packet in self._container.demux():
                if (
                    tick := packet.dts if packet.pts is None else packet.pts
                ) is not None and packet.time_base:
                    reached = max(reached, (tick + (packet.duration or 0)) * packet.time_base)
                if packet.stream_index == self._video.index:
                    for frame in self._decoded(packet):
                        yield from self._as_bgr(deinterlacer.push(frame, self._clock.time_of(frame)))
                elif with_audio and self.audio and packet.stream_index == self.audio.index:
                    yield packet
            yield from self._as_bgr(deinterlacer.flush())
        except av.FFmpegError as error:
            raise self._unreadable(error.strerror) from error
        if frame is None:
            raise self._unreadable("it holds no frames")
        # A file that is truncated between two packets looks complete to FFmpeg.
        if reached < (stated := self._stated_length()) - SHORTFALL_S - 2 / self.rate:
            raise self._unreadable(
                f"it is cut short, at {float(reached):.1f} s of {stated:.1f} s. {_REPAIR_ADVICE}"
            )
        if self._damaged and not self._remote:
            log.warning("%s is cut short or damaged in places. What could be read was drawn.", self.name)
        # A pause at the end, as a GIF often has, would be lost with no frame to close it.
        if (closing := self._clock.end_of_pause(frame)) is not None:
            yield from self._as_bgr(itertools.chain(deinterlacer.push(frame, closing), deinterlacer.flush()))

    def frames(self) -> Iterator[tuple[Pixels, Fraction]]:
        return (item for item in self.read() if isinstance(item, tuple))

    def close(self) -> None:
        self._container.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _as_bgr(self, frames: Iterator[TimedFrame]) -> Iterator[tuple[Pixels, Fraction]]:
        return ((self._converter.to_bgr(frame), seconds) for frame, seconds in frames)

    def _decoded(self, packet: av.Packet) -> list[av.VideoFrame]:
        if packet.is_corrupt:
            self._note_damage()
        try:
            return self._video.decode(packet)
        except av.InvalidDataError:
            self._note_damage()
            return []

    def _note_damage(self) -> None:
        # A network loses a frame now and then, and a transport stream is a recording of one.
        if not self._remote and self._format != "mpegts":
            raise self._unreadable(f"it is cut short or damaged. {_REPAIR_ADVICE}")
        self._damaged = True

    def _stated_length(self) -> float:
        if self._remote or self._format not in FORMATS_WITH_DURATION:
            return 0
        # FFmpeg scales an AVI's duration down to what is left of the file, but not its count of frames.
        return float(self._video.frames * self.time_base) if self._format == "avi" else self.duration

    def _unreadable(self, reason: str | None) -> PencilcamError:
        return PencilcamError(f"Cannot read {self.name}: {reason}.")

"""Video files and streams, decoded by PyAV into upright BGR frames."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Self

import av

from pencilcam.media.display import Display
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

MAX_PIXELS = 8192 * 4320
NETWORK_TIMEOUT_S = 5.0
# A browser's recording has no rate, and FFmpeg then guesses its clock's, 1000 a second.
FASTEST_RATE, USUAL_RATE = 240, 30
# These containers state their length. In others it is an estimate, and proves nothing.
STATE_THEIR_LENGTH = {"mov", "matroska", "avi"}
SHORTFALL_S = 0.25


def is_url(location: str) -> bool:
    return "://" in location


class VideoReader:
    def __init__(self, location: str, formats: str | None = None) -> None:
        """`formats`, if given, are the only FFmpeg demuxers that may be used."""
        # A camera's URL often holds its password, which stays out of messages.
        host = re.sub(r".*?://([^/]*@)?([^/?]*).*", r"\2", location)
        self.name = f"the stream at {host}" if is_url(location) else location
        try:
            # The prefix stops FFmpeg from taking a colon in a file's name for a protocol.
            self._container = av.open(
                location if is_url(location) else f"file:{location}",
                # Opening decodes a frame or two, which at any size could take gigabytes.
                options={"max_pixels": str(2 * MAX_PIXELS)}
                | ({"format_whitelist": formats} if formats else {}),
                timeout=NETWORK_TIMEOUT_S,
                metadata_errors="replace",
            )
        except av.FFmpegError as error:
            raise self._unreadable(error.strerror) from error
        streams = self._container.streams
        moving = [
            stream
            for stream in streams.video
            if stream.codec_context and not stream.disposition & av.stream.Disposition.attached_pic
        ]
        if not moving:
            self.close()
            raise self._unreadable("it holds no video")
        self._video = moving[0]
        pixel_aspect = Fraction(self._video.sample_aspect_ratio or 1)
        if self._video.width * self._video.height * max(1, pixel_aspect) > MAX_PIXELS:
            self.close()
            raise PencilcamError(f"{self.name} is larger than 8K. Make it smaller first.")
        self._video.codec_context.options = {"max_pixels": str(2 * MAX_PIXELS)}  # the size may change later
        self._display = Display(pixel_aspect)
        self.audio = next((stream for stream in streams.audio if stream.codec_context), None)
        rates = (self._video.guessed_rate, self._video.average_rate, USUAL_RATE)
        self.rate = Fraction(next(rate for rate in rates if rate and rate <= FASTEST_RATE))
        self.time_base = self._video.time_base or 1 / self.rate
        self.start = Fraction(self._container.start_time or 0, av.time_base)
        self._remote = is_url(location)
        # Segmented streams are live too, but arrive in bursts.
        self.paced_by_sender = (
            self._remote
            and not self._container.duration
            and self._container.format.name not in ("hls", "dash")
        )
        self.duration = (self._container.duration or 0) / av.time_base

    def read(self, with_audio: bool = False) -> Iterator[tuple[Pixels, Fraction] | av.Packet]:
        """Each frame with its time in seconds from the start; between them, audio packets if asked for."""
        seconds: Fraction | None = None
        reached = Fraction(0)
        try:
            for packet in self._container.demux():
                if (
                    tick := packet.dts if packet.pts is None else packet.pts
                ) is not None and packet.time_base:
                    reached = max(reached, (tick + (packet.duration or 0)) * packet.time_base)
                if packet.stream.index == self._video.index:
                    for frame in self._decoded(packet):
                        seconds = self._time_of(frame, seconds)
                        yield self._display.show(frame), seconds
                elif with_audio and self.audio and packet.stream.index == self.audio.index:
                    yield packet
        except av.FFmpegError as error:
            raise self._unreadable(error.strerror) from error
        if seconds is None:
            raise self._unreadable("it holds no frames")
        # FFmpeg takes a cut between two frames for the end of the file.
        if reached < (stated := self._stated_length()) - SHORTFALL_S - 2 / self.rate:
            raise self._unreadable(f"it is cut short, at {float(reached):.1f} s of {stated:.1f} s")

    def frames(self) -> Iterator[tuple[Pixels, Fraction]]:
        return (item for item in self.read() if isinstance(item, tuple))

    def close(self) -> None:
        self._container.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _decoded(self, packet: av.Packet) -> list[av.VideoFrame]:
        if packet.is_corrupt and not self._remote:
            raise self._unreadable("it is cut short or damaged")
        try:
            return self._video.decode(packet)
        except av.InvalidDataError:
            if self._remote:  # a network loses a frame now and then
                return []
            raise

    def _time_of(self, frame: av.VideoFrame, last: Fraction | None) -> Fraction:
        stamped = None if frame.pts is None else frame.pts * self.time_base - self.start
        if last is None:
            return max(stamped or Fraction(0), Fraction(0))
        return stamped if stamped is not None and stamped > last else last + 1 / self.rate

    def _stated_length(self) -> float:
        container = self._container.format.name.split(",")[0]
        if self._remote or container not in STATE_THEIR_LENGTH:
            return 0
        # FFmpeg scales an AVI's duration down to what is left of the file, but not its count of frames.
        return float(self._video.frames * self.time_base) if container == "avi" else self.duration

    def _unreadable(self, reason: str | None) -> PencilcamError:
        return PencilcamError(f"Cannot read {self.name}: {reason}.")

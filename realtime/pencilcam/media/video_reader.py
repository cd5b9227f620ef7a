"""Video files and streams, decoded by PyAV into upright BGR frames."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Self

import av
import numpy as np

from pencilcam_engines.canvas import Pixels
from pencilcam_engines.errors import PencilcamError

MAX_PIXELS = 8192 * 4320
NETWORK_TIMEOUT_S = 5.0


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
                options={"format_whitelist": formats} if formats else None,
                timeout=NETWORK_TIMEOUT_S,
                metadata_errors="replace",
            )
        except av.FFmpegError as error:
            raise self._unreadable(error.strerror) from error
        streams = self._container.streams
        if not streams.video or not streams.video[0].codec_context:
            self.close()
            raise self._unreadable("it holds no video")
        self._video = streams.video[0]
        if self._video.width * self._video.height > MAX_PIXELS:
            self.close()
            raise PencilcamError(f"{self.name} is larger than 8K. Make it smaller first.")
        self.audio = next((stream for stream in streams.audio if stream.codec_context), None)
        self.rate = Fraction(self._video.guessed_rate or 30)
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
        seconds = -1 / self.rate
        try:
            for packet in self._container.demux(
                self._video, *([self.audio] if with_audio and self.audio else [])
            ):
                if packet.stream.index != self._video.index:
                    yield packet
                    continue
                if packet.is_corrupt and not self._remote:
                    raise self._unreadable("it is cut short or damaged")
                for frame in self._decoded(packet):
                    stamped = None if frame.pts is None else frame.pts * self.time_base - self.start
                    seconds = (
                        stamped if stamped is not None and stamped > seconds else seconds + 1 / self.rate
                    )
                    yield self._upright(frame), seconds
        except av.FFmpegError as error:
            raise self._unreadable(error.strerror) from error
        if seconds < 0:
            raise self._unreadable("it holds no frames")

    def frames(self) -> Iterator[tuple[Pixels, Fraction]]:
        return (item for item in self.read() if isinstance(item, tuple))

    def close(self) -> None:
        self._container.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _decoded(self, packet: av.Packet) -> list[av.VideoFrame]:
        try:
            return self._video.decode(packet)
        except av.InvalidDataError:
            if self._remote:  # a network loses a frame now and then
                return []
            raise

    def _upright(self, frame: av.VideoFrame) -> Pixels:
        width = round(frame.width * (self._video.sample_aspect_ratio or 1))
        return np.ascontiguousarray(
            np.rot90(frame.to_ndarray(format="bgr24", width=width), round(frame.rotation / 90))
        )

    def _unreadable(self, reason: str | None) -> PencilcamError:
        return PencilcamError(f"Cannot read {self.name}: {reason}.")

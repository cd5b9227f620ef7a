"""A video's sound, carried into another container in step with its pictures."""

import logging
from fractions import Fraction

import av
from av.container import OutputContainer

log = logging.getLogger(__name__)

RATE_HZ = 48000
# MP4 cannot hold MP3 at telephone rates.
_LOWEST_COPIED_HZ = 16000
# The sound before time zero that a decoder needs, to start cleanly.
_PRE_ROLL_S = 0.08


class CopiedSound:
    def __init__(self, container: OutputContainer, source: av.AudioStream, start: Fraction) -> None:
        self._container, self._start = container, start
        self._stream = container.add_stream_from_template(source)
        # FFmpeg reports trimmed-off sound as padding. `write` drops it, so players must not skip it again.
        if (copy := self._stream.codec_context).initial_padding > _PRE_ROLL_S * copy.rate:
            copy.initial_padding = 0
        self._last: tuple[int, int] | None = None  # tick and duration

    def write(self, packet: av.Packet) -> None:
        if packet.pts is None or not packet.time_base:
            return
        tick = packet.pts - round(self._start / packet.time_base)
        # A trimmed MP4 still holds sound that was cut off, and Matroska would play it.
        if self._last is None and tick * packet.time_base < -_PRE_ROLL_S:
            return
        # Where recordings were joined, time starts again. The pictures carry on, so the sound must.
        if self._last and tick <= self._last[0]:
            tick = sum(self._last)
        self._last = tick, packet.duration or 1
        packet.pts, packet.dts, packet.stream = tick, tick, self._stream
        self._container.mux(packet)

    def finish(self) -> None:
        """Packets are written as they come, so there is nothing to flush."""


class EncodedSound:
    def __init__(self, container: OutputContainer, codec: str, start: Fraction) -> None:
        stream = container.add_stream({"opus": "libopus"}.get(codec, codec), RATE_HZ)
        assert isinstance(stream, av.AudioStream)
        self._container, self._stream, self._start = container, stream, start
        self._resampler, self._input_format = av.AudioResampler(), ("", "", 0)
        self._end, self._damaged = 0, False

    def write(self, packet: av.Packet) -> None:
        try:
            frames = packet.decode()
        except av.FFmpegError:
            self._damaged = True
            return
        for frame in frames:
            assert isinstance(frame, av.AudioFrame)
            # A broadcast goes from stereo to surround and back, and a resampler takes only one layout.
            if (current := (frame.format.name, frame.layout.name, frame.sample_rate)) != self._input_format:
                self._encode(None)
                encoder = self._stream.codec_context
                self._resampler = av.AudioResampler(encoder.format, encoder.layout, RATE_HZ)
                self._input_format = current
            self._encode(frame)

    def finish(self) -> None:
        self._encode(None)
        self._container.mux(self._stream.encode(None))
        if self._damaged:
            log.warning("Part of the sound is damaged, and was left out.")

    def _encode(self, source: av.AudioFrame | None) -> None:
        for frame in self._resampler.resample(source):
            stated = frame.pts * frame.time_base - self._start if frame.pts and frame.time_base else 0
            # WMA's timestamps overlap, and a muxer refuses sound that goes backwards.
            frame.pts, frame.time_base = max(round(stated * RATE_HZ), self._end), Fraction(1, RATE_HZ)
            self._end = frame.pts + frame.samples
            self._container.mux(self._stream.encode(frame))


def open_sound(
    container: OutputContainer, codecs: tuple[str, ...], source: av.AudioStream, start: Fraction
) -> CopiedSound | EncodedSound:
    """Sound in one of `codecs` is copied; any other is encoded to the first. `start` becomes time zero."""
    decoder = source.codec_context
    if decoder.codec.canonical_name in codecs and decoder.rate >= _LOWEST_COPIED_HZ:
        return CopiedSound(container, source, start)
    return EncodedSound(container, codecs[0], start)

"""The time at which each decoded frame is shown."""

from fractions import Fraction

import av

# A browser's recording states no frame rate, and FFmpeg then reports its time base's, 1000 a second.
FASTEST_RATE, USUAL_RATE = 240, 30
_MILLISECOND = Fraction(1, 1000)
# A timestamp that goes back further than this starts a joined recording, and is not a frame out of order.
_RESTART_S = 1


def as_fraction(ratio: av.AVRational) -> Fraction:
    """Zero if FFmpeg has left it unset."""
    return Fraction(ratio.num, ratio.den) if ratio else Fraction(0)


class Clock:
    """Gives frames their times, in seconds from `start`. Times only rise, and fit `time_base`."""

    def __init__(self, stream: av.VideoStream, start: Fraction, use_pts: bool) -> None:
        """`use_pts` is False for AVI, which stores only decoding times. FFmpeg's guesses are out of order."""
        rates = map(as_fraction, (stream.guessed_rate, stream.average_rate))
        self.rate = next((rate for rate in rates if 0 < rate <= FASTEST_RATE), Fraction(USUAL_RATE))
        self._tick = as_fraction(stream.time_base) or 1 / self.rate
        self._start, self._use_pts = start, use_pts
        # Matroska and others round to milliseconds, which would make 29.97 a variable rate.
        self._constant_rate = self._tick == _MILLISECOND and self.rate.denominator in (1, 1001)
        self.time_base = _MILLISECOND / (self.rate / 1000).numerator if self._constant_rate else self._tick
        self._last: Fraction | None = None
        self._last_stated: Fraction | None = None

    def time_of(self, frame: av.VideoFrame) -> Fraction:
        ticks = frame.pts if self._use_pts else frame.dts
        stated = None if ticks is None else ticks * self._tick - self._start
        before, self._last_stated = self._last_stated, stated
        if self._last is None:
            self._last = max(stated or Fraction(0), Fraction(0))
            return self._last
        due = self._last + 1 / self.rate
        if stated is not None and before is not None and before < stated < self._last - _RESTART_S:
            stated += self._last - before  # a joined recording, which keeps its own pace
        elif stated is None or stated <= self._last:
            stated = due
        self._constant_rate = self._constant_rate and abs(stated - due) <= _MILLISECOND
        self._last = due if self._constant_rate else stated
        return self._last

    def end_of_pause(self, last_frame: av.VideoFrame) -> Fraction | None:
        """The time at which to repeat the last frame, if it lasts much longer than a frame should."""
        extra = (last_frame.duration or 0) * self._tick - 1 / self.rate
        return self._last + extra if self._last is not None and extra > 1 / self.rate else None

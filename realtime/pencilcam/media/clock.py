"""The time at which each decoded frame is shown."""

from fractions import Fraction

import av

# A browser's recording has no rate, and FFmpeg then guesses its clock's, 1000 a second.
FASTEST_RATE, USUAL_RATE = 240, 30
_MILLISECOND = Fraction(1, 1000)
# Further back than frames are ever out of order.
_RESTART_S = 1


def exact(ratio: av.AVRational) -> Fraction:
    """Zero if it is unset."""
    return Fraction(ratio.num, ratio.den) if ratio else Fraction(0)


class Clock:
    """Seconds from `start`. They only go forwards, and `time_base` is fine enough to hold them."""

    def __init__(self, stream: av.VideoStream, start: Fraction, stamps_pictures: bool) -> None:
        """AVI stamps only packets, and the times that FFmpeg makes up for its B-frames are out of order."""
        rates = map(exact, (stream.guessed_rate, stream.average_rate))
        self.rate = next((rate for rate in rates if 0 < rate <= FASTEST_RATE), Fraction(USUAL_RATE))
        self._tick = exact(stream.time_base) or 1 / self.rate
        self._start, self._stamps_pictures = start, stamps_pictures
        # Matroska and others round to milliseconds, which would make 29.97 a variable rate.
        self._even = self._tick == _MILLISECOND and self.rate.denominator in (1, 1001)
        self.time_base = _MILLISECOND / (self.rate / 1000).numerator if self._even else self._tick
        self._last: Fraction | None = None
        self._last_stamped: Fraction | None = None

    def time_of(self, frame: av.VideoFrame) -> Fraction:
        ticks = frame.pts if self._stamps_pictures else frame.dts
        stamped = None if ticks is None else ticks * self._tick - self._start
        before, self._last_stamped = self._last_stamped, stamped
        if self._last is None:
            self._last = max(stamped or Fraction(0), Fraction(0))
            return self._last
        due = self._last + 1 / self.rate
        if stamped is not None and before is not None and before < stamped < self._last - _RESTART_S:
            stamped += self._last - before  # a joined recording, which keeps its own pace
        elif stamped is None or stamped <= self._last:
            stamped = due
        self._even = self._even and abs(stamped - due) <= _MILLISECOND
        self._last = due if self._even else stamped
        return self._last

    def end_of_pause(self, last_frame: av.VideoFrame) -> Fraction | None:
        """When to show it again, if it lasts much longer than a frame should."""
        extra = (last_frame.duration or 0) * self._tick - 1 / self.rate
        return self._last + extra if self._last is not None and extra > 1 / self.rate else None

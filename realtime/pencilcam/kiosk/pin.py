"""The operator's PIN, and the sessions that it opens."""

import math
import secrets
import time
from collections.abc import Callable

# After this many wrong guesses each one more doubles the wait, so four digits take weeks to try.
FREE_GUESSES, FIRST_WAIT_S, LONGEST_WAIT_S = 3, 5.0, 300.0
# A session ends when its page has not been heard from for this long.
SESSION_S = 120.0


class PinGate:
    """Each listener has its own, so that guesses from a phone cannot lock the booth's screen.

    Used only from the event loop, which makes guesses take turns.
    """

    def __init__(self, pin: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._pin, self._clock = pin, clock
        self._wrong, self._locked_until = 0, -math.inf
        self._used_at: dict[str, float] = {}

    @property
    def wait_s(self) -> int:
        """Until the next guess is looked at."""
        return math.ceil(max(0, self._locked_until - self._clock()))

    def sign_in(self, guess: str) -> str | None:
        """A session's token, if the guess is right and there is no wait."""
        if self.wait_s:
            return None
        if not secrets.compare_digest(guess.encode(errors="replace"), self._pin.encode()):
            self._wrong += 1
            if (excess := self._wrong - FREE_GUESSES) >= 0:
                self._locked_until = self._clock() + min(FIRST_WAIT_S * 2 ** min(excess, 16), LONGEST_WAIT_S)
            return None
        self._wrong, token = 0, secrets.token_urlsafe(24)
        self._used_at[token] = self._clock()
        return token

    def admits(self, token: str) -> bool:
        now = self._clock()
        self._used_at = {each: at for each, at in self._used_at.items() if now - at < SESSION_S}
        if token in self._used_at:
            self._used_at[token] = now
        return token in self._used_at

    def sign_out(self, token: str) -> None:
        self._used_at.pop(token, None)

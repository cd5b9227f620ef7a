"""The countdown's last frames, and the best of them."""

from collections import deque
from dataclasses import dataclass, replace

from pencilcam.kiosk.appearance import eye_opening, sharpness
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.person import Person

WINDOW_S, MOST_FRAMES = 0.8, 24
# Eyes are open down to this share of their widest in the window. People differ too much for a fixed figure.
OPEN = 0.85


@dataclass(frozen=True)
class _Candidate:
    shot: Shot
    eyes: dict[Person, float]
    sharpness: float


class BestShotPicker:
    def __init__(self) -> None:
        self._candidates: deque[_Candidate] = deque(maxlen=MOST_FRAMES)

    def __bool__(self) -> bool:
        return bool(self._candidates)

    def add(self, shot: Shot, visitors: tuple[Person, ...]) -> None:
        # Copies, since a track goes on following its face.
        tracks = tuple(replace(track) for track in shot.visitors)
        pairs = zip(visitors, tracks, strict=True)
        eyes = {person: eye_opening(track.mesh) for person, track in pairs if track.mesh is not None}
        softest = min(sharpness(shot.image, track.measured) for track in tracks)
        self._candidates.append(_Candidate(replace(shot, visitors=tracks), eyes, softest))

    def best(self) -> tuple[Shot, tuple[Person, ...]]:
        """Everyone in it, first; then every eye open; then sharp."""

        def merit(candidate: _Candidate) -> tuple[int, float]:
            narrowest = min(
                opening / max(other.eyes.get(person, 1e-6) for other in self._candidates)
                for person, opening in candidate.eyes.items()
            )
            return len(candidate.eyes), min(narrowest / OPEN, 1) ** 6 * candidate.sharpness

        best = max(self._candidates, key=merit)
        return best.shot, tuple(best.eyes)

    def clear(self) -> None:
        self._candidates.clear()

"""The countdown's last frames, and the best of them."""

from collections import deque
from dataclasses import dataclass

from pencilcam.kiosk.audience import Person
from pencilcam.kiosk.framing import Shot
from pencilcam.kiosk.looks import eye_opening, sharpness
from pencilcam.vision.faces import FaceFinder

MOMENT_S, MOST_FRAMES = 0.8, 24
# Eyes are open down to this share of their widest in the moment. People differ too much for a fixed figure.
OPEN = 0.85


@dataclass(frozen=True)
class _Candidate:
    shot: Shot
    eyes: dict[Person, float]
    sharpness: float


class Moment:
    def __init__(self, finder: FaceFinder) -> None:
        self._finder = finder
        self._candidates: deque[_Candidate] = deque(maxlen=MOST_FRAMES)

    def __bool__(self) -> bool:
        return bool(self._candidates)

    def add(self, shot: Shot, visitors: tuple[Person, ...]) -> None:
        faces = [self._finder.measure(shot.image, pose) for pose in shot.visitors]
        eyes = {person: eye_opening(face.mesh) for person, face in zip(visitors, faces, strict=True)}
        self._candidates.append(_Candidate(shot, eyes, min(sharpness(shot.image, f.pose) for f in faces)))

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

"""What every output does."""

from abc import ABC, abstractmethod

from pencilcam.core.frame import Frame


class Output(ABC):
    @abstractmethod
    def send(self, sketch: Frame) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def poll(self) -> bool:
        """Called often, with or without new frames. False asks for the run to end."""
        return True

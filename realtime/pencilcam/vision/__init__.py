"""Finding people: faces, their alignment, and person masks."""

from pathlib import Path

MODELS = Path(__file__).parent.parent / "models"

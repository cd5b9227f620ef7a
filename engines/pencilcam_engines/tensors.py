"""Reading a safetensors file of float16 arrays, which the base install has no library for."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


def read_half_tensors(path: Path) -> dict[str, NDArray[np.float32]]:
    """Raises ValueError or KeyError on a damaged file."""
    stored = path.read_bytes()
    start = 8 + int.from_bytes(stored[:8], "little")
    tensors = {}
    for name, entry in json.loads(stored[8:start]).items():
        first, last = (start + offset for offset in entry["data_offsets"])
        tensors[name] = np.frombuffer(stored[first:last], "<f2").reshape(entry["shape"]).astype(np.float32)
    return tensors

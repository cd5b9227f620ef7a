"""The measurements in docs/speed.md. Run one with scripts/benchmark."""

"""Frames, options, settings, geometry and faults: what every other package shares."""

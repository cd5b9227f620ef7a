"""From a frame and its faces to a finished picture."""

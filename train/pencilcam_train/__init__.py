"""Data sets, losses, trainers and export for pencilcam's networks."""

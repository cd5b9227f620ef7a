"""A full-screen portrait booth that runs unattended."""

"""From a camera's frame to a finished picture. Start reading at frame.py."""

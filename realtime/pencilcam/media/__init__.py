"""Reading and writing pictures and video."""

# If PyAV is loaded before OpenCV, cv2.imshow hangs.
import cv2  # noqa: F401

"""From an artist's scan to ink that lies on its photo."""

import cv2
import numpy as np

from pencilcam.core.geometry import Points
from pencilcam_engines.canvas import Pixels
from pencilcam_train.data.tracing import Plane, blur


def to_ink(scan: Pixels) -> Pixels:
    """Darkness against the paper nearby, so that grey or smudged paper becomes bare."""
    grey = cv2.cvtColor(scan, cv2.COLOR_BGR2GRAY)
    nearby = blur(cv2.dilate(cv2.medianBlur(grey, 5), np.ones((21, 21), np.uint8)), 8)
    paper = np.maximum(nearby, np.percentile(grey, 90) * 0.94) * 0.985
    return np.rint((1 - grey / np.maximum(paper, 1)).clip(0, 1) * 255).astype(np.uint8)


def on_paper(scan: Pixels) -> Pixels:
    """255, but for the black wedges that turning a scan leaves at its border."""
    black = np.pad(scan.max(axis=2) < 30, 1, constant_values=True).astype(np.uint8)
    _, blobs = cv2.connectedComponents(black, connectivity=4)
    return cv2.erode((blobs != blobs[0, 0])[1:-1, 1:-1].astype(np.uint8) * 255, np.ones((7, 7), np.uint8))


def displacement(ink: Pixels, ink_mesh: Points, traced: Plane, photo_mesh: Points) -> Plane:
    """For each pixel of the photo, H x W x 2, how far away a freehand drawing put it.

    Landmarks match the features. Optical flow against a tracing of the photo then matches the hair.
    """
    weights = np.zeros((*ink.shape, 3), np.float32)
    columns, rows = np.rint(photo_mesh).astype(int).clip(0, np.array(ink.shape[::-1]) - 1).T
    np.add.at(weights, (rows, columns), np.column_stack([ink_mesh - photo_mesh, np.ones(len(rows))]))
    spread = blur(weights, 6) + blur(weights, 25) * 0.05
    by_landmarks = spread[..., :2] / (spread[..., 2:] + 2e-5)

    pair = (cv2.convertScaleAbs(blur(plane, 1.5)) for plane in (traced * 255, displace(ink, by_landmarks)))
    flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM).calc(*pair, None)
    off_face = 1 - blur(weights[..., 2], 9).clip(0, 0.004) / 0.004
    return by_landmarks + blur(flow.clip(-10, 10), 7) * blur(off_face, 4)[..., None]


def displace(ink: Pixels, field: Plane) -> Pixels:
    grid = np.indices(ink.shape, np.float32)[::-1].transpose(1, 2, 0)
    return cv2.remap(ink, grid + field, None, cv2.INTER_LANCZOS4, None, cv2.BORDER_REPLICATE)

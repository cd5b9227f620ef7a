"""SSIM and FSIM of two greys of one size."""

import torch
from skimage.metrics import structural_similarity

from pencilcam_engines.canvas import Pixels
from pencilcam_train.losses import fsim as feature_similarity


def ssim(drawn: Pixels, artist: Pixels) -> float:
    return float(
        structural_similarity(
            drawn, artist, gaussian_weights=True, sigma=1.5, use_sample_covariance=False, data_range=255
        )
    )


def fsim(drawn: Pixels, artist: Pixels) -> float:
    """For pictures under 384 px on their short side. FSIM shrinks larger ones first."""
    ours, theirs = (torch.tensor(grey)[None, None] / 255 for grey in (drawn, artist))
    return feature_similarity.fsim(ours, theirs).item()

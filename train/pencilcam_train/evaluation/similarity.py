"""SSIM and FSIM of two greys of one size."""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray
from skimage.metrics import structural_similarity

from pencilcam_engines.canvas import Pixels

# FSIM's constants (Zhang, Zhang, Mou and Zhang, 2011).
WAVELENGTHS, ORIENTATIONS = np.array([6, 12, 24, 48]), 4
CONGRUENCY_FLOOR, GRADIENT_FLOOR = 0.85, 160


def ssim(drawn: Pixels, artist: Pixels) -> float:
    return float(
        structural_similarity(
            drawn, artist, gaussian_weights=True, sigma=1.5, use_sample_covariance=False, data_range=255
        )
    )


def fsim(drawn: Pixels, artist: Pixels) -> float:
    """For pictures under 384 px on their short side. FSIM shrinks larger ones first."""
    ours, theirs = _phase_congruency(drawn), _phase_congruency(artist)
    likeness = _likeness(ours, theirs, CONGRUENCY_FLOOR)
    likeness *= _likeness(_gradient(drawn), _gradient(artist), GRADIENT_FLOOR)
    return float(np.average(likeness, weights=np.maximum(ours, theirs) + 1e-12))


def _likeness(first: NDArray, second: NDArray, floor: float) -> NDArray:
    return (2 * first * second + floor) / (first**2 + second**2 + floor)


def _gradient(grey: Pixels) -> NDArray:
    slopes = (cv2.Scharr(grey, cv2.CV_32F, x, 1 - x, borderType=cv2.BORDER_CONSTANT) for x in (0, 1))
    return cv2.magnitude(*slopes) / 16


def _phase_congruency(grey: Pixels) -> NDArray:
    filters, noise_gain = _log_gabors(*grey.shape)
    responses = np.fft.ifft2(np.fft.fft2(grey.astype(np.float32)) * filters)
    amplitudes, total = np.abs(responses), responses.sum(axis=1, keepdims=True)
    against_mean_phase = responses * total.conj() / (np.abs(total) + 1e-7)
    energy = (against_mean_phase.real - np.abs(against_mean_phase.imag)).sum(axis=1)
    # The finest scale is mostly noise, whose energy has a Rayleigh distribution.
    rayleigh = np.sqrt(np.median(amplitudes[:, 0] ** 2, axis=(1, 2)) / np.log(2) * noise_gain)
    threshold = rayleigh * (np.sqrt(np.pi / 2) + 2 * np.sqrt(2 - np.pi / 2)) / 1.7
    return (energy - threshold[:, None, None]).clip(0).sum(axis=0) / (amplitudes.sum(axis=(0, 1)) + 1e-7)


@cache
def _log_gabors(height: int, width: int) -> tuple[NDArray, NDArray]:
    """Spectra, orientations x scales x H x W; and the noise that all scales pass, over the finest's."""
    down, across = np.fft.fftfreq(height)[:, None], np.fft.fftfreq(width)
    radius = np.maximum(np.hypot(down, across), 1e-9)
    radial = np.exp(-(np.log(radius * WAVELENGTHS[:, None, None]) ** 2) / (2 * np.log(0.55) ** 2))
    radial /= 1 + (radius / 0.45) ** 30
    angles = np.arange(ORIENTATIONS)[:, None, None, None] * np.pi / ORIENTATIONS
    turn = np.angle((down - 1j * across) * np.exp(-1j * angles))
    filters = radial * np.exp(-(turn**2) / (2 * (np.pi / ORIENTATIONS / 1.2) ** 2))
    passed = (np.fft.ifft2(filters.sum(axis=1)).real ** 2).sum(axis=(1, 2)) * height * width
    return filters.astype(np.float32), passed / (filters[:, 0] ** 2).sum(axis=(1, 2))

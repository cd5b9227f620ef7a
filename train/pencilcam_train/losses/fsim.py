"""FSIM (Zhang, Zhang, Mou and Zhang, 2011), as a score and as a loss."""

from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

WAVELENGTHS, ORIENTATIONS = np.array([6, 12, 24, 48]), 4
CONGRUENCY_FLOOR, GRADIENT_FLOOR = 0.85, 160


def fsim(drawn: Tensor, truth: Tensor, softness: float = 1e-3) -> Tensor:
    """One value for each N x 1 x H x W grey in 0..1, under 384 px on its short side.

    `softness`, in grey levels, bounds the gradient on bare paper.
    """
    drawn, truth = drawn * 255, truth * 255
    ours, theirs = _phase_congruency(drawn, softness), _phase_congruency(truth, softness)
    likeness = _likeness(ours, theirs, CONGRUENCY_FLOOR) * _likeness(
        _gradient(drawn, softness), _gradient(truth, softness), GRADIENT_FLOOR
    )
    weights = torch.maximum(ours, theirs) + 1e-12
    return (likeness * weights).sum(dim=(1, 2)) / weights.sum(dim=(1, 2))


def _likeness(first: Tensor, second: Tensor, floor: float) -> Tensor:
    return (2 * first * second + floor) / (first**2 + second**2 + floor)


def _gradient(grey: Tensor, softness: float) -> Tensor:
    slopes = functional.conv2d(grey, _scharr(grey.device), padding=1)
    return (slopes.square().sum(dim=1) + softness**2).sqrt()


def _phase_congruency(grey: Tensor, softness: float) -> Tensor:
    filters, noise_gain = _log_gabors(*grey.shape[2:], grey.device)
    responses = torch.fft.ifft2(torch.fft.fft2(grey)[:, None] * filters)
    even, odd = responses.real.contiguous(), responses.imag.contiguous()
    amplitudes = (even * even + odd * odd + softness**2).sqrt()
    all_even, all_odd = even.sum(dim=2, keepdim=True), odd.sum(dim=2, keepdim=True)
    total = (all_even**2 + all_odd**2 + softness**2).sqrt()[:, :, 0]
    energy = total - (even * all_odd - odd * all_even).abs().sum(dim=2) / total
    # The finest scale is mostly noise, whose energy has a Rayleigh distribution.
    # Detached, or the median pixel would take the gradient of the whole picture.
    rayleigh = amplitudes[:, :, 0].detach().flatten(2).median(dim=2).values * (noise_gain / np.log(2)).sqrt()
    threshold = rayleigh * (np.sqrt(np.pi / 2) + 2 * np.sqrt(2 - np.pi / 2)) / 1.7
    return (energy - threshold[..., None, None]).relu().sum(dim=1) / amplitudes.sum(dim=(1, 2))


@cache
def _scharr(device: torch.device) -> Tensor:
    kernel = torch.outer(torch.tensor([3, 10, 3]), torch.tensor([1, 0, -1])) / 16
    return torch.stack([kernel, kernel.T])[:, None].to(device)


@cache
def _log_gabors(height: int, width: int, device: torch.device) -> list[Tensor]:
    """Spectra, orientations x scales x H x W; and the noise that all scales pass, over the finest's."""
    down, across = np.fft.fftfreq(height)[:, None], np.fft.fftfreq(width)
    radius = np.maximum(np.hypot(down, across), 1e-9)
    radial = np.exp(-(np.log(radius * WAVELENGTHS[:, None, None]) ** 2) / (2 * np.log(0.55) ** 2))
    radial /= 1 + (radius / 0.45) ** 30
    angles = np.arange(ORIENTATIONS)[:, None, None, None] * np.pi / ORIENTATIONS
    turn = np.angle((down - 1j * across) * np.exp(-1j * angles))
    filters = radial * np.exp(-(turn**2) / (2 * (np.pi / ORIENTATIONS / 1.2) ** 2))
    passed = (np.fft.ifft2(filters.sum(axis=1)).real ** 2).sum(axis=(1, 2)) * height * width
    noise_gain = passed / (filters[:, 0] ** 2).sum(axis=(1, 2))
    return [torch.from_numpy(array).to(device, torch.float32) for array in (filters, noise_gain)]

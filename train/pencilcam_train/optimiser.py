"""Muon for the convolutions and AdamW for the rest."""

from typing import Any

import torch
from torch import nn

WARM_UP_STEPS = 100


class Optimiser:
    def __init__(self, network: nn.Module, rate: float) -> None:
        self._network, self._rate = network, rate
        self._kernels = [p for p in network.parameters() if p.ndim == 4 and min(p.shape[:2]) >= 16]
        others = [p for p in network.parameters() if not any(p is kernel for kernel in self._kernels)]
        # Muon takes only matrices. These share their memory with the kernels.
        self._matrices = [kernel.detach().view(len(kernel), -1) for kernel in self._kernels]
        self._parts = [
            torch.optim.Muon(self._matrices, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0),
        ]

    def step(self, number: int, total: int) -> None:
        """Apply and clear the gradients. The rate warms up, holds, then falls to nothing."""
        nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        for matrix, kernel in zip(self._matrices, self._kernels, strict=True):
            matrix.grad = None if kernel.grad is None else kernel.grad.reshape(matrix.shape)
        for part in self._parts:
            share = min(1, (number + 1) / WARM_UP_STEPS, (1 - number / total) / 0.7)
            part.param_groups[0]["lr"] = self._rate * share
            part.step()
        self._network.zero_grad()

    def state_dict(self) -> dict[str, Any]:
        return {"parts": [part.state_dict() for part in self._parts]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for part, saved in zip(self._parts, state["parts"], strict=True):
            part.load_state_dict(saved)

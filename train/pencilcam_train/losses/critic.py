"""A patch discriminator with one verdict for each artist."""

from torch import Tensor, nn


class Critic(nn.Module):
    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(nn.Conv2d(1, 48, 4, 2, 1), nn.LeakyReLU(0.2)),
            *(nn.Conv2d(48, 96, 4, 2, 1), nn.LeakyReLU(0.2)),
            *(nn.Conv2d(96, 128, 4, 2, 1), nn.LeakyReLU(0.2)),
            *(nn.Conv2d(128, 128, 3, 1, 1), nn.LeakyReLU(0.2)),
            nn.Conv2d(128, style_count, 3),
        )

    def forward(self, ink: Tensor, style: Tensor) -> Tensor:
        """Near 1 for each patch that looks like the artist's, near 0 for the network's."""
        return (self.layers(ink * 4 - 1).float() * style[..., None, None]).sum(dim=1, keepdim=True)

"""The small network that draws bodies and rooms, which have no prior and need only lines."""

from torch import Tensor, nn

from pencilcam_engines.networks import planes
from pencilcam_engines.networks.layers import Hourglass, StyleBias, conv_relu, to_ink

WIDTHS = (16, 32)


class SceneNet(nn.Module):
    def __init__(self, style_count: int) -> None:
        super().__init__()
        self.planes = planes.Planes()
        self.stem = conv_relu(planes.COUNT, WIDTHS[0])
        self.trunk = Hourglass(WIDTHS, blocks=(1,), norm=True)
        self.style = StyleBias(style_count, WIDTHS[0])
        self.lines = nn.Sequential(conv_relu(WIDTHS[0], WIDTHS[0]), nn.Conv2d(WIDTHS[0], 4, 1))

    def forward(self, grey: Tensor, level: Tensor, style: Tensor) -> Tensor:
        """Unshuffled grey to unshuffled ink, as in BFCN."""
        features = self.trunk(self.stem(self.planes(grey, level)), [self.style(style)])
        return to_ink(self.lines(features).to(style.dtype))

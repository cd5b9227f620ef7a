"""Losses on ink, N x 1 x H x W. Each returns one value a picture."""

import torch
from torch import Tensor
from torch.nn import functional

PATCH = 16
SORTED_WEIGHT = 10  # the paper's beta


def sorted_matching_mse(drawn: Tensor, truth: Tensor) -> Tensor:
    """Equation 8, over the last axis: how two patches differ when position is ignored."""
    return (drawn.sort().values - truth.sort().values).square().mean(dim=-1)


def texture_loss(texture: Tensor, truth: Tensor, hair: Tensor) -> Tensor:
    """Equation 6, on the hair of each patch."""
    drawn, truth = (functional.pixel_unshuffle(ink * hair, PATCH).flatten(2).mT for ink in (texture, truth))
    return ((drawn - truth).square().mean(dim=-1) + SORTED_WEIGHT * sorted_matching_mse(drawn, truth)).mean(
        dim=1
    )


def forgiving_loss(drawn: Tensor, truth: Tensor) -> Tensor:
    """Forgives a stroke 2 px off, and charges twice as much for missing ink as for extra."""
    drawn, truth = _soften(drawn), _soften(truth)
    missing, extra = functional.relu(truth - _widen(drawn, 5)), functional.relu(drawn - _widen(truth, 5))
    return _mean(2 * missing + extra)


def on_sitter(person: Tensor, truth: Tensor) -> Tensor:
    """A mask: within 3 px of the person, or of the artist's strokes near them."""
    return _widen(torch.maximum(person, (truth > 0.2) * _widen(person, 25)), 7)


def within_fringe(person: Tensor) -> Tensor:
    """A mask: about as far from the person as ink is shown."""
    return _widen(person, 17)


def tone_loss(drawn: Tensor, truth: Tensor) -> Tensor:
    return _mean(functional.avg_pool2d(drawn - truth, 8, stride=4).abs())


def direction_loss(drawn: Tensor, truth: Tensor) -> Tensor:
    """Strokes should run the same way, as strongly, wherever exactly they fall."""
    return _mean((stroke_directions(drawn, 12, 4) - stroke_directions(truth, 12, 4)).abs())


def flow_loss(direction: Tensor, truth: Tensor, hair: Tensor) -> Tensor:
    """How far the texture branch's quarter-size `direction` is from the way the artist drew the hair."""
    drawn = stroke_directions(truth, 12, 4)
    error = direction - drawn[:, :2] / (drawn[:, 2:] + 0.02)
    return _mean(error.square() * functional.avg_pool2d(hair, 4))


def grain_loss(drawn: Tensor) -> Tensor:
    """Detail that runs no way in particular: dots, checks and speckle."""
    directions = stroke_directions(drawn, 6, 2)
    return _mean(directions[:, 2:] - (directions[:, :2].square().sum(dim=1, keepdim=True) + 1e-6).sqrt())


def checker_loss(drawn: Tensor) -> Tensor:
    """Ripple from one pixel to the next, which a pixel shuffle leaves and enlarging would show."""
    down, across = (_mean(drawn.diff(n=4, dim=axis).abs()) for axis in (2, 3))
    return (down + across) / 16


def match_lines(drawn: Tensor, truth: Tensor) -> Tensor:
    """Four planes: our strokes, and those within 2 px of the artist's; then the same for the artist's.

    A stroke stands out from its surroundings. They are softened, or pinholes would make a blot pass for one.
    """
    ours, theirs = (
        torch.sigmoid((ink - _widen(-_widen(-_soften(ink), 7), 7) - 0.2) * 22) for ink in (drawn, truth)
    )
    found = theirs * _widen((_soften(ours) * 2.5).clamp(max=1), 5)
    return torch.cat([ours, ours * _widen(theirs, 5), theirs, found], dim=1)


def line_loss(matches: Tensor) -> Tensor:
    """One less the F-score."""
    ours, right, theirs, found = (matches.mean(dim=(2, 3)) + 2e-3).unbind(1)
    precision, recall = right / ours, found / theirs
    return 1 - 2 * precision * recall / (precision + recall)


def ssim(drawn: Tensor, truth: Tensor) -> Tensor:
    """SSIM over 6 px squares."""
    x, y = 1 - drawn, 1 - truth
    moments = functional.avg_pool2d(torch.cat([x, y, x * x + y * y, x * y], dim=1), 6, stride=3)
    mean_x, mean_y, squares, product = moments.split(1, dim=1)
    means, mean_squares = mean_x * mean_y, mean_x**2 + mean_y**2
    light = (2 * means + 1e-4) / (mean_squares + 1e-4)
    return _mean(light * (2 * (product - means) + 9e-4) / (squares - mean_squares + 9e-4))


def stroke_directions(ink: Tensor, window: int, stride: int) -> Tensor:
    """Per window: the doubled angle across the strokes as a vector, then the strokes' strength."""
    falling, rising = ink[..., 1:, 1:] - ink[..., :-1, :-1], ink[..., :-1, 1:] - ink[..., 1:, :-1]
    products = torch.cat([2 * falling * rising, falling**2 - rising**2, falling**2 + rising**2], dim=1)
    tensor = functional.avg_pool2d(
        functional.pad(products, (0, 1, 0, 1)), window, stride, (window - stride) // 2
    )
    return tensor / (tensor[:, 2:] + 1e-3).sqrt()


def _soften(ink: Tensor) -> Tensor:
    # Dots fade more than lines do, so a row of dots cannot pass for a line.
    return functional.avg_pool2d(ink.transpose(0, 1), 3, stride=1, padding=1).transpose(0, 1)


def _widen(ink: Tensor, size: int) -> Tensor:
    # The batch goes in the channel axis, where pooling is vectorised.
    planes = ink.transpose(0, 1).contiguous(memory_format=torch.channels_last)
    planes = functional.max_pool2d(planes, (1, size), stride=1, padding=(0, size // 2))
    return functional.max_pool2d(planes, (size, 1), stride=1, padding=(size // 2, 0)).transpose(0, 1)


def _mean(values: Tensor) -> Tensor:
    return values.mean(dim=(1, 2, 3))

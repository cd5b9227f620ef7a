import pytest
import torch

from pencilcam_train.losses import strokes
from pencilcam_train.losses.drawing import HeadLosses, Prediction
from pencilcam_train.losses.fsim import fsim
from pencilcam_train.losses.perceptual import Perceptual
from pencilcam_train.stages import Mix


def lined(row):
    ink = torch.zeros(1, 1, 32, 32)
    ink[..., row : row + 2, :] = 1
    return ink


def test_sorted_matching_sees_the_papers_chessboards_as_one_texture():
    board = ((torch.arange(8)[:, None] + torch.arange(8)) % 2).flatten().float()
    assert (board - (1 - board)).square().mean() == 1
    assert strokes.sorted_matching_mse(board, 1 - board) == 0
    assert strokes.sorted_matching_mse(board, board * 0 + 0.5) == 0.25


def test_sorted_matching_has_the_right_gradient():
    drawn, truth = torch.rand(2, 2, 16, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
    assert torch.autograd.gradcheck(strokes.sorted_matching_mse, (drawn.requires_grad_(), truth))


def test_the_texture_branch_learns_only_from_hair():
    texture, hair = torch.rand(1, 1, 32, 32, requires_grad=True), torch.zeros(1, 1, 32, 32)
    hair[..., :10, :] = 1
    strokes.texture_loss(texture, torch.rand(1, 1, 32, 32), hair).backward()
    assert texture.grad[..., :10, :].all() and not texture.grad[..., 10:, :].any()


def test_a_near_miss_is_forgiven_and_missing_ink_costs_double():
    blank = lined(0) * 0
    assert strokes.forgiving_loss(lined(12), lined(10)) == 0
    assert strokes.forgiving_loss(lined(20), lined(10)) > 0.1
    assert strokes.forgiving_loss(blank, lined(10)) == pytest.approx(
        2 * strokes.forgiving_loss(lined(10), blank)
    )


def test_dots_cost_more_than_a_line():
    dots = lined(10) * (torch.arange(32) % 4 == 0)
    assert strokes.grain_loss(dots) > 2 * strokes.grain_loss(lined(10))
    assert strokes.forgiving_loss(dots, lined(10)) > 0.03


def test_fsim_as_a_loss_is_finite_on_bare_paper_and_leads_towards_the_truth():
    truth, drawn = 1 - lined(10), torch.ones(1, 1, 32, 32, requires_grad=True)
    fsim(drawn, truth).backward()
    assert drawn.grad.isfinite().all()

    grain = torch.rand(2, 1, 1, 32, 32, generator=torch.Generator().manual_seed(0)) / 20
    truth, faint = truth - grain[0], (1 - 0.1 * lined(10) - grain[1]).requires_grad_()
    (before := fsim(faint, truth)).backward()
    assert before < fsim(faint + 0.001 * faint.grad.sign(), truth) < fsim(truth, truth)


def test_the_line_loss_counts_only_the_strokes_that_it_is_shown():
    matches = strokes.match_lines(lined(4) + lined(16), lined(5) + lined(26))
    top = (torch.arange(32) < 10)[:, None]
    assert strokes.line_loss(matches) == pytest.approx(0.5, abs=0.05)
    assert strokes.line_loss(matches * top) < 0.02 and strokes.line_loss(matches * ~top) > 0.9


def test_stray_hairs_belong_to_the_sitter_and_captions_and_paper_do_not():
    near = strokes.on_sitter(person=lined(0), truth=lined(10) + lined(28) + 0.05)[0, 0, :, 0]
    assert near[:5].all() and near[7:15].all() and not near[15:].any()


def test_marks_that_the_mask_removes_earn_nothing_from_the_fine_losses():
    drawn, truth, person = torch.rand(3, 1, 1, 320, 256).unbind()
    person = person * 0 + (torch.arange(256) < 100)
    prediction = Prediction(drawn.requires_grad_(), drawn, drawn, drawn, person, person, truth)
    losses = HeadLosses(Mix(1, 0, 0, 0), (1, 0, 0, 0), "cpu").fine(prediction, Perceptual())
    sum(losses.values()).backward()
    assert drawn.grad[..., 100:105].any() and not drawn.grad[..., 112:].any()


def test_pinholes_do_not_make_a_blot_pass_for_strokes():
    blot = torch.full((1, 1, 32, 32), 0.7)
    blot[..., ::4, ::4] = 0
    assert strokes.match_lines(blot, blot)[0, 0, 8:24, 8:24].mean() < 0.1

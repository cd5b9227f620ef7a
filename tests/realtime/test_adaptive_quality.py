from itertools import pairwise

import pytest

from pencilcam.live.quality import AdaptiveQuality


def levels_met(costs_ms, seconds, camera_fps=30):
    """The level of each frame, on a machine where `costs_ms(now)` gives every level's time."""
    pace, now, met = AdaptiveQuality(), 0.0, []
    while now < seconds:
        met.append(level := pace.skip)
        cost = costs_ms(now)[level] / 1000
        pace.note(now, now + cost)
        now += max(cost, 1 / camera_fps)
    return met


@pytest.mark.parametrize(("cost", "camera_fps"), [(12, 30), (28, 30), (25, 60), (70, 10)])
def test_a_machine_that_keeps_up_loses_nothing(cost, camera_fps):
    assert set(levels_met(lambda _: [cost] * 4, 60, camera_fps)) == {0}


def test_a_slow_machine_steps_down_as_far_as_it_must_and_stays():
    met = levels_met(lambda _: [55, 45, 29, 20], 300)
    assert met == sorted(met) and met[-1] == 2


def test_detail_returns_when_the_load_goes():
    met = levels_met(lambda now: [90, 70, 45, 30] if now < 20 else [12, 10, 7, 5], 60)
    assert max(met) == 3 and met[-1] == 0


def test_a_machine_between_two_levels_tries_ever_less_often():
    met = levels_met(lambda _: [40, 13, 13, 13], 600)
    assert sum(later < earlier for earlier, later in pairwise(met)) <= 7

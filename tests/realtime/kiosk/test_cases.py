"""The soak's cases, once each: the real command in real Chromium, with a network camera and CUPS."""

import pytest

from soak.visits import running_visits


@pytest.fixture(scope="module")
def visits(tmp_path_factory):
    with running_visits(tmp_path_factory.mktemp("booth")) as running:
        yield running


@pytest.mark.parametrize(
    "case",
    [
        "look-alike",
        "look-alike after a drop",
        "camera frozen",
        "phone",
        "retake and delete",
        "style",
        "print",
        "printer out of paper",
        "disk full",
    ],
)
def test_a_visit_goes_right(visits, case):
    visits.visit(case)

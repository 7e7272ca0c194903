import pytest

from tests.chaos.guards import GUARDS
from tests.chaos.run import run

pytestmark = pytest.mark.timeout(600)


def test_the_promises_hold_through_one_fault_of_each_kind(postgres_binaries, tmp_path):
    report = run(postgres_binaries, tmp_path, seed=1, faults=6, calls=300, seconds=240)
    assert report.findings == {}
    figures = report.figures
    assert len(figures["faults"]) == 6
    assert figures["replies dropped"] and figures["cards"] and figures["runs"]["finished"]


def test_each_removed_guard_is_caught_by_its_check(postgres_binaries, tmp_path):
    report = run(postgres_binaries, tmp_path, seed=1, faults=0, calls=100, seconds=240, without=GUARDS)
    assert set(report.findings) >= {"ran_twice", "ran_without_a_grant", "lost_writes", "wrong_cards"}, report

"""Each run is a process of its own, since it leaves the machine's network."""

import ast
import subprocess
import sys

import pytest

from tests.chaos.guards import GUARDS, TRIALS

pytestmark = [pytest.mark.timeout(900), pytest.mark.usefixtures("postgres_binaries")]


def chaos(*arguments):
    command = [sys.executable, "-m", "tests.chaos", "--seed=1", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            output = process.stdout.read()
        except BaseException:
            process.terminate()
            raise
    if "LEFT OUT" in output and (process.returncode == 0 or "Seed" not in output):
        pytest.skip(" ".join(line for line in output.splitlines() if "LEFT OUT" in line))
    assert process.returncode == 0, output
    return output


def figure(output, name):
    return ast.literal_eval(output.partition(f"\n{name}: ")[2].partition("\n")[0])


def test_the_promises_hold_through_an_upgrade_each_outage_and_a_failover_that_loses_writes():
    output = chaos("--short")
    assert len(figure(output, "faults")) == 13
    assert figure(output, "replies dropped") and figure(output, "cards")
    assert figure(output, "runs")["finished"] and len(figure(output, "errands")) == 3


@pytest.mark.parametrize("fault", dict.fromkeys(trial.fault for trial in TRIALS.values()))
def test_each_removed_guard_is_caught_by_its_check(fault):
    guards = [name for name, guard in GUARDS.items() if TRIALS[guard].fault == fault]
    assert chaos("--guards", *guards).count(" fails: ") == len(guards)

"""Runs gated agents under faults, and checks the promises. See docs/reference/faults.md."""

import argparse
import os
import random
import shutil
import signal
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.chaos.faults.plan import BY_NAME, KINDS, left_out
from tests.chaos.guards import GUARDS, TRIALS
from tests.chaos.hosts import leave_the_machines_network
from tests.chaos.run import Run, run, try_losses
from tests.support.postgres import find_binaries

SHOWN = 10
SLOW = ("everything", "server and clock")
SHORT_KINDS = (*(name for name, kind in BY_NAME.items() if KINDS[kind][0] not in SLOW), "lose_a_claim")
SHORT = Run(len(SHORT_KINDS), 150, SHORT_KINDS, ("plain", "pydantic"), seconds=300)
# Without `cleared_in_the_commit` it is a race: a server may happen to check before it is asked for a grant.
TRIES = {"lose_writes": 6}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=random.randrange(10**6), help="random unless given")
    add("--short", action="store_true", help="the form that `make test` runs")
    add("--faults", type=int, help=f"default {Run().faults}")
    add("--calls", type=int, help=f"tool runs at least; default {Run().calls}")
    add("--seconds", type=int, help=f"give up after this long; default {Run().seconds}")
    add("--kinds", nargs="+", choices=BY_NAME, metavar="KIND", help="only these, in turn: %(choices)s")
    add("--upgrade", action=argparse.BooleanOptionalAction, help="begin with 0.1.0, as by default")
    add("--without", action="append", choices=GUARDS, metavar="GUARD", help="remove a guard: %(choices)s")
    add("--guards", nargs="*", choices=GUARDS, metavar="GUARD", help="see that a check fails without each")
    given = parser.parse_args()
    guards = () if given.guards is None else given.guards or GUARDS
    # Or every process would compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    binaries = find_binaries() or sys.exit("This needs PostgreSQL's initdb (apt-get install postgresql).")
    leave_the_machines_network()
    asked_for = {*(given.kinds or ()), *(TRIALS[GUARDS[name]].fault for name in guards)}
    for kind, need in left_out().items():
        print(f"LEFT OUT: {kind.__name__}, which needs {need}.")
        if kind.__name__ in asked_for:
            sys.exit(1)
    folder = Path(tempfile.mkdtemp(prefix="sayso-chaos-"))
    print(f"Seed {given.seed}. The ledger and logs are in {folder}, and are kept on a failure.", flush=True)
    if not guards:
        chosen = {
            name: value for name, value in vars(given).items() if name in Run._fields and value is not None
        }
        holds = _check(binaries, folder, given.seed, (SHORT if given.short else Run())._replace(**chosen))
    else:
        holds = _try_guards(binaries, folder, given.seed, guards)
    if not holds:
        sys.exit(1)
    shutil.rmtree(folder)
    print("\nEach removed guard was caught." if guards else "\nEvery check holds.")


def _check(binaries, folder, seed, given):
    report = run(binaries, folder, seed, given)
    for name, figure in report.figures.items():
        print(f"{name}: {figure}")
    for check, found in report.findings.items():
        print(f"\nFAILED {check}: {len(found)}", *found[:SHOWN], sep="\n  ")
    return not report.findings


def _try_guards(binaries, folder, seed, names):
    all_caught = True
    for name, findings in _without_each(binaries, folder, seed, names):
        check, text, _ = TRIALS[GUARDS[name]]
        found = [finding for finding in findings.get(check, ()) if text in finding]
        print(f"Without {name}, {check}", f"fails: {found[0]}" if found else f"HOLDS. {findings}", flush=True)
        all_caught &= bool(found)
    return all_caught


def _without_each(binaries, folder, seed, names):
    by_fault, losses = defaultdict(list), []
    for name in names:
        check, _, fault = TRIALS[GUARDS[name]]
        if check == "granted_after_a_loss":
            losses.append((name, [fault] * TRIES.get(fault, 1)))
        else:
            by_fault[fault].append(name)
    # After any failover, a new cluster would differ in its timeline too.
    losses.sort(key=lambda trial: "restore_a_dump" not in trial[1])
    if losses:
        (own := folder / "losses").mkdir()
        yield from try_losses(binaries, own, seed, losses)
    for fault, without in by_fault.items():
        kinds = (fault,) if fault in BY_NAME else ()
        given = Run(len(kinds), 100, kinds, ("plain",), fault == "upgrade", without, seconds=600, patience=20)
        (own := folder / without[0]).mkdir()
        findings = run(binaries, own, seed, given).findings
        yield from ((name, findings) for name in without)


if __name__ == "__main__":
    main()

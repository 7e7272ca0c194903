"""Which faults come in which order, which the seed fixes, and which may overlap."""

import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tests.chaos.deployment import FAKETIME
from tests.chaos.faults import clocks, failovers, outages
from tests.chaos.hosts import is_isolated

AT_ONCE = 8
LOOK_AHEAD = 30

# Each kind's target, and how often it comes in 500 faults.
KINDS = {
    outages.kill_server: ("server", 24),
    outages.freeze_server: ("server", 36),
    outages.partition: ("server", 60),
    clocks.step_clock_ahead: ("clock", 32),
    clocks.step_clock_back: ("clock", 32),
    clocks.leap_briefly: ("server and clock", 4),
    clocks.start_a_day_ahead: ("server and clock", 4),
    outages.kill_worker: ("worker", 52),
    outages.freeze_worker: ("worker", 72),
    outages.crash_postgres: ("database", 16),
    outages.freeze_postgres: ("database", 20),
    outages.drop_replies: ("balancer", 80),
    outages.break_slack: ("slack", 56),
    failovers.fail_over: ("everything", 3),
    failovers.fail_over_with_a_server: ("everything", 1),
    failovers.lose_writes: ("everything", 1),
    failovers.lose_a_claim: ("everything", 1),
    failovers.lose_unsealed_writes: ("everything", 1),
    failovers.lose_one_servers_writes: ("everything", 1),
    failovers.lose_writes_and_servers: ("everything", 1),
    failovers.go_back_to_a_snapshot: ("everything", 1),
    failovers.restore_a_dump: ("everything", 1),
    failovers.restart_in_a_halt: ("everything", 1),
}
BY_NAME = {kind.__name__: kind for kind in KINDS}


def left_out():
    """The kinds that this machine cannot do, and what they need."""
    lacking = {} if is_isolated() else {outages.partition: "root and iproute2"}
    return lacking | {kind: "libfaketime" for kind in KINDS if "clock" in KINDS[kind][0] and not FAKETIME}


class Fault(NamedTuple):
    kind: Callable
    target: object
    holds: set
    """No other fault may have any of these at the same time."""
    seed: float


class Striker:
    def __init__(self, deployment, seed):
        self._it, self._chance = deployment, random.Random(seed)
        self.done = Counter()

    def plan(self, count, names=()):
        """Of the kinds that are named, in turn. Without names, of all kinds by their shares."""
        kinds = [kind for kind in map(BY_NAME.get, names or BY_NAME) if kind not in left_out()]
        pack = kinds if names else [kind for kind in kinds for _ in range(KINDS[kind][1])]
        dealt = [kind for _ in range(0, count, len(pack)) for kind in self._chance.sample(pack, len(pack))]
        return [self.aim(kind) for kind in dealt[:count]]

    def aim(self, kind, target=None):
        what, it = KINDS[kind][0], self._it
        parts = what.split(" and ")
        choices = {"server": it.replicas, "clock": it.replicas, "worker": it.workers}.get(parts[0], [None])
        target = target or self._chance.choice(choices)
        holds = {(part, target) for part in parts}
        if what == "everything":
            holds = {("database", None), *(("server", replica) for replica in it.replicas)}
        return Fault(kind, target, holds, self._chance.random())

    def strike(self, faults, may_begin):
        """Begins each fault once its target is free and `may_begin` agrees, and returns when all have ended.

        `may_begin` gets the share that has begun. It returns None to give the rest up.
        """
        waiting, going = list(faults), {}
        with ThreadPoolExecutor(AT_ONCE) as threads:
            while waiting or going:
                for ended in [each for each in going if each.done()]:
                    ended.result()
                    self.done[going.pop(ended).kind.__name__] += 1
                if (may := may_begin(1 - len(waiting) / len(faults))) is None:
                    waiting.clear()
                if may and len(going) < AT_ONCE and (fault := _next(waiting, going.values())):
                    waiting.remove(fault)
                    going[threads.submit(self._do, fault)] = fault
                time.sleep(0.1)

    def _do(self, fault):
        """The ledger's entry is for whoever reads the logs after a failure."""
        began, target = time.time(), getattr(fault.target, "name", None)
        try:
            fault.kind(self._it, fault.target, random.Random(fault.seed))
        finally:
            name, seconds = fault.kind.__name__, round(time.time() - began, 1)
            self._it.ledger.write("fault", name=name, target=target, began=began, seconds=seconds)


def _next(waiting, going):
    """A fault may overtake those that wait, but not for a target that one of them needs."""
    held = {each for fault in going for each in fault.holds}
    for fault in waiting[:LOOK_AHEAD]:
        if held.isdisjoint(fault.holds):
            return fault
        held |= fault.holds
    return None
